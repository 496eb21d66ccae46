#include "plan/plan.hpp"

#include "core/ranges.hpp"
#include "plan/feasibility.hpp"
#include "plan/random_model.hpp"

namespace tco {

Plan Plan::of(Scenario scenario, SpeedCache* cache) {
  Plan plan;
  plan.week = Week::fold(scenario.workload.traffic);
  plan.values = scenario.values;
  plan.warnings = scenario.warnings;
  SpeedCache own_cache;
  Sizer sizer(scenario, plan.week, cache != nullptr ? *cache : own_cache);
  for (std::size_t i = 0; i < scenario.options.size(); ++i) {
    Sourcing& sourcing = plan.sourcing.emplace_back(Sourcing::of(scenario, i));
    for (Supply& supply : sourcing.supplies) supply.sizing = sizer.size(supply.provider, supply.work);
    plan.why_infeasible.push_back(why_supplies_fail(scenario, i, sourcing));
    if (scenario.options[i].machines() != nullptr) sizer.add_estimates(i, plan.sizing(i), plan.values, plan.warnings);
  }
  plan.model = build_random_model(scenario, plan.values);
  append(plan.warnings, idle_correlations(scenario, plan.values));

  const auto& weights = scenario.workload.seasonality;
  const auto first_month = static_cast<std::size_t>(scenario.as_of.month() - 1);
  for (std::size_t t = 0; t < scenario.months; ++t)
    plan.season.push_back(weights.empty() ? 1 : weights[(first_month + t) % 12]);
  plan.scenario = std::move(scenario);
  return plan;
}

bool Plan::is_uncertain() const {
  return std::ranges::any_of(model.processes, [](const Process& one) { return one.varies_by_trial; }) ||
         std::ranges::any_of(scenario.options, [](const Option& option) {
           return option.on_prem() != nullptr && option.on_prem()->failures;
         });
}

}  // namespace tco
