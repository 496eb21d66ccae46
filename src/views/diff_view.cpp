#include <fmt/format.h>

#include <cmath>

#include "document/rounding.hpp"
#include "views/json.hpp"
#include "views/run_view.hpp"
#include "views/what_if.hpp"

namespace tco {
namespace {

std::string choice_of(const SavedRun& run) {
  for (const SavedRun::Option& option : run.options) {
    if (option.name == run.recommendation)
      return fmt::format("{} (cheapest in {}{})", option.name, percent(option.probability_cheapest),
                         run.is_too_close_to_call ? ", too close to call" : "");
  }
  return "no feasible option";
}

std::optional<double> mean_if_feasible(const std::optional<SavedRun::Option>& option) {
  return option && !option->why_infeasible ? std::optional(option->mean) : std::nullopt;
}

Table changed_totals(const Diff& diff) {
  Table table{{{"", Table::Align::left}, {"Before"}, {"After"}, {"Change"}}};
  for (const Diff::OptionChange& option : diff.options) {
    const double width = std::max(option.before ? option.before->width : 0, option.after ? option.after->width : 0);
    const auto add_row = [&](const std::string& name, double before, double after) {
      // The same random numbers make a change surer than either total, so it sets the digits of all three.
      const double size = std::min(std::abs(after - before), std::max(width, 100.0));
      const int power = after == before ? 0 : std::max(-2, static_cast<int>(std::floor(std::log10(size))) - 2);
      const auto shown = [&](double amount) { return std::round(amount / std::pow(10, power)) * std::pow(10, power); };
      const int decimals = std::max(0, -power);
      table.rows.push_back({{name, grouped(shown(before), decimals), grouped(shown(after), decimals),
                             with_sign(grouped(shown(after) - shown(before), decimals))}});
    };
    const auto state_of = [&](const std::optional<SavedRun::Option>& side) {
      return !side ? "absent" : side->why_infeasible ? "infeasible" : rounded(side->mean, width);
    };
    table.rows.push_back({{option.name}, Table::Style::subheading});
    if (mean_if_feasible(option.before) && mean_if_feasible(option.after)) {
      add_row("expected total", option.before->mean, option.after->mean);
    } else {
      table.rows.push_back({{"expected total", state_of(option.before), state_of(option.after), "-"}});
      if (option.after && option.after->why_infeasible)
        table.rows.push_back({{option.after->why_infeasible->english()}, Table::Style::note});
    }
    for (const auto& line : option.lines) add_row(line.name, *line.before, *line.after);
  }
  return table;
}

Json amounts_json(std::optional<double> before, std::optional<double> after) {
  return {{"before", or_null(before)},
          {"after", or_null(after)},
          {"change", before && after ? Json(*after - *before) : Json()}};
}

}  // namespace

SavedRun saved_run(const Result& result, const std::string& label) {
  return SavedRun::read(decode_source(label, run_json(result)));
}

Output diff_output(const Diff& diff) {
  std::string detail = fmt::format("Before: {}. After: {}.", choice_of(diff.before), choice_of(diff.after));
  if (diff.before.trials != diff.after.trials || diff.before.seed != diff.after.seed)
    detail += " The runs have different trials or seeds, so a small change in an expected total may be noise.";
  Document document = {
      Title{fmt::format("From {} to {}", diff.before.label, diff.after.label), "In " + diff.after.currency},
      Paragraph{detail, diff.verdict_moved() ? "The verdict moves." : "The verdict stands."}};
  Json json = {{"format", 1},
               {"currency", diff.after.currency},
               {"verdict_moved", diff.verdict_moved()},
               {"recommendation",
                {{"before", or_null(diff.before.recommendation)}, {"after", or_null(diff.after.recommendation)}}},
               {"inputs", Json::array()},
               {"options", Json::object()}};
  Json rows = Json::array();
  const auto add_row = [&](const char* kind, const std::string& option, const std::string& name, const Json& sides) {
    rows.push_back({{"kind", kind}, {"option", option}, {"name", name}});
    rows.back().update(sides);
  };
  add_row("recommendation", "", "", json["recommendation"]);
  Table inputs{{{"Input", Table::Align::left}, {"Before", Table::Align::left}, {"After", Table::Align::left}}};
  for (const auto& input : diff.inputs) {
    inputs.rows.push_back({{KeyPath(input.name).short_text(), input.before.value_or("-"), input.after.value_or("-")}});
    json["inputs"].push_back(
        {{"path", input.name}, {"before", or_null(input.before)}, {"after", or_null(input.after)}});
    add_row("input", "", input.name, {{"before", or_null(input.before)}, {"after", or_null(input.after)}});
  }
  for (const Diff::OptionChange& option : diff.options) {
    Json& entry = json["options"][option.name];
    const Json mean = amounts_json(mean_if_feasible(option.before), mean_if_feasible(option.after));
    entry = {{"total", {{"mean", mean}}}, {"lines", Json::object()}};
    add_row("mean", option.name, "", mean);
    for (const auto& line : option.lines)
      add_row("line", option.name, line.name, entry["lines"][line.name] = amounts_json(line.before, line.after));
  }
  document.push_back(diff.inputs.empty() ? Block(Paragraph{"No input changed."}) : Block(inputs));
  append(document, {Heading{"Totals, and the lines that change in the base case"}, changed_totals(diff)});
  return {document, to_json_text(json), to_csv_text(rows)};
}

}  // namespace tco
