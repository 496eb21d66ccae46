#include "simulation/collector.hpp"

#include <algorithm>
#include <array>
#include "core/ranges.hpp"
#include "core/sorting.hpp"

namespace tco {
namespace {

using PerTrial = std::array<double, Outcomes::kCapacity>;

BreakEven time_of(const Histogram& months, double in_base) {
  return {in_base == kNever ? std::nullopt : std::optional(in_base),
          static_cast<double>(months.finite_count()) / std::max(1.0, static_cast<double>(months.count())),
          months.percentile(5), months.percentile(50), months.percentile(95)};
}

double count_above(const double* numbers, std::size_t count, double limit) {
  return static_cast<double>(std::count_if(numbers, numbers + count, [&](double number) { return number > limit; }));
}

}  // namespace

std::vector<std::size_t> ranked(std::vector<std::size_t> options,
                                const std::function<std::pair<double, std::string_view>(std::size_t)>& mean_and_name) {
  std::ranges::sort(options, {}, [&](std::size_t i) { return mean_and_name(i).second; });
  // Ties within a margin are no strict order, so each place is filled in turn.
  std::vector<std::size_t> ranking;
  while (!options.empty()) {
    double lowest = kNever;
    for (const std::size_t i : options) lowest = std::min(lowest, mean_and_name(i).first);
    const auto next =
        std::ranges::find_if(options, [&](std::size_t i) { return !is_behind(mean_and_name(i).first, lowest); });
    ranking.push_back(*next);
    options.erase(next);
  }
  return ranking;
}

Collector::Collector(const Plan& plan, std::vector<std::size_t> options, bool is_stratified)
    : plan_(plan),
      options_(std::move(options)),
      set_size_(is_stratified ? Seed::kStrata : 0),
      totals_(options_.size()) {
  for (const std::size_t i : options_) contends_.push_back(plan.is_good_enough(i));
  if (!contains(contends_, true)) contends_.flip();
  while (break_evens_.size() < options_.size() * options_.size()) break_evens_.emplace_back(options_.size());
  for (const std::size_t i : options_) steps_.emplace_back(plan.sourcing[i].delays.size());
}

void Collector::Sums::merge(const Sums& more) {
  options.resize(more.options.size());
  pairs.resize(more.pairs.size());
  for (std::size_t i = 0; i < options.size(); ++i) {
    options[i].total.merge(more.options[i].total);
    options[i].regret.merge(more.options[i].regret);
    options[i].cheapest += more.options[i].cheapest;
    options[i].past_min_machines += more.options[i].past_min_machines;
    options[i].past_max_machines += more.options[i].past_max_machines;
  }
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    pairs[i].gap.merge(more.pairs[i].gap);
    pairs[i].cheaper += more.pairs[i].cheaper;
    pairs[i].relapses += more.pairs[i].relapses;
  }
}

std::vector<Collector::OptionSums> Collector::sum_options(Outcomes& outcomes) const {
  const std::size_t trials = outcomes.trials;
  PerTrial lowest{};
  lowest.fill(kNever);
  for (std::size_t a = 0; a < options_.size(); ++a) {
    const double* totals = outcomes.totals(a);
    if (!contends_[a]) continue;
    for (std::size_t i = 0; i < trials; ++i) lowest[i] = std::min(lowest[i], totals[i]);
  }
  PerTrial share_of_win{};
  for (std::size_t a = 0; a < options_.size(); ++a) {
    const double* totals = outcomes.totals(a);
    if (!contends_[a]) continue;
    for (std::size_t i = 0; i < trials; ++i) share_of_win[i] += is_behind(totals[i], lowest[i]) ? 0.0 : 1.0;
  }
  for (std::size_t i = 0; i < trials; ++i) share_of_win[i] = 1 / share_of_win[i];

  std::vector<OptionSums> sums(options_.size());
  for (std::size_t a = 0; a < options_.size(); ++a) {
    const double* totals = outcomes.totals(a);
    PerTrial regret;
    PerTrial wins;
    for (std::size_t i = 0; i < trials; ++i) {
      const double share = share_of_win[i];
      regret[i] = totals[i] - lowest[i];
      wins[i] = is_behind(totals[i], lowest[i]) ? 0.0 : share;
    }
    sums[a].cheapest = sum_of({wins.data(), trials});
    sums[a].total = Estimate({totals, trials}, set_size_);
    sums[a].regret = Moments({regret.data(), trials});
    if (const Machines* machines = plan_.scenario.options[options_[a]].machines()) {
      sums[a].past_min_machines = count_above(outcomes.most_machines(a), trials, machines->min_machines);
      sums[a].past_max_machines =
          count_above(outcomes.most_machines(a), trials, plan_.sizing(options_[a]).limit.value_or(kNever));
    } else {
      sums[a].past_max_machines = count_above(outcomes.most_machines(a), trials, 0);
    }
  }
  return sums;
}

double Collector::add_break_evens(std::size_t a, std::size_t b, Outcomes& outcomes) {
  const auto depth = outcomes.detail.break_evens.of(options_[a], options_[b]);
  if (depth == BreakEvens::Depth::none) return 0;
  const double* first = outcomes.break_evens(a, b, BreakEvenKind::first);
  const double* for_good = outcomes.break_evens(a, b, BreakEvenKind::for_good);
  if (depth == BreakEvens::Depth::months)
    break_evens_[pair_index(a, b)].add(first, for_good, outcomes.break_evens(a, b, BreakEvenKind::if_sold),
                                       outcomes.trials);
  std::size_t relapses = 0;
  for (std::size_t i = 0; i < outcomes.trials; ++i) relapses += first[i] != for_good[i] ? 1 : 0;
  return static_cast<double>(relapses);
}

void Collector::add(std::uint64_t sequence, Outcomes& outcomes) {
  const std::size_t trials = outcomes.trials;
  Sums sums{sum_options(outcomes), std::vector<PairSums>(options_.size() * options_.size())};
  for (std::size_t a = 0; a < options_.size(); ++a) {
    totals_[a].add(outcomes.totals(a), trials);
    for (std::size_t i = 0; i < steps_[a].size(); ++i) steps_[a][i].add(outcomes.step_months(a, i), trials);
    for (std::size_t b = 0; b < options_.size(); ++b) {
      if (a == b) continue;
      PairSums& pair = sums.pairs[pair_index(a, b)];
      pair.relapses = add_break_evens(a, b, outcomes);
      if (a > b) continue;
      PerTrial gap;
      PerTrial wins;
      const double* of_a = outcomes.totals(a);
      const double* of_b = outcomes.totals(b);
      for (std::size_t i = 0; i < trials; ++i) {
        gap[i] = of_a[i] - of_b[i];
        wins[i] = (is_behind(of_b[i], of_a[i]) ? 0.5 : 0.0) + (is_behind(of_a[i], of_b[i]) ? 0.0 : 0.5);
      }
      pair.cheaper = sum_of({wins.data(), trials});
      pair.gap = Estimate({gap.data(), trials}, set_size_);
    }
  }

  const std::lock_guard lock(mutex_);
  waiting_.emplace(sequence, std::move(sums));
  for (; !waiting_.empty() && waiting_.begin()->first == next_sequence_; ++next_sequence_) {
    merged_.merge(waiting_.begin()->second);
    waiting_.erase(waiting_.begin());
  }
}

Comparison Collector::comparison(std::size_t a, std::size_t b, Outcomes& base) const {
  Comparison result;
  if (a == b) return result;
  const auto trials = static_cast<double>(totals_[a].histogram.count());
  for (std::size_t kind = 0; kind < kBreakEvenKinds; ++kind) {
    const Histogram months = break_evens_[pair_index(a, b)].of(static_cast<BreakEvenKind>(kind));
    result.break_evens[kind] = time_of(months, *base.break_evens(a, b, static_cast<BreakEvenKind>(kind)));
  }
  const PairSums& in_order = merged_.pairs[pair_index(std::min(a, b), std::max(a, b))];
  result.probability_cheaper = (a < b ? in_order.cheaper : trials - in_order.cheaper) / trials;
  result.gap_sd = in_order.gap.trials.sd();
  result.gap_standard_error = in_order.gap.standard_error();
  result.probability_relapse = merged_.pairs[pair_index(a, b)].relapses / trials;
  return result;
}

Summary Collector::summary(Outcomes& base) const {
  Summary summary = Summary::blank(plan_.scenario.options.size());
  for (std::size_t a = 0; a < options_.size(); ++a) {
    const Histogram& totals = totals_[a].histogram;
    const OptionSums& sums = merged_.options[a];
    summary.trials = totals.count();
    const auto trials = static_cast<double>(totals.count());
    for (std::size_t b = 0; b < options_.size(); ++b) summary.pairs[options_[a]][options_[b]] = comparison(a, b, base);
    summary.options[options_[a]] = {.mean = sums.total.trials.mean(),
                                    .standard_error = sums.total.standard_error(),
                                    .sd = sums.total.trials.sd(),
                                    .p5 = totals.percentile(5).value(),
                                    .p50 = totals.percentile(50).value(),
                                    .p95 = totals.percentile(95).value(),
                                    .probability_cheapest = contends_[a] ? sums.cheapest / trials : 0,
                                    .expected_regret = contends_[a] ? sums.regret.mean() : 0,
                                    .probability_past_min_machines = sums.past_min_machines / trials,
                                    .probability_past_max_machines = sums.past_max_machines / trials,
                                    .is_contender = contends_[a]};
    for (std::size_t i = 0; i < steps_[a].size(); ++i)
      summary.options[options_[a]].steps.push_back(time_of(steps_[a][i].histogram, *base.step_months(a, i)));
  }
  summary.ranking = ranked(options_, [&](std::size_t i) {
    return std::pair(summary.options[i].mean, std::string_view(plan_.scenario.options[i].name));
  });
  move_to_front(summary.ranking, [&](std::size_t i) { return summary.options[i].is_contender; });
  return summary;
}

}  // namespace tco
