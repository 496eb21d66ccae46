#include "costs/absurd_result.hpp"

#include <cmath>
#include <limits>

#include <algorithm>
#include "core/limits.hpp"
#include "core/text.hpp"
#include "costs/cost_model.hpp"
#include "messages/costs.hpp"

namespace tco {
namespace {

bool bears_on(const Plan& plan, std::size_t option, const Value& value) {
  const auto provides = [&](const Supply& supply) {
    return value.owner().option == plan.scenario.options[supply.provider].name;
  };
  return value.owner().kind != Owner::Kind::option || value.owner().option == plan.scenario.options[option].name ||
         std::ranges::any_of(plan.sourcing[option].supplies, provides);
}

/// How far the value is from the everyday, in powers of e. Only a divisor or the discount rate does harm by shrinking.
double extremity(const Plan& plan, ValueId id, double now, std::size_t t) {
  const Value& value = plan[id];
  if (!std::isfinite(now)) return std::numeric_limits<double>::max();
  if (value.compounding_months)
    return std::log(now) * static_cast<double>(t) * (id == plan.scenario.discount_rate ? -1 : 1);
  const double size = std::log(std::abs(value.unit.from_base(now)));
  const bool is_divisor = value.draw_bounds.low > value.bounds.low;
  return is_divisor ? -size : size;
}

}  // namespace

InputError explain_absurd_result(const Plan& plan, std::size_t option, std::optional<Seed> seed, std::uint64_t trial) {
  const Scenario& scenario = plan.scenario;
  const std::size_t lane = trial % kLanes;
  CostModel model(plan, {option}, seed);
  model.start(trial - lane);
  ValueId culprit;
  double furthest = -1;
  bool too_many_machines = false;
  do {
    too_many_machines = !(model.option(0).most_needed_anywhere()[lane] <= limits::kMachines);
    for (const ValueId id : plan.model.order) {
      const bool sizes_the_fleet = plan[id].unit.measure != Measure::money && id != scenario.discount_rate;
      if (!bears_on(plan, option, plan[id]) || (too_many_machines && !sizes_the_fleet)) continue;
      const double distance = extremity(plan, id, model.values()[id][lane], model.values().t());
      if (distance > furthest || (plan[culprit].unit.measure == Measure::money && too_many_machines)) {
        furthest = distance;
        culprit = id;
      }
    }
  } while (!too_many_machines && model.next_month());
  const auto problem = too_many_machines ? msg::too_many_machines : msg::total_not_finite;
  const Message when = seed ? msg::numbered_trial(trial + 1) : msg::base_case();
  return {plan[culprit].where, problem(ticked(scenario.options[option].name), when, plan[culprit].path.text())};
}

}  // namespace tco
