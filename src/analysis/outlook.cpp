#include "analysis/outlook.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>

#include "findings/verdict.hpp"
#include "simulation/histogram.hpp"

namespace tco {
namespace {

using ByTrial = std::array<double, Outcomes::kCapacity>;

class OutlookCollector {
 public:
  /// `places` holds, for each of the scenario's options, its place among those simulated.
  OutlookCollector(Outlook& outlook, std::vector<std::size_t> places, std::size_t next_best, std::size_t years,
                   std::uint64_t trials)
      : outlook_(outlook),
        places_(std::move(places)),
        next_best_(places_[next_best]),
        years_(years),
        trials_(static_cast<double>(trials)),
        cash_(outlook.options.size() * outlook.months.size()),
        totals_(outlook.options.size()),
        spending_(outlook.options.size() * (years + 1)),
        sums_by_batch_(trials / Outcomes::kCapacity + 1) {}

  void add(std::uint64_t batch, Outcomes& outcomes) {
    const std::size_t trials = outcomes.trials;
    const std::lock_guard lock(mutex_);
    for (std::size_t option = 0; option < outlook_.options.size(); ++option) {
      totals_[option].add({outcomes.totals(option), trials});
      for (std::size_t i = 0; i < outlook_.months.size(); ++i)
        cash_[option * outlook_.months.size() + i].add({outcomes.cash(option, i), trials});
      add_spending(batch, option, outcomes);
    }
    ByTrial saving{};
    ByTrial regret{};
    for (std::size_t i = 0; i < trials && outcomes.options() > 1; ++i) {
      saving[i] = outcomes.totals(next_best_)[i] - outcomes.totals(0)[i];
      for (std::size_t other = 1; other < outcomes.options(); ++other)
        regret[i] = std::max(regret[i], outcomes.totals(0)[i] - outcomes.totals(other)[i]);
    }
    saving_.add({saving.data(), trials});
    regret_.add({regret.data(), trials});
    for (Outlook::Payback& pair : outlook_.paybacks) {
      const double* months = outcomes.break_evens(places_[pair.option], places_[pair.against], BreakEvenKind::first);
      for (std::size_t i = 0; i < trials; ++i) {
        if (months[i] != kNever) ++pair.chance_by_month[static_cast<std::size_t>(std::ceil(months[i]))];
      }
    }
  }

  void finish() {
    for (std::size_t option = 0; option < outlook_.options.size(); ++option) {
      Outlook::Option& one = outlook_.options[option];
      for (std::size_t i = 0; i < outlook_.months.size(); ++i) {
        const Histogram& cash = cash_[option * outlook_.months.size() + i];
        one.cash_p5.push_back(cash.percentile(5).value());
        one.cash_p50.push_back(cash.percentile(50).value());
        one.cash_p95.push_back(cash.percentile(95).value());
      }
      for (unsigned percent = 1; percent < 100; ++percent)
        one.totals.push_back(totals_[option].percentile(percent).value());
      for (std::size_t year = 0; year < years_; ++year) {
        Outlook::Budget& budget = one.years.emplace_back(
            Outlook::Budget{.p80 = spending_[option * (years_ + 1) + year].percentile(80).value()});
        for (const auto& sums : sums_by_batch_) {
          if (sums.empty()) continue;
          budget.capital += sums[option * years_ + year].capital / trials_;
          budget.running += sums[option * years_ + year].running / trials_;
        }
        one.all_years.capital += budget.capital;
        one.all_years.running += budget.running;
      }
      one.all_years.p80 = spending_[option * (years_ + 1) + years_].percentile(80).value();
    }
    outlook_.saving = {saving_.percentile(5).value(), saving_.percentile(95).value()};
    outlook_.regret_p95 = regret_.percentile(95).value();
    for (Outlook::Payback& pair : outlook_.paybacks) {
      std::partial_sum(pair.chance_by_month.begin(), pair.chance_by_month.end(), pair.chance_by_month.begin());
      for (double& chance : pair.chance_by_month) chance /= trials_;
    }
  }

 private:
  void add_spending(std::uint64_t batch, std::size_t option, Outcomes& outcomes) {
    ByTrial in_all{};
    for (std::size_t year = 0; year < years_; ++year) {
      Outlook::Budget& sums = sums_by_batch_[batch].emplace_back();
      ByTrial in_year{};
      for (std::size_t i = 0; i < outcomes.trials; ++i) {
        sums.capital += outcomes.capital(option, year)[i];
        sums.running += outcomes.running(option, year)[i];
        in_all[i] += in_year[i] = outcomes.capital(option, year)[i] + outcomes.running(option, year)[i];
      }
      spending_[option * (years_ + 1) + year].add({in_year.data(), outcomes.trials});
    }
    spending_[option * (years_ + 1) + years_].add({in_all.data(), outcomes.trials});
  }

  Outlook& outlook_;
  std::vector<std::size_t> places_;
  std::size_t next_best_;  ///< Its place.
  std::size_t years_;
  double trials_;
  std::mutex mutex_;
  std::vector<Histogram> cash_;
  std::vector<Histogram> totals_;
  std::vector<Histogram> spending_;
  Histogram saving_;
  Histogram regret_;
  /// Sums of doubles depend on their order, so each batch's are kept apart.
  std::vector<std::vector<Outlook::Budget>> sums_by_batch_;
};

}  // namespace

Outlook Outlook::of(const Result& result, const Execution& execution) {
  constexpr std::size_t kMostSteps = 72;
  constexpr std::size_t kMostPaybacks = 4;
  const Scenario& scenario = result.plan.scenario;
  const auto& ranking = result.summary.ranking;
  Outlook outlook;
  const std::size_t steps = std::min(scenario.months, kMostSteps);
  for (std::size_t i = 0; i <= steps; ++i) outlook.months.push_back((i * scenario.months + steps / 2) / steps);
  std::vector<std::size_t> simulated;
  std::vector<std::size_t> places(scenario.options.size());
  for (const std::size_t i : ranking) {
    places[i] = simulated.size();
    simulated.push_back(i);
    if (outlook.options.size() < kMostOptions) outlook.options.push_back({i});
  }
  auto pairs = result.investments();
  std::stable_partition(pairs.begin(), pairs.end(), [&](const auto& pair) {
    const auto& supplies = result.plan.sourcing[pair.first].supplies;
    return std::ranges::any_of(supplies,
                               [&](const Supply& one) { return scenario.options[one.provider].on_prem() != nullptr; });
  });
  for (const auto& [a, b] : pairs) {
    const bool ever_comes = result.summary.pairs[a][b][BreakEvenKind::first].probability >= 0.005;
    if (outlook.paybacks.size() < kMostPaybacks && (outlook.paybacks.empty() || ever_comes))
      outlook.paybacks.push_back({a, b, std::vector<double>(scenario.months + 1)});
  }
  const std::size_t years = (scenario.months + 11) / 12;
  OutlookCollector collector(outlook, places, Verdict::of(result).next_best.value_or(0), years, result.run.trials);
  run_trials(result.plan, result.run, simulated, {!outlook.paybacks.empty(), outlook.months, years}, execution,
             [&](std::uint64_t batch, Outcomes& outcomes) { collector.add(batch, outcomes); });
  collector.finish();
  return outlook;
}

}  // namespace tco
