#include "analysis/diff.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "core/text.hpp"
#include "core/unit.hpp"
#include "input/json.hpp"
#include "messages/analysis.hpp"
#include "simulation/outcomes.hpp"

namespace tco {
namespace {

[[noreturn]] void refuse_result(const Node& holder, std::string_view key) {
  throw InputError(holder.where, msg::result_lacks_key(key));
}

const Node& part_of_result(const Node& holder, std::string_view key) {
  if (holder.find(key) == nullptr) refuse_result(holder, key);
  return holder[key];
}

double figure_of_result(const Node& holder, std::string_view key) {
  const auto number = holder[key].number();
  if (!number) refuse_result(holder, key);
  return *number;
}

std::uint64_t count_of_result(const Node& holder, std::string_view key) {
  const std::string& text = holder[key].text;
  std::uint64_t count = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), count).ec != std::errc()) refuse_result(holder, key);
  return count;
}

SavedRun::Input saved_input(const Node& input) {
  Unit unit;
  try {
    unit = Unit::parse(input["unit"].text);
  } catch (const TextError&) {
    refuse_result(input, "unit");
  }
  std::vector<double> numbers = {figure_of_result(input, "p5"), figure_of_result(input, "median"),
                                 figure_of_result(input, "p95")};
  std::string text = numbers[0] == numbers[2] ? plain_number(numbers[1], input.find("estimate") != nullptr ? 4 : 9)
                                              : plain_number(numbers[0], 4) + " to " + plain_number(numbers[2], 4);
  std::string identity = fmt::format("{} {}", unit.currency, unit.divisors);
  for (const char* schedule : {"by_month", "by_year"}) {
    std::vector<std::string> entries;
    for (const NodePtr& entry : input[schedule].items)
      entries.push_back(plain_number(numbers.emplace_back(entry->number().value_or(0))));
    if (entries.empty()) continue;
    text = fmt::format("{} {}", schedule, join(entries, ", "));
    identity += schedule;
  }
  for (const double number : numbers) identity += " " + plain_number(unit.to_base(number), 10);
  if (input["path"].text == "horizon") identity = plain_number(unit.to_base(numbers[1]), 10);
  const bool is_plural =
      numbers[2] != 1 && unit.measure == Measure::time && unit.divisors == 0 && unit.measure_size > 1;
  const std::string vat = input["vat"].number() ? " + " + plain_number(100 * *input["vat"].number()) + " % VAT" : "";
  return {part_of_result(input, "path").text,
          std::string(trim(text + " " + input["unit"].text)) + (is_plural ? "s" : "") + vat, identity + vat};
}

SavedRun::Option saved_option(const Member& member) {
  const Node& option = *member.value;
  if (part_of_result(option, "feasible").text != "true") return {member.key, verbatim(option["reason"].text)};
  const Node& total = part_of_result(option, "total");
  const Node& base = part_of_result(option, "base");
  SavedRun::Option saved{member.key,
                         std::nullopt,
                         figure_of_result(total, "mean"),
                         figure_of_result(total, "p95") - figure_of_result(total, "p5"),
                         figure_of_result(option, "probability_cheapest"),
                         figure_of_result(base, "total")};
  for (const Member& line : base["lines"].members)
    saved.lines.emplace_back(line.key, figure_of_result(base["lines"], line.key));
  return saved;
}

/// Each name of either list once, with what each list holds under it.
template <class T, class Name>
std::vector<Diff::Change<T>> paired(const std::vector<T>& before, const std::vector<T>& after, Name T::*name) {
  std::vector<Diff::Change<T>> pairs;
  std::map<std::string, std::size_t> place;
  for (const auto* side : {&before, &after}) {
    for (const T& one : *side) {
      const auto [found, is_new] = place.emplace(one.*name, pairs.size());
      if (is_new) pairs.push_back({one.*name});
      (side == &before ? pairs[found->second].before : pairs[found->second].after) = one;
    }
  }
  return pairs;
}

}  // namespace

bool SavedRun::is_one(const Source& source) {
  return trim(source->text).starts_with('{') && source->text.find("\"horizon_months\"") != std::string::npos;
}

SavedRun SavedRun::read(const Source& source) {
  const NodePtr root = parse_json(source);
  const Node& result = *root;
  if (figure_of_result(result, "format") != 1) throw InputError(result["format"].where, msg::result_of_later_format());
  SavedRun run{source->name, part_of_result(result, "currency").text, count_of_result(result, "trials"),
               count_of_result(result, "seed")};
  if (part_of_result(result, "recommendation").is_scalar()) run.recommendation = result["recommendation"].text;
  run.is_too_close_to_call = result["too_close_to_call"].text == "true";
  const auto add_word = [&](const std::string& path, const std::string& text) {
    run.inputs.push_back({path, text, text});
  };
  add_word("as_of", result["as_of"].text);
  for (const NodePtr& input : part_of_result(result, "inputs").items) run.inputs.push_back(saved_input(*input));
  for (const Member& setting : result["settings"].members) add_word(setting.key, setting.value->text);
  for (const Member& option : part_of_result(result, "options").members) {
    add_word("options." + option.key + ".kind", (*option.value)["kind"].text);
    run.options.push_back(saved_option(option));
  }
  return run;
}

Diff Diff::of(SavedRun before, SavedRun after) {
  if (before.currency != after.currency)
    throw TextError(msg::currencies_differ(ticked(before.label), before.currency, ticked(after.label), after.currency));
  Diff diff{std::move(before), std::move(after)};
  std::vector<std::string> on_one_side;
  for (const auto& pair : paired(diff.before.options, diff.after.options, &SavedRun::Option::name)) {
    OptionChange& change = diff.options.emplace_back(OptionChange{pair});
    if (!pair.before || !pair.after) on_one_side.push_back("options." + pair.name + ".");
    if (!pair.before || !pair.after || pair.before->why_infeasible || pair.after->why_infeasible) continue;
    using Line = std::pair<std::string, double>;
    for (const auto& line : paired(pair.before->lines, pair.after->lines, &Line::first)) {
      const double old_amount = line.before.value_or(Line{}).second;
      const double new_amount = line.after.value_or(Line{}).second;
      if (is_behind(old_amount, new_amount) || is_behind(new_amount, old_amount))
        change.lines.push_back({line.name, old_amount, new_amount});
    }
  }
  for (const auto& [path, old_input, new_input] :
       paired(diff.before.inputs, diff.after.inputs, &SavedRun::Input::path)) {
    // An option that only one side has shows by its kind alone.
    const auto holds_it = [&, &path = path](const std::string& option) {
      return path.starts_with(option) && path != option + "kind";
    };
    if ((old_input && new_input && old_input->identity == new_input->identity) ||
        std::any_of(on_one_side.begin(), on_one_side.end(), holds_it))
      continue;
    diff.inputs.push_back({path, old_input ? std::optional(old_input->text) : std::nullopt,
                           new_input ? std::optional(new_input->text) : std::nullopt});
  }
  return diff;
}

}  // namespace tco
