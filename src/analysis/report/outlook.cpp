#include "analysis/report/outlook.hpp"

#include <cmath>
#include <mutex>
#include <numeric>

#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "simulation/simulate.hpp"

namespace tco {
namespace {

std::vector<Outlook::Payback> paybacks_to_show(const Findings& findings) {
  constexpr std::size_t kMost = 3;
  const auto shown = findings.shown();
  auto pairs = findings.investments;
  std::erase_if(pairs, [&](const auto& pair) { return !contains(shown, pair.first) || !contains(shown, pair.second); });
  sort_stably(pairs, {}, [&](const auto& pair) {
    const bool comes = findings.pairs[pair.first][pair.second][BreakEvenKind::for_good].p50.has_value();
    // The purchase that the first screen speaks of comes first.
    const bool is_named = !findings.paybacks.empty() && findings.paybacks.front().option == pair.first;
    return std::tuple(!is_named, !findings.options[pair.first].owns_machines, pair.first != findings.verdict.best,
                      pair.second != findings.baseline(), !comes);
  });
  pairs.resize(std::min(pairs.size(), kMost));
  return map_each(pairs, [&](const auto& pair) {
    return Outlook::Payback{pair.first, pair.second, std::vector<double>(findings.terms.months + 1)};
  });
}

}  // namespace

Outlook Outlook::of(const Result& result, const Findings& findings, const Execution& execution) {
  constexpr std::size_t kMostSteps = 72;
  // More would move no line by its own width.
  constexpr std::uint64_t kMostTrials = 20'000;
  const std::size_t horizon = findings.terms.months;
  const std::size_t steps = std::min(horizon, kMostSteps);
  const auto shown = findings.shown();
  Outlook outlook{.paybacks = paybacks_to_show(findings)};
  for (std::size_t i = 0; i <= steps; ++i) outlook.months.push_back((i * horizon + steps / 2) / steps);

  RunSettings run = result.run;
  run.trials = findings.is_uncertain ? std::min(run.trials, kMostTrials) : 1;
  std::mutex mutex;
  std::vector<std::vector<double>> cash(shown.size() * (steps + 1), std::vector<double>(run.trials));
  BreakEvens wanted = BreakEvens::none();
  for (const Payback& pair : outlook.paybacks) wanted.add(pair.option, pair.against);
  run_trials(result.plan, run, shown, {wanted, outlook.months}, execution,
             [&](std::uint64_t batch, Outcomes& outcomes) {
               for (std::size_t i = 0; i < cash.size(); ++i)
                 std::copy_n(outcomes.cash(i / (steps + 1), i % (steps + 1)), outcomes.trials,
                             &cash[i][batch * Outcomes::kCapacity]);
               const std::lock_guard lock(mutex);
               for (Payback& pair : outlook.paybacks) {
                 const double* months = outcomes.break_evens(index_of(shown, pair.option),
                                                             index_of(shown, pair.against), BreakEvenKind::for_good);
                 for (std::size_t i = 0; i < outcomes.trials; ++i) {
                   if (months[i] != kNever) ++pair.chance_by_month[static_cast<std::size_t>(std::ceil(months[i]))];
                 }
               }
             });

  for (std::size_t i = 0; i < cash.size(); ++i) {
    if (i % (steps + 1) == 0) outlook.cash.push_back({shown[i / (steps + 1)]});
    const auto at = [&](std::size_t percent) {
      return cash[i].begin() + static_cast<std::ptrdiff_t>((run.trials - 1) * percent / 100);
    };
    std::nth_element(cash[i].begin(), at(50), cash[i].end());
    outlook.cash.back().p50.push_back(*at(50));
    std::nth_element(cash[i].begin(), at(5), at(50));
    outlook.cash.back().p5.push_back(*at(5));
    std::nth_element(at(50), at(95), cash[i].end());
    outlook.cash.back().p95.push_back(*at(95));
  }
  for (Payback& pair : outlook.paybacks) {
    std::partial_sum(pair.chance_by_month.begin(), pair.chance_by_month.end(), pair.chance_by_month.begin());
    for (double& chance : pair.chance_by_month) chance /= static_cast<double>(run.trials);
  }
  return outlook;
}

}  // namespace tco
