#include "analysis/sensitivity/sensitivity.hpp"

#include <algorithm>

#include "analysis/audit/value_paths.hpp"
#include "core/limits.hpp"
#include "core/sorting.hpp"

namespace tco {
namespace {

/// The option's totals less the best one's, which come first; the best one's own if it is alone.
std::vector<double> gaps_to(const TrialTotals& totals, std::size_t option) {
  if (totals.size() == 1) return totals.front();
  std::vector<double> gaps = totals[option];
  for (std::size_t i = 0; i < gaps.size(); ++i) gaps[i] -= totals.front()[i];
  return gaps;
}

bool move_together(const std::vector<double>& a, const std::vector<double>& b) {
  const double mean = mean_of(a);
  double covariance = 0;
  for (std::size_t i = 0; i < a.size(); ++i) covariance += (a[i] - mean) * (b[i] - b.front());
  return covariance >= 0;
}

/// `alone` has the same random numbers as `all` for the factor, and every other factor held.
void add_tornado_and_worth(Sensitivity::Effect& effect, const Plan& plan, const RunSettings& run,
                           const TrialTotals& all, const TrialTotals& alone) {
  const auto gaps = gaps_to(alone, 1);
  effect.gap_at_low = quantile_of(gaps, 0.1);
  effect.gap_at_high = quantile_of(gaps, 0.9);
  // A path or a group is many numbers. What it alone does to a gap sums it up in one, and so does its average.
  for (std::size_t option = 1; option < all.size(); ++option)
    effect.evppi = std::max(effect.evppi, value_of_knowing(gaps_to(alone, option), all));
  if (!effect.factor.lead) {
    // The best option's failures narrow the gap.
    const bool moves_best = quantile_of(alone.front(), 0.1) != quantile_of(alone.front(), 0.9);
    if (moves_best && alone.size() > 1) std::swap(effect.gap_at_low, effect.gap_at_high);
    return;
  }
  effect.lead = Input::of(plan[*effect.factor.lead]);
  const auto averages = averages_of(plan, run, *effect.factor.lead);
  effect.input = {quantile_of(averages, 0.1), quantile_of(averages, 0.9)};
  effect.costs_more_if_high = move_together(averages, alone.front());
  if (!move_together(averages, gaps)) std::swap(effect.gap_at_low, effect.gap_at_high);
  if (!all.empty()) effect.evppi = std::max(effect.evppi, value_of_knowing(averages, all));
}

}  // namespace

Sensitivity Sensitivity::of(const Study& study, const Result& result, const Execution& execution, Depth depth) {
  const Plan& plan = result.plan;
  const auto factors = factors_of(plan);
  const std::size_t runs = 2 * factors.size() + 2;
  RunSettings settings = study.settings_for(runs);
  settings.trials = std::min(limits::kDetailedTrials, settings.trials);
  Sensitivity found{Terms::of(plan.scenario, settings), plan.warnings};
  const Verdict verdict = Verdict::of(result);
  if (!verdict.best) return found;

  auto options = result.summary.contenders();
  // The gap is that of the first two.
  move_to_front(options, [&](std::size_t i) { return i == verdict.best || i == verdict.next_best; });
  found.best = plan.scenario.options[*verdict.best].name;
  found.mean_gap = found.best_total = result.summary.options[*verdict.best].mean;
  found.base_gap = result.base.options[*verdict.best].total();
  if (const auto second = verdict.next_best) {
    found.runner_up = plan.scenario.options[*second].name;
    found.mean_gap = result.summary.options[*second].mean - found.mean_gap;
    found.base_gap = result.base.options[*second].total() - found.base_gap;
  }
  if (factors.empty()) return found;

  std::size_t run = 0;
  const auto totals_with = [&](std::size_t count, const std::function<void(const Factor&, RandomModel&)>& change) {
    Plan changed = plan;
    for (const Factor& factor : factors) change(factor, changed.model);
    return totals_by_trial(
        changed, settings,
        {options.begin(), options.begin() + static_cast<std::ptrdiff_t>(std::min(count, options.size()))},
        execution.part(run++, runs));
  };
  const bool is_full = depth == Depth::full;
  const auto unchanged = [](const Factor&, RandomModel&) {};
  const auto redrawn = [](const Factor& any, RandomModel& model) { any.redraw(model); };
  const TrialTotals all = is_full ? totals_with(options.size(), unchanged) : TrialTotals();
  const auto other_gaps = is_full ? gaps_to(totals_with(2, redrawn), 1) : std::vector<double>();
  if (is_full) found.evpi = value_of_knowing_all(all);
  for (const Factor& factor : factors) {
    Effect effect{.factor = factor};
    if (is_full) {
      const auto mixed = totals_with(2, [&](const Factor& one, RandomModel& model) {
        if (&one == &factor) one.redraw(model);
      });
      effect.indices = SobolIndices::of(gaps_to(all, 1), other_gaps, gaps_to(mixed, 1));
    }
    const auto alone = totals_with(is_full ? options.size() : 2, [&](const Factor& one, RandomModel& model) {
      if (&one != &factor) one.hold(model);
    });
    add_tornado_and_worth(effect, plan, settings, all, alone);
    effect.cost_rise = quantile_of(alone.front(), 0.9) - result.base.options[*verdict.best].total();
    effect.evppi = std::min(effect.evppi, found.evpi);
    found.effects.push_back(std::move(effect));
  }
  sort_stably(found.effects, [](const Effect& a, const Effect& b) { return a.swing() > b.swing(); });
  return found;
}

const Sensitivity::Effect* Sensitivity::most_worth_knowing(bool lies_in_future) const {
  const Effect* most = nullptr;
  for (const Effect& effect : effects) {
    if (effect.factor.lies_in_future == lies_in_future &&
        effect.evppi > (most != nullptr ? most->evppi : 1e-3 * std::abs(best_total)))
      most = &effect;
  }
  return most;
}

}  // namespace tco
