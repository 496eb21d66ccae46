#pragma once

#include <cstddef>
#include <vector>

#include "costs/base_case.hpp"
#include "plan/plan.hpp"
#include "simulation/simulate.hpp"
#include "simulation/summary.hpp"

namespace tco {

/// A plan, its base case and its trials, before anything is concluded from them.
struct Result {
  Plan plan;
  BaseCase base;
  RunSettings run;  ///< With the number of trials that were run.
  Summary summary;

  /// Throws InputError.
  static Result of(Plan plan, const RunSettings& run, const Execution& execution,
                   const BreakEvens& break_evens = BreakEvens::all());
  static Result of(ScenarioFile file, const Execution& execution) {
    return of(Plan::of(std::move(file.scenario)), file.run, execution);
  }

  /// Replaces its trials.
  void run_again(const RunSettings& settings, const Execution& execution, const BreakEvens& break_evens);

  /// The pairs whose break-even means something: the first costs more at t = 0, or falls behind and catches up, or buys
  /// machines where the second does not. The best-ranked pairs come first.
  [[nodiscard]] std::vector<std::pair<std::size_t, std::size_t>> investments() const;
};

}  // namespace tco
