#include "views/shared.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/sorting.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "messages/views.hpp"

namespace tco {

std::string machines_text(const BaseOption& base) {
  const auto machines = base.machines();
  if (!machines) return "-";
  const auto [first, last] = *machines;
  return first == last ? compact(first) : compact(first) + "→" + compact(last);
}

std::string median_text(const BreakEven& months) {
  return months.p50 ? rounded_months(*months.p50, months.is_known()) : "never";
}

std::string range_text(const BreakEven& months) {
  if (months.is_known()) return "-";
  return fmt::format("{}–{}", rounded_months(months.p5.value_or(0), false),
                     months.p95 ? rounded_months(*months.p95, false) : "never");
}

std::string amount_text(const Input& input, int digits) {
  if (input.schedule.values.empty()) return with_unit(input.median, input.unit, digits);
  const auto [lowest, highest] = std::ranges::minmax(input.schedule.values);
  return fmt::format("{}…{}", plain_number(input.unit.from_base(lowest), digits),
                     with_unit(highest, input.unit, digits));
}

std::string interval_text(const Input& input) {
  const auto end = [&](double number) { return plain_number(input.unit.from_base(number), 3); };
  return input.is_known ? "" : end(input.p5) + " to " + end(input.p95);
}

std::string value_text(const Search& search, const Crossing& crossing) {
  int digits = 3;
  while (digits < 9 &&
         with_unit(crossing.value, search.unit, digits) == with_unit(search.current(), search.unit, digits))
    ++digits;
  return search.varied.value()->step > 0 ? search.varied.text_of({crossing.value, search.unit})
                                         : with_unit(crossing.value, search.unit, digits);
}

std::string value_text(const Flip& flip, const Findings& findings) {
  const Unit& unit = flip.input.unit;
  const auto text_of = [&](double number, int digits) { return about(unit.from_base(number), digits); };
  int digits = findings.is_uncertain ? 2 : 4;
  while (digits < 9 && text_of(flip.value, digits) == text_of(flip.now, digits)) ++digits;
  return std::string(trim(text_of(flip.value, digits) + " " + unit.text));
}

std::string input_text(const KeyPath& path, const Findings& findings) {
  const std::string& option = path.owner().option;
  if (!findings.terms.titles.contains(option)) return path.short_text();
  return fmt::format("`{}` ({})", path.split_at_owner().second, findings.title_of(option));
}

std::string now_text(const Flip& flip, const Language& say) {
  const Input& input = flip.input;
  const auto shown = [&](double number) {
    return say.figure(about(input.unit.from_base(number), input.is_known ? 4 : 2));
  };
  return input.is_known || input.is_estimate ? shown(flip.now) : say(msg::text_to, shown(input.p5), shown(input.p95));
}

std::string benchmark_facts(const Benchmark& benchmark, const Language& say) {
  std::vector<std::string> facts = {benchmark.source};
  if (benchmark.engine_version) facts.push_back(*benchmark.engine_version);
  if (benchmark.date) facts.push_back(benchmark.date->iso());
  if (benchmark.watts) facts.push_back(say.figure(plain_number(*benchmark.watts)) + " W");
  if (benchmark.recovery_seconds)
    facts.push_back(say(msg::recovers_in, say.figure(seconds_text(*benchmark.recovery_seconds))));
  return join(facts, ", ");
}

std::string discount_text(const Quantity& rate) {
  return with_unit(rate.value, rate.unit.is_bare() ? Unit::parse("%") : rate.unit, 3);
}

std::string terms_text(const Terms& terms, const Language& say) {
  return say(msg::from_in, say.figure(counted(terms.months, "month")), terms.as_of.iso(), terms.currency,
             terms.discount_rate ? say(msg::discounted_at, say.figure(discount_text(*terms.discount_rate)))
                                 : say(msg::not_discounted),
             terms.is_after_tax ? say(msg::after_tax) : "");
}

Title what_if_title(const Terms& terms, const Language& say) {
  std::string text =
      say(msg::trials_run, terms_text(terms, say), say.figure(grouped(static_cast<double>(terms.trials))));
  if (!terms.references.empty()) text += say(msg::winner_must_be_as_good, say.listed(terms.references));
  return {terms.name, text};
}

std::vector<std::string> titles_for(std::vector<std::string> names) {
  constexpr std::size_t kRoom = 32;
  if (display_width(join(names, "")) <= kRoom) return names;
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = fmt::format("{:c}", 'A' + i);
  return names;
}

std::string key_to_titles(const std::vector<std::string>& names, const Language& say) {
  const auto titles = titles_for(names);
  std::string key;
  for (std::size_t i = 0; titles != names && i < names.size(); ++i) key += " " + say(msg::text_is, titles[i], names[i]);
  return key;
}

std::string note_in_words(const OptionFindings& option, const Note& note, const Language& say) {
  return fmt::format("{} {}.", note.member.empty() ? option.name : note.member, say(note.predicate));
}

std::vector<std::string> notes_in_words(const Findings& findings, const std::vector<std::size_t>& options,
                                        NoteKind kind, const Language& say) {
  std::vector<std::string> sentences;
  for (const std::size_t i : options) {
    for (const Note& note : findings.options[i].notes) {
      if (kind == NoteKind::all || note.is_premise == (kind == NoteKind::premises))
        add_once(sentences, note_in_words(findings.options[i], note, say));
    }
  }
  return sentences;
}

std::vector<std::string> newer_models_in_words(const std::vector<NewerModel>& models, const Terms& terms,
                                               const Language& say) {
  return map_each(models, [&](const NewerModel& one) {
    return say(msg::newer_model_costs_less, terms.title_of(one.option), percent(one.share_saved), one.newer,
               PriceId(one.current).part());
  });
}

std::vector<CostLine> lines_by_size(const BaseOption& base) {
  auto lines = base.lines;
  sort_stably(lines, std::greater(), &CostLine::present_value);
  return lines;
}

Document ruled_out(const Findings& findings, const Language& say) {
  Bullets reasons;
  for (const OptionFindings& option : findings.options) {
    if (const auto& reason = option.base.why_infeasible) reasons.items.push_back(option.name + ": " + say(*reason));
  }
  return reasons.items.empty() ? Document{} : Document{Heading{say(msg::ruled_out)}, reasons};
}

Paragraph downtime_of(const OptionFindings& option, const Language& say) {
  const double lost = option.base.availability_lost();
  return {say(msg::failures_keep_machine_of_down, option.name, say.figure(plain_number(100 * lost, 2) + " %"),
              say.figure(plain_number(lost * kHoursPerYear, 2)),
              option.prices_downtime ? say(msg::its_total_counts_their_cost) : say(msg::those_hours_have_no_price))};
}

}  // namespace tco
