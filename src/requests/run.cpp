#include "requests/run.hpp"

#include "analysis/what_if/better_serving.hpp"
#include "analysis/what_if/flips.hpp"
#include "analysis/what_if/saving_by_cause.hpp"

namespace tco {
namespace {

/// A few trials foretell which break-evens the first screen will show. If they were wrong, it runs again.
Result result_for_first_screen(ScenarioFile file, const Execution& execution) {
  constexpr std::uint64_t kFewTrials = 2 * Outcomes::kCapacity;
  if (file.run.trials < 16 * kFewTrials) return Result::of(std::move(file), execution);
  BreakEvens wanted = BreakEvens::none();
  Result result = Result::of(Plan::of(std::move(file.scenario)),
                             {.trials = kFewTrials, .seed = file.run.seed, .is_stratified = true},
                             execution.inner(execution.threads), wanted);
  Payback::want_for_first_screen(Findings::of_options(result), wanted);
  for (std::optional<BreakEvens> collected; collected != wanted;) {
    collected = wanted;
    result.run_again(file.run, execution, wanted);
    Payback::want_for_first_screen(Findings::of_options(result), wanted);
  }
  return result;
}

}  // namespace

Run Run::of(const Study& study, const RunOrder& order, const Execution& execution) {
  constexpr std::uint64_t kUsualCap = 10'000'000;
  ScenarioFile file = study.read();
  file.run.tolerance = order.tolerance;
  file.run.is_stratified = order.is_stratified || order.tolerance;
  if (order.tolerance) file.run.trials = study.trials.value_or(kUsualCap);
  Result result = order.wants_every_pair ? Result::of(std::move(file), execution)
                                         : result_for_first_screen(std::move(file), execution);
  Findings findings = Findings::of(result);
  if (order.wants_causes) findings.saving_by_cause = saving_by_cause(result, execution);
  add_better_serving(findings, study, result, execution);
  if (order.wants_flips) add_what_would_change_it(findings, study, result, execution);
  return {std::move(result), std::move(findings)};
}

}  // namespace tco
