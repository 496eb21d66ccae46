#include "simulation/result.hpp"

namespace tco {

Result Result::of(Plan plan, const RunSettings& run, const Execution& execution, BreakEvens break_evens) {
  Result result;
  result.plan = std::move(plan);
  result.base = BaseCase::of(result.plan);
  result.summary = simulate(result.plan, run, result.base.feasible_options(), execution, break_evens);
  result.run = run;
  result.run.trials = result.summary.trials;
  return result;
}

std::vector<std::pair<std::size_t, std::size_t>> Result::investments() const {
  std::vector<std::pair<std::size_t, std::size_t>> pairs;
  const auto& ranking = summary.ranking;
  for (std::size_t i = 0; i < ranking.size(); ++i) {
    for (std::size_t j = i + 1; j < ranking.size(); ++j) {
      for (const auto& [a, b] : {std::pair(ranking[i], ranking[j]), std::pair(ranking[j], ranking[i])}) {
        if (is_behind(base.options[a].cash.front(), base.options[b].cash.front())) pairs.emplace_back(a, b);
      }
    }
  }
  return pairs;
}

}  // namespace tco
