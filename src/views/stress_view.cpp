#include <fmt/format.h>

#include "core/text.hpp"
#include "document/text/text_chart.hpp"
#include "views/answer_notes.hpp"
#include "views/json.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

std::string case_name(const Stress::Outcome& outcome) { return outcome.name.empty() ? "as written" : outcome.name; }

std::string shortfall_text(double shortfall, bool is_uncertain) {
  return shortfall == 0 ? "0" : with_sign(rounded(shortfall, is_uncertain ? shortfall : 0));
}

Paragraph least_regret(const Stress& stress) {
  if (stress.regrets.empty()) return {"`tco check` says why.", "No option can serve this workload."};
  const Findings& as_written = stress.outcomes.front().findings;
  const auto worst_of = [&](const Stress::Regret& regret) {
    if (regret.failures > 0)
      return fmt::format("is infeasible in {} of {}", regret.failures, counted(stress.outcomes.size(), "case"));
    if (regret.worst == 0) return std::string("is the cheapest in every case");
    return fmt::format("costs at worst {} more than the best option ({})",
                       money_text(as_written, regret.worst, as_written.is_uncertain ? regret.worst : 0),
                       case_name(stress.outcomes[regret.worst_in]));
  };
  const Stress::Regret& least = stress.regrets.front();
  std::string aside;
  const auto cheapest =
      std::ranges::find(stress.regrets, as_written.recommendation().value_or(least.option), &Stress::Regret::option);
  if (cheapest->option != least.option)
    aside = fmt::format("{} is the cheapest as written, but {}.", cheapest->option, worst_of(*cheapest));
  return {aside, fmt::format("{} has the least regret: it {}.", least.option, worst_of(least))};
}

Document shortfalls(const Stress& stress) {
  auto names = map_each(stress.regrets, &Stress::Regret::option);
  names.resize(std::min(names.size(), kMostChartSeries));
  if (const auto cheapest = stress.outcomes.front().findings.recommendation(); cheapest && !contains(names, *cheapest))
    names.back() = *cheapest;
  const bool is_uncertain = stress.outcomes.front().findings.is_uncertain;
  const auto titles = titles_for(names);
  Table table{{{"Case", kLeft}, {"Best", kLeft}, {"Its total"}}};
  for (const std::string& title : titles) table.columns.push_back({title});
  for (const Stress::Outcome& outcome : stress.outcomes) {
    const auto best = outcome.findings.verdict.best;
    const OptionFindings* winner = best ? &outcome.findings.options[*best] : nullptr;
    std::vector<std::string> cells = {case_name(outcome), "none", "-"};
    if (winner != nullptr)
      cells = {case_name(outcome), contains(names, winner->name) ? titles[index_of(names, winner->name)] : winner->name,
               rounded(winner->mean, winner->spread())};
    for (const std::string& name : names) {
      const auto shortfall = outcome.shortfall_of(name);
      cells.push_back(shortfall ? shortfall_text(*shortfall, is_uncertain) : "infeasible");
    }
    table.rows.push_back({cells});
  }
  auto& worst = table.rows.emplace_back(Table::Row{{"Worst", "", ""}, Table::Style::highlight}).cells;
  for (const std::string& name : names) {
    const Stress::Regret& regret = *std::ranges::find(stress.regrets, name, &Stress::Regret::option);
    worst.push_back(regret.failures > 0 ? "infeasible" : shortfall_text(regret.worst, is_uncertain));
  }
  Document document = {Heading{"What each option is expected to cost more than the best"}, table};
  const std::string note =
      key_to_titles(names) + (names.size() < stress.regrets.size() ? " --format csv has every option." : "");
  if (!note.empty()) document.emplace_back(Paragraph{std::string(trim(note))});
  return document;
}

}  // namespace

Output stress_output(const Stress& stress) {
  const Findings& as_written = stress.outcomes.front().findings;
  Document document = {what_if_title(as_written.terms), least_regret(stress)};
  if (!stress.regrets.empty()) append(document, shortfalls(stress));
  Json json = what_if_json(as_written.terms);
  json.update({{"least_regret", stress.regrets.empty() ? Json() : Json(stress.regrets.front().option)},
               {"worst_shortfall", Json::object()},
               {"cases", Json::object()}});
  for (const Stress::Regret& regret : stress.regrets)
    json["worst_shortfall"][regret.option] = regret.failures > 0 ? Json() : Json(regret.worst);
  Bullets changes;
  Json rows = Json::array();
  for (const Stress::Outcome& outcome : stress.outcomes) {
    const Json result = {{"recommendation", or_null(outcome.findings.recommendation())},
                         {"options", options_json(outcome.findings)}};
    if (&outcome == &stress.outcomes.front()) {
      json.update(result);
    } else {
      json["cases"][outcome.name] = result;
      changes.items.push_back(outcome.name + ": " + outcome.changes);
    }
    for (const OptionFindings& option : outcome.findings.options) {
      const auto shortfall = outcome.shortfall_of(option.name);
      rows.push_back({{"case", outcome.name},
                      {"option", option.name},
                      {"feasible", shortfall.has_value()},
                      {"mean", shortfall ? Json(option.mean) : Json()},
                      {"shortfall", or_null(shortfall)}});
    }
  }
  append(document,
         {Heading{stress.has_own_cases ? "The cases" : "The cases, which `cases` in the scenario would replace"},
          changes});
  return {document, to_json_text(json), to_csv_text(rows)};
}

}  // namespace tco
