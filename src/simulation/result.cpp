#include "simulation/result.hpp"
#include "simulation/limits_in_trials.hpp"

namespace tco {

namespace {

bool is_investment(const Result& result, std::size_t a, std::size_t b) {
  if (is_behind(result.base.options[a].cash.front(), result.base.options[b].cash.front())) return true;
  // A loan or a lease may cost nothing at first, and a later purchase puts an option behind only then.
  const auto& options = result.plan.scenario.options;
  const auto months = result.summary.pairs[a][b][BreakEvenKind::first].base;
  return months ? *months > 0 : options[a].on_prem() != nullptr && options[b].on_prem() == nullptr;
}

}  // namespace

Result Result::of(Plan plan, const RunSettings& run, const Execution& execution, const BreakEvens& break_evens) {
  Result result;
  result.plan = std::move(plan);
  result.base = base_case_within_limits(result.plan, execution);
  result.run_again(run, execution, break_evens);
  return result;
}

void Result::run_again(const RunSettings& settings, const Execution& execution, const BreakEvens& break_evens) {
  summary = simulate(plan, settings, base.feasible_options(), execution, break_evens);
  run = settings;
  run.trials = summary.trials;
}

std::vector<std::pair<std::size_t, std::size_t>> Result::investments() const {
  std::vector<std::pair<std::size_t, std::size_t>> pairs;
  const auto& ranking = summary.ranking;
  for (std::size_t i = 0; i < ranking.size(); ++i) {
    for (std::size_t j = i + 1; j < ranking.size(); ++j) {
      for (const auto& [a, b] : {std::pair(ranking[i], ranking[j]), std::pair(ranking[j], ranking[i])}) {
        if (is_investment(*this, a, b)) pairs.emplace_back(a, b);
      }
    }
  }
  return pairs;
}

}  // namespace tco
