#include "analysis/diff.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "core/text.hpp"
#include "messages/analysis.hpp"

namespace tco {
namespace {

/// An input or a setting.
struct Stated {
  std::string path;
  std::string text;      ///< For people.
  std::string identity;  ///< Equal for inputs that mean the same, whatever their units.
};

/// It goes by the figures that a saved result holds, so that one equals its own scenario.
Stated stated(const Input& input) {
  const Unit unit = Unit::parse(input.unit.text);
  std::vector<double> numbers = {input.p5, input.median, input.p95};
  append(numbers, input.schedule.values);
  for (double& number : numbers) number = input.as_written(number);
  std::string text = numbers[0] == numbers[2] ? plain_number(numbers[1], input.is_estimate ? 4 : 9)
                                              : plain_number(numbers[0], 4) + " to " + plain_number(numbers[2], 4);
  std::string identity = fmt::format("{} {}", unit.currency, unit.divisors);
  if (!input.schedule.values.empty()) {
    const std::string form = input.schedule.months_each == 1 ? "by_month" : "by_year";
    text = form + " " + join(input.schedule_texts(), ", ");
    identity += form;
  }
  for (const double number : numbers) identity += fmt::format(" {}", plain_number(unit.to_base(number), 10));
  const bool is_plural =
      numbers[2] != 1 && unit.measure == Measure::time && unit.divisors == 0 && unit.measure_size > 1;
  const std::string vat = input.vat > 0 ? fmt::format(" + {} % VAT", plain_number(100 * input.vat)) : "";
  return {input.path.text(), std::string(trim(text + " " + unit.text)) + (is_plural ? "s" : "") + vat, identity + vat};
}

/// An option that only this side has shows by its kind alone.
std::vector<Stated> all_stated(const Findings& findings, const std::set<std::string>& on_one_side) {
  std::vector<Stated> all = {{"as_of", findings.terms.as_of.iso(), findings.terms.as_of.iso()}};
  for (const Input& input : findings.inputs) {
    if (!on_one_side.contains(input.path.owner().option)) all.push_back(stated(input));
  }
  for (const auto& [path, text] : findings.settings) {
    if (!on_one_side.contains(path.owner().option)) all.push_back({path.text(), text, text});
  }
  for (const OptionFindings& option : findings.options)
    all.push_back({KeyPath::of_option(option.name).child("kind").text(), option.kind, option.kind});
  return all;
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

Diff Diff::of(Side before, Side after) {
  const std::string& old_currency = before.findings.terms.currency;
  if (const std::string& currency = after.findings.terms.currency; currency != old_currency)
    throw TextError(msg::currencies_differ(ticked(before.label), old_currency, ticked(after.label), currency));
  Diff diff{std::move(before), std::move(after)};
  std::set<std::string> on_one_side;
  for (const auto& pair : paired(diff.before.findings.options, diff.after.findings.options, &OptionFindings::name)) {
    OptionChange& change = diff.options.emplace_back(OptionChange{pair});
    if (!pair.before || !pair.after) on_one_side.insert(pair.name);
    if (!pair.before || !pair.after || pair.before->base.why_infeasible || pair.after->base.why_infeasible) continue;
    for (const auto& line : paired(pair.before->base.lines, pair.after->base.lines, &CostLine::name)) {
      const double old_amount = line.before ? line.before->present_value : 0;
      const double new_amount = line.after ? line.after->present_value : 0;
      if (is_behind(old_amount, new_amount) || is_behind(new_amount, old_amount))
        change.lines.push_back({line.name, old_amount, new_amount});
    }
  }
  const auto text_of = [](const std::optional<Stated>& one) { return one ? std::optional(one->text) : std::nullopt; };
  for (const auto& [path, old_input, new_input] : paired(all_stated(diff.before.findings, on_one_side),
                                                         all_stated(diff.after.findings, on_one_side), &Stated::path)) {
    if (!old_input || !new_input || old_input->identity != new_input->identity)
      diff.inputs.push_back({path, text_of(old_input), text_of(new_input)});
  }
  return diff;
}

}  // namespace tco
