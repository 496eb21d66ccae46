#include "findings/verdict.hpp"

#include <algorithm>
#include <cmath>

namespace tco {

Verdict Verdict::of(const Result& result) {
  constexpr double kClearOdds = 0.6;
  constexpr double kNearlySure = 0.95;
  constexpr double kClearLead = 0.02;  // As a share of the runner-up's total.
  const auto& ranking = result.summary.ranking;
  if (ranking.empty()) return {};
  if (ranking.size() == 1) return {.call = Call::only_option, .best = ranking[0]};

  Verdict verdict{.best = ranking[0], .runner_up = ranking[1]};
  const auto& options = result.plan.scenario.options;
  const auto other =
      std::ranges::find_if(ranking, [&](std::size_t i) { return options[i].kind() != options[ranking[0]].kind(); });
  if (other != ranking.end()) verdict.best_of_another_kind = *other;

  const BaseOption& base = result.base.options[ranking[0]];
  if (base.final_worth > 0 && is_behind(base.total() + base.final_worth, result.base.options[ranking[1]].total()))
    verdict.rests_on_worth = base.final_worth;

  const OptionSummary& best = result.summary.options[ranking[0]];
  const OptionSummary& second = result.summary.options[ranking[1]];
  const Comparison& pair = result.summary.pairs[ranking[0]][ranking[1]];
  const double lead = second.mean - best.mean;
  verdict.is_tie = !is_behind(second.mean, best.mean);
  verdict.is_within_sampling_error =
      is_behind(best.mean + pair.gap_standard_error, best.mean) && lead < 2 * pair.gap_standard_error;
  const bool is_close = pair.probability_cheaper < kClearOdds || verdict.is_within_sampling_error ||
                        lead < kClearLead * std::abs(second.mean);
  verdict.call = is_close                                   ? Call::too_close
                 : best.probability_cheapest >= kNearlySure ? Call::sure
                 : best.probability_cheapest >= kClearOdds  ? Call::probable
                                                            : Call::lowest_mean;
  return verdict;
}

}  // namespace tco
