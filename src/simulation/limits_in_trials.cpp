#include "simulation/limits_in_trials.hpp"

#include <algorithm>
#include <atomic>

#include "core/number.hpp"
#include "core/ranges.hpp"
#include "messages/costs.hpp"
#include "simulation/simulate.hpp"

namespace tco {
namespace {

constexpr RunSettings kFixedTrials{.trials = 2 * Outcomes::kCapacity, .seed = 0, .is_stratified = true};
constexpr double kMostShare = 0.1;

bool has_limit(const Supply& supply) { return supply.duty == Duty::own && supply.sizing->limit; }

Message why_past_limit(const Plan& plan, std::size_t option, double share) {
  const Message percent = figure(plain_number(100 * share, share < 0.11 ? 3 : 2));
  if (plan.scenario.options[option].mix() != nullptr) return msg::member_past_limit_too_often(percent);
  const Sizing& sizing = plan.sizing(option);
  const Workload& workload = plan.scenario.workload;
  return msg::past_limit_too_often(
      sizing.is_bound_by_power ? "max_power" : "max_machines", percent,
      workload.traffic.empty() || plan.scenario.options[option].overflow ? "jobs_on" : "overflow");
}

}  // namespace

BaseCase base_case_within_limits(const Plan& plan, const Execution& execution,
                                 const std::vector<std::size_t>& options) {
  BaseCase base = options.empty() ? BaseCase::of(plan) : BaseCase::of(plan, options);
  auto limited = base.feasible_options();
  std::erase_if(limited, [&](std::size_t i) { return std::ranges::none_of(plan.sourcing[i].supplies, has_limit); });
  if (limited.empty() || !plan.is_uncertain()) return base;

  std::vector<std::atomic<std::ptrdiff_t>> past(limited.size());
  run_trials(
      plan, kFixedTrials, limited, {}, execution.inner(execution.threads), [&](std::uint64_t, Outcomes& outcomes) {
        for (std::size_t i = 0; i < limited.size(); ++i) {
          // A mix's figure is already the excess over its members' limits.
          const double most = plan.scenario.options[limited[i]].mix() != nullptr ? 0 : *plan.sizing(limited[i]).limit;
          const double* needed = outcomes.most_machines(i);
          past[i] += std::count_if(needed, needed + outcomes.trials, [&](double count) { return count > most; });
        }
      });
  for (std::size_t i = 0; i < limited.size(); ++i) {
    const double share = static_cast<double>(past[i]) / static_cast<double>(kFixedTrials.trials);
    if (share > kMostShare)
      std::ranges::find(base.options, limited[i], &BaseOption::index)->why_infeasible =
          why_past_limit(plan, limited[i], share);
  }
  return base;
}

}  // namespace tco
