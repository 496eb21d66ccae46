#include "simulation/simulate.hpp"

#include <algorithm>
#include <cmath>

#include "costs/absurd_result.hpp"
#include "simulation/collector.hpp"

namespace tco {
namespace {

MakeRunner* runner_maker(const Execution& execution) {
  return execution.cpu_level.value_or(usable_cpu_levels().back()).make_runner;
}

Outcomes outcomes_for(const Plan& plan, const std::vector<std::size_t>& options, Outcomes::Detail detail) {
  for (const std::size_t i : options) detail.steps = std::max(detail.steps, plan.sourcing[i].delays.size());
  return {options.size(), detail};
}

/// The trials from `from`, which starts a batch, up to `to`.
void run_some_trials(const Plan& plan, const RunSettings& run, const std::vector<std::size_t>& options,
                     const Outcomes::Detail& detail, std::uint64_t from, std::uint64_t to, const Execution& execution,
                     const TakeOutcomes& take) {
  execution.parallel_for((to - from + Outcomes::kCapacity - 1) / Outcomes::kCapacity, [&] {
    return [&, runner = std::shared_ptr<TrialRunner>(runner_maker(execution)(plan, options, run.source())),
            outcomes = outcomes_for(plan, options, detail)](std::uint64_t task) mutable {
      const std::uint64_t first = from + task * Outcomes::kCapacity;
      runner->run(first, std::min<std::uint64_t>(Outcomes::kCapacity, to - first), outcomes);
      if (const auto& absurd = outcomes.absurd)
        throw explain_absurd_result(plan, options[absurd->option], run.source(), absurd->trial);
      take(first / Outcomes::kCapacity, outcomes);
    };
  });
}

/// A little more than the margins so far call for, in whole batches.
std::uint64_t trials_wanted(const Summary& summary, double tolerance) {
  const double growth = std::clamp(1.03 * std::pow(summary.precision() / tolerance, 2), 1.1, 50.0);
  return static_cast<std::uint64_t>(std::ceil(static_cast<double>(summary.trials) * growth / Outcomes::kCapacity)) *
         Outcomes::kCapacity;
}

}  // namespace

void run_trials(const Plan& plan, const RunSettings& run, const std::vector<std::size_t>& options,
                const Outcomes::Detail& detail, const Execution& execution, const TakeOutcomes& take) {
  run_some_trials(plan, run, options, detail, 0, run.trials, execution, take);
}

Summary simulate(const Plan& plan, const RunSettings& run, const std::vector<std::size_t>& options,
                 const Execution& execution, const BreakEvens& break_evens) {
  // Fewer would too often miss a rare, costly future, and so misjudge the margins.
  constexpr std::uint64_t kFirstTrials = 8 * Outcomes::kCapacity;

  if (options.empty()) return Summary::blank(plan.scenario.options.size(), run.trials);
  Outcomes base = outcomes_for(plan, options, {BreakEvens::all()});
  runner_maker(execution)(plan, options, std::nullopt)->run(0, 1, base);
  Collector collector(plan, options, run.is_stratified);
  Summary summary;
  do {
    const std::uint64_t wanted = !run.tolerance        ? run.trials
                                 : summary.trials == 0 ? kFirstTrials
                                                       : trials_wanted(summary, *run.tolerance);
    run_some_trials(plan, run, options, {break_evens}, summary.trials, std::min(wanted, run.trials), execution,
                    [&](std::uint64_t batch, Outcomes& outcomes) { collector.add(batch, outcomes); });
    summary = collector.summary(base);
  } while (summary.trials < run.trials && summary.precision() > *run.tolerance);
  return summary;
}

TrialTotals totals_by_trial(const Plan& plan, const RunSettings& run, const std::vector<std::size_t>& options,
                            const Execution& execution) {
  TrialTotals totals(options.size(), std::vector<double>(run.trials));
  run_trials(plan, run, options, {}, execution, [&](std::uint64_t batch, Outcomes& outcomes) {
    for (std::size_t i = 0; i < options.size(); ++i)
      std::copy_n(outcomes.totals(i), outcomes.trials, &totals[i][batch * Outcomes::kCapacity]);
  });
  return totals;
}

}  // namespace tco
