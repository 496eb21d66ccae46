#pragma once

#include <cstddef>
#include <mutex>

#include "simulation/histogram.hpp"
#include "simulation/outcomes.hpp"

namespace tco {

/// The months in which one option breaks even against another. Mostly two or all three kinds of break-even are the
/// same, and are then counted once. Threads may add at once.
class PairMonths {
 public:
  /// The more options there are, the wider the buckets.
  explicit PairMonths(std::size_t options);

  /// Each is an array by trial, of one batch at most.
  void add(const double* first, const double* for_good, const double* if_sold, std::size_t trials);
  [[nodiscard]] Histogram of(BreakEvenKind kind) const;

 private:
  /// The months for good.
  struct ForGood {
    Histogram lasting;  ///< These are first months too.
    Histogram after_relapse;
  };

  std::size_t options_;
  std::mutex mutex_;
  Histogram before_relapse_;
  ForGood sold_or_not_;  ///< Of the batches in which selling changes no month.
  ForGood unless_sold_;
  Histogram if_sold_;
};

}  // namespace tco
