#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <mutex>
#include <vector>

#include "plan/plan.hpp"
#include "simulation/histogram.hpp"
#include "simulation/moments.hpp"
#include "simulation/outcomes.hpp"
#include "simulation/pair_months.hpp"
#include "simulation/summary.hpp"

namespace tco {

/// Turns outcomes into statistics. Threads may add at once and in any order: the result has the same bits.
class Collector {
 public:
  Collector(const Plan& plan, std::vector<std::size_t> options, bool is_stratified);

  /// `sequence` numbers the runs of trials from 0, without gaps.
  void add(std::uint64_t sequence, Outcomes& outcomes);

  /// `base` holds the base case as its first trial.
  [[nodiscard]] Summary summary(Outcomes& base) const;

 private:
  struct OptionSums {
    Estimate total;
    Moments regret;
    double cheapest = 0;
    double past_min_machines = 0;
    double past_max_machines = 0;
  };

  struct PairSums {
    Estimate gap;
    double cheaper = 0;
    double relapses = 0;
  };

  /// Sums of doubles depend on their order, so these are merged by sequence.
  struct Sums {
    std::vector<OptionSums> options;
    std::vector<PairSums> pairs;

    void merge(const Sums& more);
  };

  struct SharedHistogram {
    std::mutex mutex;
    Histogram histogram;

    void add(const double* numbers, std::size_t count) {
      const std::lock_guard lock(mutex);
      histogram.add({numbers, count});
    }
  };

  [[nodiscard]] std::size_t pair_index(std::size_t a, std::size_t b) const { return a * options_.size() + b; }
  [[nodiscard]] std::vector<OptionSums> sum_options(Outcomes& outcomes) const;
  /// Returns how many of them do not last.
  double add_break_evens(std::size_t a, std::size_t b, Outcomes& outcomes);
  [[nodiscard]] Comparison comparison(std::size_t a, std::size_t b, Outcomes& base) const;

  const Plan& plan_;
  std::vector<std::size_t> options_;
  std::vector<bool> contends_;  ///< By place in `options_`.
  std::size_t set_size_;
  std::vector<SharedHistogram> totals_;
  std::deque<PairMonths> break_evens_;
  std::vector<std::vector<SharedHistogram>> steps_;  ///< By option.

  std::mutex mutex_;
  Sums merged_;
  std::uint64_t next_sequence_ = 0;
  std::map<std::uint64_t, Sums> waiting_;
};

}  // namespace tco
