#include "scenario/read/read_parts.hpp"

#include <fmt/format.h>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "input/yaml.hpp"
#include "messages/scenario.hpp"
#include "scenario/read/opening_hours.hpp"
#include "scenario/read/read_quantity.hpp"

namespace tco {
namespace {

constexpr std::size_t kWeekdayHours = 5 * kHoursPerDay;

const Node& named_curves() {
  static const NodePtr curves = builtin_yaml("models/curves.yaml");
  return *curves;
}

Curve week_of(const std::vector<double>& weekdays, const std::vector<double>& weekend) {
  Curve curve{};
  for (std::size_t hour = 0; hour < kHoursPerWeek; ++hour) {
    const auto& weights = hour < kWeekdayHours ? weekdays : weekend;
    curve[hour] = weights[hour % weights.size()];
  }
  return curve;
}

std::optional<Curve> read_logged_curve(Reading& reading, const Fields& fields) {
  for (const char* key : {"weekday", "weekend"}) fields.refuse(key, msg::beside_file);
  const Cursor cursor = *fields.at("file");
  const auto name = fields.text("file");
  const Trace* trace = nullptr;
  const auto read_log = [&] {
    trace = &reading.tree.traces->of(*reading.tree.files, reading.file_named(cursor, *name), cursor.where());
  };
  if (!name || !reading.attempt(cursor.where(), read_log)) return std::nullopt;
  for (const Message& gap : trace->gaps) reading.warn(cursor.where(), msg::curve_from_short_log(gap));
  if (trace->hours == 0) reading.error(cursor.where(), msg::curve_from_no_times());
  return trace->curve.value_or(week_of({1}, {1}));
}

std::optional<Curve> read_weighted_curve(Reading& reading, const Cursor& cursor) {
  if (!cursor.node->is_map()) {
    const auto weights = read_weights(reading, cursor, {kHoursPerDay, kHoursPerWeek});
    return weights ? std::optional(week_of(*weights, *weights)) : std::nullopt;
  }
  const Fields days(reading, cursor, sections::week_curve());
  if (days.has("file")) return read_logged_curve(reading, days);
  const auto read_day = [&](std::string_view name) {
    days.require(name);
    const auto list = days.at(name);
    return list ? read_weights(reading, *list, {kHoursPerDay}) : std::nullopt;
  };
  const auto weekday = read_day("weekday");
  const auto weekend = read_day("weekend");
  return weekday && weekend ? std::optional(week_of(*weekday, *weekend)) : std::nullopt;
}

std::optional<Curve> read_opening_hours(Reading& reading, const Cursor& cursor) {
  OpeningHours hours;
  if (!reading.attempt(cursor.where(), [&] { hours = OpeningHours::parse(cursor.node->text); })) return std::nullopt;
  reading.add_setting(cursor, hours.text);
  return hours.curve;
}

std::string weights_text(const Curve& curve, std::size_t from, std::size_t count) {
  std::vector<std::string> weights;
  for (std::size_t hour = from; hour < from + count; ++hour) weights.push_back(plain_number(curve[hour]));
  return "[" + join(weights, ", ") + "]";
}

/// The shortest form that gives this curve.
std::string curve_text(const Curve& curve) {
  const std::vector<double> weekday(curve.begin(), curve.begin() + kHoursPerDay);
  const std::vector<double> weekend(curve.end() - kHoursPerDay, curve.end());
  if (curve != week_of(weekday, weekend)) return weights_text(curve, 0, kHoursPerWeek);
  if (weekday == weekend) return weights_text(curve, 0, kHoursPerDay);
  return fmt::format("{{weekday: {}, weekend: {}}}", weights_text(curve, 0, kHoursPerDay),
                     weights_text(curve, kWeekdayHours, kHoursPerDay));
}

}  // namespace

std::optional<Curve> read_curve(Reading& reading, const Fields& fields, std::string_view name) {
  auto cursor = fields.at(name);
  if (cursor) cursor = reading.follow_use(*cursor);
  if (!cursor) return std::nullopt;
  const Member* named = nullptr;
  // A tariff of such hours would make electricity free outside them.
  if (name != "tariff" && cursor->node->is_scalar() && OpeningHours::are_meant_by(cursor->node->text))
    return read_opening_hours(reading, *cursor);
  if (cursor->node->is_scalar()) {
    named = named_curves().find(lower(cursor->node->text));
    if (named == nullptr) {
      const auto names = map_each(named_curves().members, &Member::key);
      reading.error(cursor->where(),
                    msg::unknown_curve(ticked(cursor->node->text), suggestion(cursor->node->text, names)));
      return std::nullopt;
    }
    cursor->node = named->value;
  }
  const auto curve = read_weighted_curve(reading, *cursor);
  if (!curve || !has_weight(reading, *cursor, *curve)) return std::nullopt;
  reading.add_setting(*cursor, named != nullptr ? named->key : curve_text(*curve));
  return curve;
}

}  // namespace tco
