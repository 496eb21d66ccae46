#include "scenario/read/read_value.hpp"

#include <cmath>

#include "core/calendar.hpp"
#include "core/text.hpp"
#include "messages/scenario.hpp"
#include "prices/price_class.hpp"
#include "scenario/read/read_quantity.hpp"
#include "scenario/read/read_snapshot_price.hpp"

namespace tco {
namespace {

std::optional<Jumps> read_jumps(Reading& reading, const Fields& fields) {
  constexpr double kMostPerHour = 1;
  const auto per_hour = fields.known("rate");
  const auto size_at = fields.at("size");
  const auto size = size_at ? read_quantity_or_range(reading, *size_at, kinds::kJumpSize) : std::nullopt;
  if (!per_hour || !size) return std::nullopt;
  if (*per_hour > kMostPerHour) reading.error(fields.where("rate"), msg::jumps_too_frequent());
  reading.add_setting(*size_at, size_at->node->text);
  const double low = std::log1p(size->low.value);
  const double high = std::log1p(size->high.value_or(size->low).value);
  return Jumps{*per_hour * kHoursPerMonth, (low + high) / 2, (high - low) / (2 * kZ95)};
}

const PriceClass* read_class(Reading& reading, const Fields& written, const std::string& usual_class) {
  const std::string name = lower(written.text("moves").value_or(usual_class));
  const PriceClass* found = find_price_class(name);
  if (found == nullptr && written.has("moves") && name != "none") {
    auto names = price_class_names();
    names.emplace_back("none");
    reading.error(written.at("moves")->where(), msg::unknown_movement(ticked(name), suggestion(name, names)));
  }
  return found;
}

}  // namespace

Movement read_movement(Reading& reading, const Fields& written, const std::string& stream,
                       const std::string& usual_class) {
  const Price* model = price_moved_with(reading, written);
  const PriceClass* price_class = model == nullptr
                                      ? read_class(reading, written, usual_class)
                                      : find_price_class(model->price_class.empty() ? usual_class : model->price_class);
  Cursor of_class = written.cursor();
  of_class.node = price_class != nullptr ? price_class->movement : share({.kind = Node::Kind::map});
  of_class.stream = stream;
  of_class.assumption.reset();
  of_class.is_default = true;
  const Fields usual(reading, of_class, sections::value());
  const Fields& of_trend = written.has("trend") ? written : usual;
  const Fields& of_shocks = written.has("volatility") || written.has("jumps") ? written : usual;

  Movement movement;
  movement.trend = of_trend.optional_value("trend");
  if (movement.trend && reading[*movement.trend].stream == stream_of_trend(written.cursor().stream))
    reading[*movement.trend].stream = stream_of_trend(stream);
  movement.diffusion.volatility = of_shocks.known("volatility").value_or(0);
  if (const auto hours = (written.has("half_life") ? written : of_shocks).known("half_life")) {
    if (!of_shocks.has("volatility")) written.require("volatility", msg::for_half_life());
    movement.diffusion.half_life_months = *hours / kHoursPerMonth;
  }
  if (const auto jumps = of_shocks.section("jumps")) movement.jumps = read_jumps(reading, *jumps);
  if (price_class == nullptr) return movement;

  reading.scenario.settings.push_back(
      {KeyPath(written.cursor().path).child("moves"), model != nullptr ? model->id : price_class->name});
  movement.price_class = price_class->name;
  movement.market = {price_class->market, price_class->market_share, &of_shocks == &usual};
  if (movement.trend)
    reading[*movement.trend].movement.market = {price_class->market + ".trend", price_class->market_share, false};
  return movement;
}

}  // namespace tco
