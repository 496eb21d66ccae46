#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "costs/journal.hpp"
#include "plan/plan.hpp"
#include "simulation/break_evens.hpp"

namespace tco {

enum class BreakEvenKind { first, for_good, if_sold };
inline constexpr std::size_t kBreakEvenKinds = 3;

/// In a table of months, a break-even that does not come. It ranks last.
inline constexpr double kNever = std::numeric_limits<double>::infinity();

/// Amounts closer than this share of the larger (or of 1) are tied.
inline constexpr double kTieMargin = 1e-9;

inline bool is_behind(double a, double b) {
  return a - b > kTieMargin * std::max(std::max(std::abs(a), std::abs(b)), 1.0);
}

/// What a batch of consecutive trials came to. Options are numbered among those simulated.
class Outcomes {
 public:
  /// The trials that a thread takes at once. Statistics merge in this unit, whatever the number of threads.
  static constexpr std::size_t kCapacity = 512;

  /// What is noted beside the totals.
  struct Detail {
    BreakEvens break_evens = BreakEvens::none();
    std::vector<std::size_t> cash_months{};  ///< The times at which cash is noted.
    std::size_t account_months = 0;          ///< Those of which the payments are, undiscounted.
    std::size_t steps = 0;                   ///< The most that an option has. The functions that run trials fill it in.
  };

  Outcomes(std::size_t options, const Detail& detail)
      : detail(detail),
        options_(options),
        totals_(options * kCapacity),
        machines_(options * kCapacity),
        steps_(options * detail.steps * kCapacity),
        cash_(options * detail.cash_months.size() * kCapacity),
        spending_(options * detail.account_months * kAccounts * kCapacity),
        break_evens_((detail.break_evens.any() ? options : 0) * options * kBreakEvenKinds * kCapacity) {}

  struct Absurd {
    std::size_t option;
    std::uint64_t trial;
  };

  Detail detail;
  std::size_t trials = 0;
  std::optional<Absurd> absurd;  ///< If set, the rest means nothing.

  [[nodiscard]] std::size_t options() const { return options_; }

  // Each is an array by trial.
  double* totals(std::size_t option) { return &totals_[option * kCapacity]; }
  double* most_machines(std::size_t option) { return &machines_[option * kCapacity]; }
  double* step_months(std::size_t option, std::size_t step) {
    return &steps_[(option * detail.steps + step) * kCapacity];
  }
  double* cash(std::size_t option, std::size_t i) {
    return &cash_[(option * detail.cash_months.size() + i) * kCapacity];
  }
  double* paid(std::size_t option, std::size_t month, Account account) {
    return &spending_[((option * detail.account_months + month) * kAccounts + static_cast<std::size_t>(account)) *
                      kCapacity];
  }
  double* break_evens(std::size_t a, std::size_t b, BreakEvenKind kind) {
    return &break_evens_[((a * options_ + b) * kBreakEvenKinds + static_cast<std::size_t>(kind)) * kCapacity];
  }

 private:
  std::size_t options_;
  std::vector<double> totals_;
  std::vector<double> machines_;
  std::vector<double> steps_;
  std::vector<double> cash_;
  std::vector<double> spending_;
  std::vector<double> break_evens_;
};

/// One thread's copy of the cost model, compiled for one CPU level.
class TrialRunner {
 public:
  TrialRunner() = default;
  TrialRunner(const TrialRunner&) = delete;
  TrialRunner& operator=(const TrialRunner&) = delete;
  virtual ~TrialRunner() = default;

  /// `first_trial` is a multiple of the capacity, and `trials` at most that.
  virtual void run(std::uint64_t first_trial, std::size_t trials, Outcomes& outcomes) = 0;
};

}  // namespace tco
