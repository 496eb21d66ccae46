#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "messages/scenario.hpp"
#include "scenario/read/read_parts.hpp"
#include "scenario/read/read_value.hpp"

namespace tco {
namespace {

using Basis = OwnCost::Basis;

Basis basis_of(const Unit& unit) {
  if (unit.is_per(per::kRequest)) return Basis::request;
  if (unit.is_per(per::kToken)) return Basis::token;
  if (unit.is_per(per::kPower)) return Basis::power_time;
  if (!unit.is_per(per::kTime)) return Basis::dated;
  return unit.is_per(per::kGpu | per::kMachine) ? Basis::machine_time : Basis::time;
}

void check_basis(Reading& reading, const OwnCost& cost, const Option& option) {
  const Value& value = reading[cost.value];
  const bool has_power = option.on_prem() != nullptr && option.on_prem()->energy;
  if (cost.basis == Basis::power_time && !has_power)
    reading.error(value.where, msg::cost_per_kw_needs_power(ticked(cost.name)));
  if (cost.basis == Basis::time && option.cloud() != nullptr && value.unit.period_hours <= 1)
    reading.error(value.where, msg::cost_hours_are_ambiguous(ticked(cost.name), value.unit.currency));
  if ((cost.basis == Basis::request || cost.basis == Basis::token) && reading.scenario.workload.traffic.empty())
    reading.warn(value.where, msg::cost_needs_traffic(ticked(cost.name)));
}

void read_timing(Reading& reading, const Fields& timing, OwnCost& cost) {
  const bool is_dated = cost.basis == Basis::dated;
  if (is_dated) {
    timing.refuse("from", msg::only_for_running_costs);
    cost.every = timing.months("every", 1);
    cost.first = timing.months("at", 0).value_or(cost.every.value_or(0));
  } else {
    for (const char* key : {"at", "every"}) timing.refuse(key, msg::only_for_amounts);
    cost.first = timing.months("from", 0).value_or(0);
  }
  cost.until = timing.months("until", 0);
  const std::size_t first_payment = cost.first + (is_dated ? 0 : 1);
  if (first_payment > std::min(reading.scenario.months, cost.until.value_or(limits::kMonths))) {
    const auto warning = first_payment > reading.scenario.months ? msg::cost_after_horizon : msg::cost_after_until;
    reading.warn(timing.cursor().key_where, warning(ticked(cost.name)));
  }
}

}  // namespace

std::vector<OwnCost> read_own_costs(Reading& reading, const Fields& fields, const Option& option) {
  std::vector<OwnCost> costs;
  for (const Cursor& cursor : fields.entries("costs", limits::kCostLines)) {
    if (contains(line::kAll, cursor.key)) reading.error(cursor.key_where, msg::cost_name_taken(cursor.key));
    OwnCost cost;
    cost.name = cursor.key;
    cost.value = read_value(reading, value_part(cursor), *fields.key("costs").kind);
    const Fields timing(reading, other_part(cursor), sections::own_cost());
    if (!reading[cost.value].is_valid) continue;
    cost.basis = basis_of(reading[cost.value].unit);
    check_basis(reading, cost, option);
    read_timing(reading, timing, cost);
    costs.push_back(cost);
  }
  return costs;
}

}  // namespace tco
