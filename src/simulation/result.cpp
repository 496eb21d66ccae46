#include "simulation/result.hpp"

#include "simulation/warnings.hpp"

namespace tco {

Result Result::of(Plan plan, const Execution& execution, BreakEvens break_evens) {
  Result result;
  result.plan = std::move(plan);
  result.base = BaseCase::of(result.plan);
  result.summary = simulate(result.plan, result.base.feasible_options(), execution, break_evens);
  result.plan.scenario.trials = result.summary.trials;
  result.warnings = warnings_before_trials(result.plan, result.base);
  for (Diagnostic& warning : warnings_from_trials(result)) result.warnings.push_back(std::move(warning));
  return result;
}

std::vector<std::pair<std::size_t, std::size_t>> Result::investments() const {
  std::vector<std::pair<std::size_t, std::size_t>> pairs;
  const auto& ranking = summary.ranking;
  for (std::size_t i = 0; i < ranking.size(); ++i) {
    for (std::size_t j = i + 1; j < ranking.size(); ++j) {
      for (const auto& [a, b] : {std::pair(ranking[i], ranking[j]), std::pair(ranking[j], ranking[i])}) {
        if (is_behind(base_of(a).cash.front(), base_of(b).cash.front())) pairs.emplace_back(a, b);
      }
    }
  }
  return pairs;
}

bool Result::is_too_close_to_call() const {
  constexpr double kClearLead = 0.02;  // As a share of the runner-up's total.
  if (summary.ranking.size() < 2) return false;
  const OptionSummary& best = summary.options[summary.ranking[0]];
  const OptionSummary& second = summary.options[summary.ranking[1]];
  return best.against[summary.ranking[1]].probability_cheaper < kClearOdds || lead_is_within_sampling_error() ||
         second.mean - best.mean < kClearLead * std::abs(second.mean);
}

bool Result::lead_is_within_sampling_error() const {
  if (summary.ranking.size() < 2) return false;
  const OptionSummary& best = summary.options[summary.ranking[0]];
  const double error = best.against[summary.ranking[1]].gap_standard_error;
  return is_behind(best.mean + error, best.mean) && summary.options[summary.ranking[1]].mean - best.mean < 2 * error;
}

}  // namespace tco
