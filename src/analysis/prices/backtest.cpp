#include "analysis/prices/backtest.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

#include "analysis/audit/value_paths.hpp"
#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "prices/snapshot_file.hpp"

namespace tco {
namespace {

constexpr double kDaysInAverageMonth = 365.25 / 12;
/// A provider with fewer is left out, as it would weigh as much as one with years of history.
constexpr std::size_t kFewestOutcomes = 6;

struct PriceOutcome {
  Date start;
  double log_change = 0;
};

/// Prices that were seen, not announced, by id and in order of date. A maker's prices are those of its product lines,
/// as a plan outlives any one model.
PriceBook::Histories observed_prices(const PriceBook& book) {
  Diagnostics diagnostics;
  PriceBook::Histories all = book.all();
  for (Price& price : read_snapshot(builtin_source("models/price-history.csv"), diagnostics))
    all[price.id].push_back(std::move(price));
  diagnostics.throw_if_errors();
  std::erase_if(all, [](const auto& entry) { return entry.second.back().price_class == "api"; });
  for (Price& price : prices_of_product_lines()) all[price.id].push_back(std::move(price));
  for (auto& [id, history] : all) {
    std::erase_if(history, [](const Price& price) { return price.value == 0 || price.announced_by(); });
    sort_stably(history, {}, &Price::date);
  }
  return all;
}

/// The seller; the host in `openrouter/HOST/MODEL/PART`; or a tariff's country.
std::string provider_in(const std::string& id) {
  const auto steps = split(id, '/');
  return steps.size() > 3 || (steps.size() > 1 && steps[0] == "electricity") ? steps[1] : steps[0];
}

/// From about one price a month, to the price nearest to `months` later if one is within half a month of that.
std::vector<PriceOutcome> outcomes_in(const PriceBook::History& history, std::size_t months) {
  constexpr int kFewestDaysBetweenStarts = 20;
  constexpr double kMostDaysOff = 16;
  std::vector<PriceOutcome> outcomes;
  const Price* last_start = nullptr;
  for (const Price& start : history) {
    if (last_start != nullptr && start.date.days_since(last_start->date) < kFewestDaysBetweenStarts) continue;
    last_start = &start;
    const auto days_off = [&](const Price& end) {
      return std::abs(end.date.days_since(start.date) - static_cast<double>(months) * kDaysInAverageMonth);
    };
    const Price& end = *std::ranges::min_element(history, {}, days_off);
    if (days_off(end) <= kMostDaysOff && end.is_like(start))
      outcomes.push_back({start.date, std::log(end.base_value() / start.base_value())});
  }
  return outcomes;
}

Backtest::Result judge_band(const Bounds& band, const std::string& provider,
                            const std::vector<PriceOutcome>& outcomes) {
  constexpr double kWeightOfMiss = 2 / 0.1;  // As the interval score has it for a band that may miss a tenth.
  const double low = std::log(band.low);
  const double high = std::log(band.high);
  const auto count = static_cast<double>(outcomes.size());
  Backtest::Result result{provider, outcomes.size(), 0, high - low};
  for (const PriceOutcome& outcome : outcomes) {
    const double miss = std::max({0.0, low - outcome.log_change, outcome.log_change - high});
    result.coverage += miss <= 1e-6 ? 1 / count : 0;
    result.score += kWeightOfMiss * miss / count;
  }
  return result;
}

void try_band(Backtest& test, const PriceBook::Histories& histories) {
  constexpr std::size_t kEnoughProviders = 4;
  constexpr int kEnoughDaysAlone = 15 * 365;
  std::map<std::string, std::vector<PriceOutcome>> by_provider;
  for (const auto& [id, history] : histories) {
    if (!history.empty() && history.back().price_class == test.price_class)
      append(by_provider[provider_in(id)], outcomes_in(history, test.months));
  }
  std::erase_if(by_provider, [](const auto& provider) { return provider.second.size() < kFewestOutcomes; });
  test.is_thin = by_provider.size() < kEnoughProviders;
  for (const auto& [provider, outcomes] : by_provider) {
    const Backtest::Result& result = test.providers.emplace_back(judge_band(test.band, provider, outcomes));
    test.average.outcomes += result.outcomes;
    test.average.coverage += result.coverage / static_cast<double>(by_provider.size());
    test.average.score += result.score / static_cast<double>(by_provider.size());
    const auto [first, last] = std::ranges::minmax(outcomes, {}, &PriceOutcome::start);
    if (last.start.days_since(first.start) >= kEnoughDaysAlone) test.is_thin = false;
  }
}

}  // namespace

std::vector<Backtest> Backtest::of(Study study, const std::vector<std::string>& classes) {
  constexpr std::uint64_t kTrials = 200'000;
  const RunSettings run{.trials = study.trials.value_or(kTrials)};
  const PriceBook::Histories histories = observed_prices(*study.prices);
  std::vector<Backtest> tests;
  for (const std::string& name : classes) {
    // The band comes from a scenario, so that it is the one that trials draw from.
    const std::string yaml = fmt::format(
        "horizon: 2 years\noptions: {{a: {{kind: api, costs: {{price: {{value: 1 EUR, moves: {}}}}}}}}}", name);
    study.tree = ScenarioTree::parse(*study.tree.files, decode_source("the backtest", yaml));
    const Plan plan = study.plan();
    const ValueId price = plan.scenario.options.front().costs.front().value;
    for (const std::size_t months : {6U, 12U, 24U})
      try_band(tests.emplace_back(Backtest{name, months, band_of(plan, run, price, months)}), histories);
  }
  return tests;
}

}  // namespace tco
