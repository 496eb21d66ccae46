#include "costs/quality_costs.hpp"

#include <algorithm>

#include "core/lane_math.hpp"

namespace tco::inline TCO_CPU {
namespace {

Lanes cost_of_one_task(const Context& context, ValueId cost) {
  if (context.plan[cost].is_price()) return context.values[cost];
  return context.values[cost] * context.values[*context.plan.scenario.workload.user_cost];
}

}  // namespace

Lanes success_of(const Context& context, std::size_t option, std::size_t stream) {
  const auto& success = context.plan.scenario.options[option].success[stream];
  if (!success) return Lanes{};
  const Sampler& values = context.values;
  const auto& estimate = success->estimate;
  if (!estimate) return values[success->share];
  constexpr double kLeast = Success::Estimate::kLeastShare;
  const Lanes other = max(kLeast, min(1 - kLeast, values[success->share]));
  const Lanes weight = other * exp(values[estimate->slope] * estimate->points_ahead + values[estimate->noise]);
  return weight / (weight + (1.0 - other));
}

bool QualityCosts::apply_to(const Workload& workload) {
  return (workload.upgrades && workload.upgrades->cost) ||
         std::ranges::any_of(workload.traffic, [](const Stream& stream) { return stream.tasks.has_value(); });
}

QualityCosts::QualityCosts(const Context& context, ItemList items, const Supply& supply)
    : context_(context), supply_(supply) {
  const Scenario& scenario = context.plan.scenario;
  const std::string helper = supply.duty == Duty::helper ? scenario.options[supply.provider].name + " " : "";
  for (const Stream& stream : scenario.workload.traffic)
    rework_items_.push_back(stream.tasks ? items.in_money(line::kRework, helper + stream.name + " failed", "task")
                                         : ItemId{});
  if (const auto& upgrades = scenario.workload.upgrades; upgrades && upgrades->cost)
    upgrade_item_ = items.priced(line::kUpgrade, "", "change", *upgrades->cost);
}

void QualityCosts::run_month(const MonthOfWork& work) {
  const Workload& workload = context_.plan.scenario.workload;
  own_tasks_.portions.clear();
  for (const Portion* portion : work.portions) {
    if (!portion->has_fallback) own_tasks_.portions.push_back(portion);
  }
  for (std::size_t i = 0; i < workload.traffic.size(); ++i) {
    const auto& tasks = workload.traffic[i].tasks;
    if (!tasks || !own_tasks_.includes(i)) continue;
    const Lanes tried = own_tasks_.requests(context_.plan, context_.demand, i) / context_.values[tasks->requests];
    context_.ledger.post_unbilled(rework_items_[i], tried * (1.0 - success_of(context_, supply_.provider, i)),
                                  cost_of_one_task(context_, tasks->failure));
  }
  if (!workload.upgrades || !workload.upgrades->cost || supply_.duty != Duty::own || !context_.demand.is_upgraded_now())
    return;
  Lanes requests{};
  for (std::size_t i = 0; i < workload.traffic.size(); ++i) {
    if (work.includes(i)) requests += work.requests(context_.plan, context_.demand, i);
  }
  context_.ledger.post(Timing::upfront, upgrade_item_, select(requests > 0.0, splat(1.0), Lanes{}),
                       context_.values[*workload.upgrades->cost]);
}

FallbackCosts::FallbackCosts(const Context& context, ItemList items, const Sourcing& sourcing) : context_(context) {
  const auto& traffic = context.plan.scenario.workload.traffic;
  for (std::size_t stage = 0; stage < sourcing.stages.size(); ++stage) {
    for (std::size_t i = 0; i < traffic.size(); ++i) {
      if (!sourcing.stages[stage].has_fallback(i)) continue;
      const auto& members = sourcing.stages[stage].by_item[i];
      routes_.push_back({stage, i, members.front().member, members.back().member,
                         items.in_money(line::kRework, traffic[i].name + " handed over", "task"),
                         items.in_money(line::kRework, traffic[i].name + " failed twice", "task")});
    }
  }
}

void FallbackCosts::run_month(const StepTaker& steps) {
  for (const Route& route : routes_) {
    const Tasks& tasks = *context_.plan.scenario.workload.traffic[route.stream].tasks;
    const Lanes tried = ones_in(steps.routed[route.stage]) * context_.demand.per_hour(route.stream) * kHoursPerMonth /
                        context_.values[tasks.requests];
    const Lanes first = success_of(context_, route.first, route.stream);
    const Lanes second = success_of(context_, route.second, route.stream);
    // Halfway between failures that are independent, and those of which the weaker model has all the stronger one's.
    const Lanes rescued = ((1.0 - first) * second + max(0.0, second - first)) * 0.5;
    context_.ledger.post_unbilled(route.handover_item, tried * (1.0 - first),
                                  cost_of_one_task(context_, *tasks.handover));
    context_.ledger.post_unbilled(route.failure_item, tried * max(0.0, 1.0 - first - rescued),
                                  cost_of_one_task(context_, tasks.failure));
  }
}

}  // namespace tco::inline TCO_CPU
