#include <algorithm>
#include <array>

#include "core/csv_writer.hpp"
#include "views/run_view.hpp"

namespace tco {
namespace {

constexpr std::array kFigureTitles = {"mean",
                                      "standard_error",
                                      "sd",
                                      "p5",
                                      "p50",
                                      "p95",
                                      "probability_cheapest",
                                      "expected_regret",
                                      "per_month",
                                      "base_total",
                                      "cost_per_mtok",
                                      "machines_first",
                                      "machines_last",
                                      "utilization"};

std::array<std::optional<double>, kFigureTitles.size()> figures_of(const Result& result, std::size_t i) {
  const OptionSummary& option = result.summary.options[i];
  const BaseOption& base = result.base_of(i);
  const bool has_machines = !base.use.empty();
  return {option.mean,
          option.standard_error,
          option.sd,
          option.p5,
          option.p50,
          option.p95,
          option.probability_cheapest,
          option.expected_regret,
          result.base.per_month(option.mean),
          base.total(),
          result.base.per_million_tokens(base.total()),
          has_machines ? std::optional(base.use.front().machines) : std::nullopt,
          has_machines ? std::optional(base.use.back().machines) : std::nullopt,
          base.utilization()};
}

std::vector<std::string> line_names(const Result& result) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < result.summary.options.size(); ++i) {
    for (const CostLine& line : result.base_of(i).lines) {
      if (std::find(names.begin(), names.end(), line.name) == names.end()) names.push_back(line.name);
    }
  }
  return names;
}

void add_figures(CsvWriter& csv, const Result& result, std::size_t i, const std::vector<std::string>& names) {
  for (const auto figure : figures_of(result, i)) csv.number(figure);
  const auto& lines = result.base_of(i).lines;
  for (const std::string& name : names) {
    const auto line = std::find_if(lines.begin(), lines.end(), [&](const CostLine& one) { return one.name == name; });
    csv.number(line == lines.end() ? 0 : line->present_value);
  }
  for (std::size_t other = 0; other < result.summary.options.size(); ++other) {
    const BreakEven& months = result.summary.options[i].against[other][BreakEvenKind::first];
    csv.number(months.p50).number(other == i ? std::nullopt : std::optional(months.probability));
  }
}

}  // namespace

std::string run_csv(const Result& result) {
  const auto names = line_names(result);
  const std::size_t feasible = result.summary.options.size();
  CsvWriter csv;
  for (const char* title : {"option", "kind", "feasible", "reason", "recommended", "currency"}) csv.text(title);
  for (const char* title : kFigureTitles) csv.text(title);
  for (const std::string& name : names) csv.text("line:" + name);
  for (std::size_t i = 0; i < feasible; ++i)
    csv.text("break_even_p50:" + result.name(i)).text("break_even_probability:" + result.name(i));
  csv.end_row();

  std::size_t next_feasible = 0;
  for (std::size_t i = 0; i < result.base.options.size(); ++i) {
    const Option& option = result.scenario().options[i];
    const auto& reason = result.base.options[i].why_infeasible;
    csv.text(option.name).text(option.kind()).text(reason ? "false" : "true").text(reason ? reason->english() : "");
    csv.text(&option == result.recommendation() ? "true" : "false").text(result.scenario().currency);
    if (reason) {
      for (std::size_t cell = 0; cell < kFigureTitles.size() + names.size() + 2 * feasible; ++cell) csv.text("");
    } else {
      add_figures(csv, result, next_feasible++, names);
    }
    csv.end_row();
  }
  return csv.str();
}

}  // namespace tco
