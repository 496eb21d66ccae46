#pragma once

#include <functional>
#include <vector>

#include "plan/plan.hpp"
#include "simulation/execution.hpp"
#include "simulation/summary.hpp"

namespace tco {

// These run the trials for the given options. They throw InputError if a result is absurd.

Summary simulate(const Plan& plan, const RunSettings& run, const std::vector<std::size_t>& options,
                 const Execution& execution, const BreakEvens& break_evens = BreakEvens::all());

using TakeOutcomes = std::function<void(std::uint64_t, Outcomes&)>;
/// Hands each batch of trials to `take`, with its number, on any thread and in any order.
void run_trials(const Plan& plan, const RunSettings& run, const std::vector<std::size_t>& options,
                const Outcomes::Detail& detail, const Execution& execution, const TakeOutcomes& take);

/// By option, then by trial.
using TrialTotals = std::vector<std::vector<double>>;
TrialTotals totals_by_trial(const Plan& plan, const RunSettings& run, const std::vector<std::size_t>& options,
                            const Execution& execution);

}  // namespace tco
