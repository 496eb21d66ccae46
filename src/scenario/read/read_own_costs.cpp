#include <fmt/format.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/text.hpp"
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
  if (cost.basis == Basis::power_time && !has_power) {
    reading.error(
        value.where,
        fmt::format("{} is per kW, which needs an on-prem option with `power`; add that, or write it per month",
                    ticked(cost.name)));
  }
  if (cost.basis == Basis::time && option.cloud() != nullptr && value.unit.period_hours <= 1) {
    reading.error(value.where,
                  fmt::format("on a cloud, {0} could run for billed hours or for all hours; write `{1}/machine/h` "
                              "or `{1}/month`",
                              ticked(cost.name), value.unit.currency));
  }
  if ((cost.basis == Basis::request || cost.basis == Basis::token) && reading.scenario.workload.traffic.empty()) {
    reading.warn(value.where, fmt::format("{} is never charged, since there is no traffic; add some, or remove it",
                                          ticked(cost.name)));
  }
}

void read_timing(Reading& reading, const Fields& timing, OwnCost& cost) {
  const bool is_dated = cost.basis == Basis::dated;
  if (is_dated) {
    timing.refuse("from", "is for running costs, and this is an amount; use `at`");
    cost.every = timing.months("every", 1);
    cost.first = timing.months("at", 0).value_or(cost.every.value_or(0));
  } else {
    for (const char* key : {"at", "every"})
      timing.refuse(key, "is for amounts, and this is a running cost; use `from` and `until`");
    cost.first = timing.months("from", 0).value_or(0);
  }
  cost.until = timing.months("until", 0);
  const std::size_t first_payment = cost.first + (is_dated ? 0 : 1);
  if (first_payment > std::min(reading.scenario.months, cost.until.value_or(limits::kMonths))) {
    reading.warn(
        timing.cursor().key_where,
        fmt::format("{} is never charged, since it starts after {}; move it earlier, or remove it", ticked(cost.name),
                    first_payment > reading.scenario.months ? "the horizon" : "its `until`"));
  }
}

}  // namespace

std::vector<OwnCost> read_own_costs(Reading& reading, const Fields& fields, const Option& option) {
  std::vector<OwnCost> costs;
  for (const Cursor& cursor : fields.entries("costs", limits::kCostLines)) {
    if (std::find(line::kAll.begin(), line::kAll.end(), cursor.key) != line::kAll.end()) {
      reading.error(
          cursor.key_where,
          fmt::format("`{0}` is a built-in cost line; give yours another name, such as `extra-{0}`", cursor.key));
    }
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
