#include "simulation/simulate.hpp"

#include <algorithm>

#include "costs/absurd_result.hpp"
#include "simulation/collector.hpp"

namespace tco {
namespace {

MakeRunner* runner_maker(const Execution& execution) {
  return execution.cpu_level.value_or(usable_cpu_levels().back()).make_runner;
}

}  // namespace

void run_trials(const Plan& plan, const std::vector<std::size_t>& options, const Outcomes::Detail& detail,
                const Execution& execution, const std::function<void(std::uint64_t, Outcomes&)>& take) {
  const Scenario& scenario = plan.scenario;
  execution.share_out((scenario.trials + Outcomes::kCapacity - 1) / Outcomes::kCapacity, [&] {
    return [&, runner = std::shared_ptr<TrialRunner>(runner_maker(execution)(plan, options, scenario.seed)),
            outcomes = Outcomes(options.size(), detail)](std::uint64_t run) mutable {
      const std::uint64_t first = run * Outcomes::kCapacity;
      runner->run(first, std::min<std::uint64_t>(Outcomes::kCapacity, scenario.trials - first), outcomes);
      if (const auto& absurd = outcomes.absurd)
        throw explain_absurd_result(plan, options[absurd->option], scenario.seed, absurd->trial);
      take(run, outcomes);
    };
  });
}

Summary simulate(const Plan& plan, const std::vector<std::size_t>& options, const Execution& execution,
                 BreakEvens break_evens) {
  if (options.empty()) return {.trials = plan.scenario.trials, .options = {}, .ranking = {}};
  Collector collector(plan, options);
  run_trials(plan, options, {break_evens == BreakEvens::found}, execution,
             [&](std::uint64_t run, Outcomes& outcomes) { collector.add(run, outcomes); });
  Outcomes base(options.size(), {});
  runner_maker(execution)(plan, options, std::nullopt)->run(0, 1, base);
  return collector.summary(base);
}

TrialTotals totals_by_trial(const Plan& plan, const std::vector<std::size_t>& options, const Execution& execution) {
  TrialTotals totals(options.size(), std::vector<double>(plan.scenario.trials));
  run_trials(plan, options, {.break_evens = false}, execution, [&](std::uint64_t run, Outcomes& outcomes) {
    for (std::size_t i = 0; i < options.size(); ++i)
      std::copy_n(outcomes.totals(i), outcomes.trials, &totals[i][run * Outcomes::kCapacity]);
  });
  return totals;
}

}  // namespace tco
