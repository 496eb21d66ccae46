#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "scenario/read_parts.hpp"
#include "scenario/read_value.hpp"

namespace tco {
namespace {

std::vector<bool> read_covers(Reading& reading, const std::optional<Cursor>& list) {
  std::vector<std::string> names;
  for (const Stream& stream : reading.scenario.workload.traffic) names.push_back(stream.name);
  std::vector<bool> covers(names.size(), !list);
  if (!list) return covers;
  std::vector<Cursor> items;
  if (!list->node->is_list()) items.push_back(*list);
  for (std::size_t i = 0; i < list->node->items.size(); ++i) items.push_back(list->item(i));
  std::vector<std::string> covered;
  for (const Cursor& item : items) {
    const auto name = reading.text(item);
    if (!name) continue;
    if (const auto found = std::find(names.begin(), names.end(), *name); found != names.end()) {
      covers[static_cast<std::size_t>(found - names.begin())] = true;
      covered.push_back(*name);
    } else {
      reading.error(item.where(), fmt::format("`covers` names no stream of the workload: {}; {}", ticked(*name),
                                              suggestion(*name, names)));
    }
  }
  reading.add_setting(*list, "[" + join(covered, ", ") + "]");
  return covers;
}

void read_price_list(Reading& reading, const Fields& prices, Api& api) {
  const ValueId factor = reading.add_value(prices.cursor());
  const Provenance shared = read_provenance(prices);
  const auto read_price = [&](std::string_view name) {
    const auto id = prices.optional_value(name);
    if (!id) return id;
    Value& price = reading[*id];
    price.common_factor = factor;
    if (!price.provenance.date) price.provenance.date = shared.date;
    if (!price.provenance.source) price.provenance.source = shared.source;
    if (!price.provenance.note) price.provenance.note = shared.note;
    return id;
  };
  api.input_price = read_price("input");
  api.output_price = read_price("output");
  api.cached_price = read_price("cached");
  api.request_price = read_price("request");
  const Movement movement = read_movement(reading, prices);
  Value& common = reading[factor];
  common.distribution = Distribution::known(1);
  common.movement = movement;
  common.is_common_factor = common.is_valid = true;
}

/// No token may be free merely because its price was left out.
void require_prices(Reading& reading, const Fields& option, const std::optional<Fields>& prices, const Api& api) {
  if (api.request_price && !api.input_price && !api.output_price) return;
  const auto& traffic = reading.scenario.workload.traffic;
  for (std::size_t i = 0; i < traffic.size(); ++i) {
    if (api.subscription && api.subscription->covers[i] && !api.subscription->allowance) continue;
    if (!prices) return option.require("prices", "to bill the traffic");
    if (!reading[traffic[i].input].is_always_zero()) prices->require("input", "to bill the traffic's input");
    if (!reading[traffic[i].output].is_always_zero()) prices->require("output", "to bill the traffic's output");
  }
}

}  // namespace

Api read_api(Reading& reading, const Fields& option) {
  Api api;
  const auto prices = option.section("prices");
  if (prices) read_price_list(reading, *prices, api);
  api.batch_discount = option.value("batch_discount");
  api.output_factor = option.value("output_factor");
  if (const auto fields = option.section("subscription")) {
    api.subscription = {fields->value("price"), read_covers(reading, fields->at("covers")),
                        fields->optional_value("allowance")};
  }
  api.commitment = read_commitment(option);
  require_prices(reading, option, prices, api);
  return api;
}

}  // namespace tco
