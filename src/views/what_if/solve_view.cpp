
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "messages/views.hpp"
#include "views/json.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

constexpr std::array kCauseNames = {"equal-totals", "whole-step", "feasibility"};

std::string winner_text(const std::optional<std::string>& name, const Solution& solution, const Language& say) {
  return name ? solution.terms.title_of(*name) : say(msg::no_option);
}

std::string amount_text(const Search& search, double number) { return with_unit(number, search.unit, 3); }

std::string change_text(const Search& search, const Crossing& crossing) {
  if (search.varied.value()->compounding_months || search.current() == 0) return "-";
  const double ratio = crossing.value / search.current();
  return ratio >= 3 ? "×" + plain_number(ratio, 2) : signed_percent(ratio - 1);
}

std::string sentence_of(const Solution& solution, const Crossing& crossing, const Language& say) {
  const Search& search = solution.searches.front();
  const std::string value = say.figure(value_text(search, crossing));
  std::string text = say(msg::wins_and_below, winner_text(crossing.above, solution, say),
                         search.varied.value()->step > 0 ? say(msg::word_from) : say(msg::word_above), value,
                         winner_text(crossing.below, solution, say));
  if (crossing.cause == Crossing::Cause::feasibility) text += " " + say(msg::one_of_them_is_infeasible);
  if (crossing.cause == Crossing::Cause::whole_step && search.varied.value()->step == 0)
    text += " " + say(msg::totals_jump_there_by_whole);
  return text;
}

Document one_search(const Solution& solution, const Language& say) {
  const Search& search = solution.searches.front();
  const std::string name = search.varied.path().short_text();
  const std::string context =
      say(msg::scenario_has_and_wins_there,
          !search.varied.value()->schedule.values.empty()  ? say(msg::schedule_which_is_scaled) + " "
          : search.varied.value()->distribution.is_known() ? ""
                                                           : say(msg::range_for_which_each_number) + " ",
          say.figure(with_unit(search.current(), search.unit, 4)), winner_text(solution.winner, solution, say),
          say.figure(amount_text(search, search.range.low)), say.figure(amount_text(search, search.range.high)));
  if (search.crossings.empty())
    return {Paragraph{context, say(msg::answer_does_not_flip, name, winner_text(search.winner, solution, say))}};
  if (search.crossings.size() == 1)
    return {
        Paragraph{context, say(msg::label_for_heading, name, sentence_of(solution, search.crossings.front(), say))}};
  Bullets all;
  for (const Crossing& crossing : search.crossings) all.items.push_back(sentence_of(solution, crossing, say));
  return {Paragraph{context, say(msg::answer_flips_times_with, search.crossings.size(), name)}, all};
}

std::string first_few(const std::vector<std::string>& inputs, const Language& say) {
  constexpr std::ptrdiff_t kMostNamed = 20;
  if (std::ssize(inputs) <= kMostNamed) return join(inputs, ", ");
  const std::vector<std::string> named(inputs.begin(), inputs.begin() + kMostNamed);
  return say(msg::and_more_inputs, join(named, ", "), inputs.size() - named.size());
}

/// Its table gives options by name, as the inputs' paths do.
Document nearest_flips(const Solution& solution, const Language& say) {
  Table table{{{say(msg::label_input), kLeft},
               {say(msg::label_now)},
               {say(msg::flips_at)},
               {say(msg::label_change)},
               {say(msg::label_to), kLeft}}};
  std::vector<std::string> steady;
  for (const Search& search : solution.searches) {
    if (search.crossings.empty()) {
      steady.push_back(search.varied.path().short_text());
      continue;
    }
    const Crossing& crossing = search.crossings.front();
    table.rows.push_back(
        {{search.varied.path().short_text(),
          search.varied.value()->step > 0 ? say.figure(amount_text(search, search.current()))
                                          : say.figure(plain_number(search.unit.from_base(search.current()), 3)),
          (solution.flips_above(search, crossing) ? "> " : "< ") + say.figure(value_text(search, crossing)),
          say.figure(change_text(search, crossing)),
          solution.flips_to(search, crossing).value_or(say(msg::no_option))}});
  }
  Document document = {Paragraph{
      "", table.rows.empty() ? say(msg::no_one_input_takes_lead, winner_text(solution.winner, solution, say))
                             : say(msg::wins_unless_one_of_these, winner_text(solution.winner, solution, say))}};
  if (!table.rows.empty()) document.emplace_back(table);
  const auto has_many_numbers = [](const Search& search) {
    return !search.crossings.empty() &&
           (!search.varied.value()->distribution.is_known() || !search.varied.value()->schedule.values.empty());
  };
  if (std::ranges::any_of(solution.searches, has_many_numbers))
    document.emplace_back(Paragraph{say(msg::range_is_shown)});
  if (solution.terms.trials > 1 && steady.size() < solution.searches.size())
    document.emplace_back(Paragraph{say(msg::last_digits_depend_on_trials)});
  if (!steady.empty()) append(document, {Heading{say(msg::no_flip_at_any_value)}, Paragraph{first_few(steady, say)}});
  return document;
}

}  // namespace

Output solve_output(const Solution& solution, const Language& say) {
  Document document = {what_if_title(solution.terms, say)};
  if (!solution.question.options.empty())
    document.emplace_back(Paragraph{say(msg::between_alone, say.listed(solution.question.options))});
  if (solution.question.path || solution.winner) {
    append(document, solution.question.path ? one_search(solution, say) : nearest_flips(solution, say));
  } else {
    document.emplace_back(Paragraph{say(msg::tco_check_says_why), say(msg::no_option_can_serve_this)});
  }

  Json json = what_if_json(solution.terms);
  json.update(
      {{"recommendation", or_null(solution.winner)}, {"crossings", Json::array()}, {"searched", Json::array()}});
  Json rows = Json::array();
  for (const Search& search : solution.searches) {
    const auto as_written = [&](double number) { return without_noise(search.unit.from_base(number)); };
    const Json searched = {{"path", search.varied.path().text()},
                           {"unit", search.unit.text},
                           {"current", as_written(search.current())},
                           {"from", as_written(search.range.low)},
                           {"to", as_written(search.range.high)}};
    json["searched"].push_back(searched);
    if (search.crossings.empty()) rows.push_back(searched);
    for (const Crossing& crossing : search.crossings) {
      json["crossings"].push_back({{"path", search.varied.path().text()},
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
