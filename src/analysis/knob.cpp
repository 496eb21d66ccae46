#include "analysis/knob.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "core/calendar.hpp"
#include "core/text.hpp"
#include "messages/analysis.hpp"

namespace tco {
namespace {

std::string parent_path(const std::string& path) { return path.substr(0, path.rfind('.')); }

}  // namespace

Knob::Knob(const ScenarioTree& tree, const Scenario& scenario, const std::string& path)
    : path_(tree.full_path(path)), mark_(tree.decimal_mark()) {
  if (path_.ends_with(".value")) path_ = parent_path(path_);
  for (const Value& value : scenario.values) {
    if (!value_ && stands_at(value, path_)) value_ = value;
  }
  if (!value_ || !value_->is_estimate || path_.ends_with(".max_load")) return;
  for (const Value& other : scenario.values) {
    if (other.is_estimate && other.path != path_ && parent_path(other.path) == parent_path(path_))
      estimates_beside_.push_back(other);
  }
}

Knob Knob::for_quantity(const ScenarioTree& tree, const Scenario& scenario, const std::string& path) {
  Knob knob(tree, scenario, path);
  if (knob.value_) return knob;
  std::vector<std::string> paths;
  for (const Value& value : scenario.values) {
    if (!value.is_common_factor) paths.push_back(value.path);
  }
  const auto meant = nearest(knob.path_, paths);
  const auto alike = meant ? std::vector{*meant} : most_alike(knob.path_, paths, 3);
  throw TextError(msg::no_quantity_at_path(ticked(path), did_you_mean(alike, msg::see_check())));
}

void Knob::turn(Variant& variant, const std::string& text) const {
  ScenarioTree& tree = variant.tree;
  const auto set = [&](const std::string& path, const std::string& value) { tree.set(path, value, kFlag); };
  const auto set_range = [&](const Value& estimate) {
    set(estimate.path, text_of({estimate.at_score(-kZ95), estimate.unit}) + " to " +
                           text_of({estimate.at_score(kZ95), estimate.unit}));
  };
  for (const Value& other : estimates_beside_) set_range(other);
  if (keeps_spread_ &&
      (!value_->distribution.is_known() || !value_->schedule.values.empty() || value_->provenance.snapshot)) {
    if (value_->is_estimate) set_range(*value_);
    const Quantity median = parse_quantity(text, {mark_}).low;
    variant.medians.emplace_back(path_, median.value * (value_->compounding_months ? median.unit.divisor_size : 1));
    return;
  }
  tree.detach(path_);
  if (path_.ends_with(".billing") && squashed(text) != "reserved") {
    for (const char* key : {".term", ".upfront"}) {
      if (tree.at(parent_path(path_) + key).kind != Node::Kind::empty) set(parent_path(path_) + key, "null");
    }
  }
  const bool is_number = value_ && !text.starts_with('{') && text != "null";
  const bool has_class = is_number && !value_->compounding_months && !value_->movement.market.stream.empty();
  const bool holds_vat = is_number && value_->provenance.snapshot && value_->provenance.vat == Vat::included;
  if (!has_class && !(is_number && tree.at(path_).is_map())) return set(path_, text);
  set(path_ + ".value", text);
  if (has_class) set(path_ + ".moves", value_->movement.market.stream);
  if (holds_vat) set(path_ + ".vat", "included");
}

std::optional<Diagnostic> Knob::warning() const {
  if (!value_ || value_->schedule.values.empty() || keeps_spread_) return std::nullopt;
  return Diagnostic{value_->where, msg::number_replaces_schedule()};
}

std::pair<Quantity, Quantity> Knob::read_range(std::string_view from, std::string_view to) const {
  const auto read = [&](std::string_view text, const Unit& fallback) {
    NumberContext context{mark_, value_ && value_->step == 1, path_.starts_with("exchange.")};
    const bool is_bare = parse_quantity(text, context).low.unit.is_bare();
    const QuantityText end = parse_quantity(fmt::format("{} {}", text, is_bare ? fallback.text : ""), context);
    if (!end.doubts.empty()) throw TextError(msg::range_end_is_doubtful(ticked(text)));
    if (end.high) throw TextError(msg::range_end_is_a_range(ticked(text)));
    return end.low;
  };
  const Unit first = read(from, {}).unit;
  Quantity high = read(to, first.is_bare() && value_ ? value_->unit : first);
  Quantity low = read(from, high.unit);
  if (!low.unit.is_comparable_with(high.unit) || low.unit.divisors != high.unit.divisors ||
      low.unit.currency != high.unit.currency)
    throw TextError(msg::range_mixes_units(ticked(low.unit.text), ticked(high.unit.text)));
  if (low.value == high.value) throw TextError(msg::range_is_empty());
  if (value_ && value_->compounding_months) {
    // A rate of change is held for its period, not by the hour.
    for (Quantity* end : {&low, &high}) end->value *= std::exchange(end->unit.divisor_size, 1);
  }
  low.unit = high.unit;
  return {low, high};
}

std::string Knob::text_of(const Quantity& quantity, int digits) const {
  const double written = quantity.unit.from_base(quantity.value);
  const bool is_period = value_ && value_->step == kHoursPerMonth;
  if (is_period && quantity.unit.measure == Measure::time) {
    const auto months = static_cast<std::size_t>(std::max(0.0, std::round(quantity.value / kHoursPerMonth)));
    return quantity.unit.measure_size == kHoursPerYear && months % 12 == 0 ? counted(months / 12, "year")
                                                                           : counted(months, "month");
  }
  std::string number = plain_number(std::abs(written) < 1e-12 ? 0 : written, digits);
  // Three decimals could be read as thousands.
  if (number.size() > 4 && number[number.size() - 4] == '.' && !number.starts_with("0.") &&
      number.find('e') == std::string::npos)
    number += '0';
  if (mark_ == DecimalMark::comma) number = replace_all(number, ".", ",");
  return std::string(trim(number + " " + quantity.unit.text));
}

double Knob::snapped(double number) const {
  return value_ && value_->step > 0 ? std::round(number / value_->step) * value_->step : number;
}

}  // namespace tco
