#include <fmt/format.h>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "views/json.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

constexpr std::array kCauseNames = {"equal-totals", "whole-step", "feasibility"};

std::string winner_text(const std::optional<std::string>& name) { return name.value_or("no option"); }

std::string amount_text(const Search& search, double number) { return with_unit(number, search.unit, 3); }

std::string change_text(const Search& search, const Crossing& crossing) {
  if (search.knob.value()->compounding_months || search.current() == 0) return "-";
  const double ratio = crossing.value / search.current();
  return ratio >= 3 ? "×" + plain_number(ratio, 2) : signed_percent(ratio - 1);
}

std::string sentence_of(const Search& search, const Crossing& crossing) {
  const std::string value = value_text(search, crossing);
  std::string text = fmt::format("{} wins {} {}, and {} below.", winner_text(crossing.above),
                                 search.knob.value()->step > 0 ? "from" : "above", value, winner_text(crossing.below));
  if (crossing.cause == Crossing::Cause::feasibility) text += " One of them is infeasible on the other side.";
  if (crossing.cause == Crossing::Cause::whole_step && search.knob.value()->step == 0)
    text += " The totals jump there, by a whole machine.";
  return text;
}

Document one_search(const Solution& solution) {
  const Search& search = solution.searches.front();
  const std::string name = search.knob.path().short_text();
  const std::string context = fmt::format(
      "The scenario has {}{}, and {} wins there. Searched from {} to {}; --range changes that.",
      !search.knob.value()->schedule.values.empty()  ? "a schedule, which is scaled as a whole, with an average of "
      : search.knob.value()->distribution.is_known() ? ""
                                                     : "a range, for which each number here stands, with a mean of ",
      with_unit(search.current(), search.unit, 4), winner_text(solution.winner), amount_text(search, search.range.low),
      amount_text(search, search.range.high));
  if (search.crossings.empty())
    return {Paragraph{context, fmt::format("The answer does not flip with {}: {} wins throughout.", name,
                                           winner_text(search.winner))}};
  if (search.crossings.size() == 1)
    return {Paragraph{context, fmt::format("For {}: {}", name, sentence_of(search, search.crossings.front()))}};
  Bullets all;
  for (const Crossing& crossing : search.crossings) all.items.push_back(sentence_of(search, crossing));
  return {Paragraph{context, fmt::format("The answer flips {} times with {}.", search.crossings.size(), name)}, all};
}

Document nearest_flips(const Solution& solution) {
  Table table{{{"Input", kLeft}, {"Now"}, {"Flips at"}, {"Change"}, {"To", kLeft}}};
  std::vector<std::string> steady;
  for (const Search& search : solution.searches) {
    if (search.crossings.empty()) {
      steady.push_back(search.knob.path().short_text());
      continue;
    }
    const Crossing& crossing = search.crossings.front();
    table.rows.push_back({{search.knob.path().short_text(),
                           search.knob.value()->step > 0 ? amount_text(search, search.current())
                                                         : plain_number(search.unit.from_base(search.current()), 3),
                           (solution.flips_above(search, crossing) ? "> " : "< ") + value_text(search, crossing),
                           change_text(search, crossing), winner_text(solution.flips_to(search, crossing))}});
  }
  Document document = {Paragraph{
      "",
      fmt::format(fmt::runtime(table.rows.empty() ? "No one input takes the lead from {}."
                                                  : "{} wins, unless one of these changes. The nearest comes first."),
                  winner_text(solution.winner))}};
  if (!table.rows.empty()) document.emplace_back(table);
  const auto has_many_numbers = [](const Search& search) {
    return !search.crossings.empty() &&
           (!search.knob.value()->distribution.is_known() || !search.knob.value()->schedule.values.empty());
  };
  if (std::ranges::any_of(solution.searches, has_many_numbers))
    document.emplace_back(
        Paragraph{"A range is shown by its mean, and flips where one known number in its place would. A schedule is "
                  "shown by its average, and scaled as a whole."});
  if (solution.terms.trials > 1 && steady.size() < solution.searches.size())
    document.emplace_back(
        Paragraph{"The last digits depend on the trials. `--for` takes more of them, for one input."});
  if (!steady.empty())
    append(document, {Heading{"No flip in the range searched, which is 0 to 100 times most values"},
                      Paragraph{join(steady, ", ")}});
  return document;
}

}  // namespace

Output solve_output(const Solution& solution) {
  Document document = {what_if_title(solution.terms)};
  if (!solution.question.options.empty())
    document.emplace_back(Paragraph{"Between " + listed(solution.question.options) + " alone."});
  if (solution.question.path || solution.winner) {
    append(document, solution.question.path ? one_search(solution) : nearest_flips(solution));
  } else {
    document.emplace_back(Paragraph{"`tco check` says why.", "No option can serve this workload."});
  }

  Json json = what_if_json(solution.terms);
  json.update(
      {{"recommendation", or_null(solution.winner)}, {"crossings", Json::array()}, {"searched", Json::array()}});
  Json rows = Json::array();
  for (const Search& search : solution.searches) {
    const auto as_written = [&](double number) { return without_noise(search.unit.from_base(number)); };
    const Json searched = {{"path", search.knob.path().text()},
                           {"unit", search.unit.text},
                           {"current", as_written(search.current())},
                           {"from", as_written(search.range.low)},
                           {"to", as_written(search.range.high)}};
    json["searched"].push_back(searched);
    if (search.crossings.empty()) rows.push_back(searched);
    for (const Crossing& crossing : search.crossings) {
      json["crossings"].push_back({{"path", search.knob.path().text()},
                                   {"value", as_written(crossing.value)},
                                   {"unit", search.unit.text},
                                   {"below", or_null(crossing.below)},
                                   {"above", or_null(crossing.above)},
                                   {"cause", kCauseNames.at(static_cast<std::size_t>(crossing.cause))}});
      rows.push_back(searched);
      rows.back().update(json["crossings"].back());
    }
  }
  return {document, to_json_text(json), to_csv_text(rows)};
}

}  // namespace tco
