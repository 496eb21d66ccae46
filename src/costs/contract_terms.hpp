#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>

#include "core/calendar.hpp"
#include "core/lanes.hpp"
#include "costs/rules.hpp"

namespace tco::inline TCO_CPU {

/// Terms that run back to back from t = 0 on the supply's clock. The first runs in full; a renewal ends at the horizon
/// at the latest.
struct ContractTerms {
  std::size_t length = 1;
  std::size_t horizon = 1;

  [[nodiscard]] bool starts_at(std::size_t t) const { return t % length == 0; }

  /// The end of the term that holds the month starting at `t`.
  [[nodiscard]] std::size_t end(std::size_t t) const {
    return t < length ? length : std::min((t / length + 1) * length, horizon);
  }

  /// The months still owed by someone who walks away at `t`, after the month that ends then.
  [[nodiscard]] double months_owed(std::size_t t) const { return static_cast<double>(end(t == 0 ? 0 : t - 1) - t); }
};

/// A minimum monthly spend, if the option has one.
class MinimumSpend {
 public:
  MinimumSpend(const Context& context, ItemList& items, const std::optional<Commitment>& spec)
      : context_(context), spec_(spec), terms_{spec ? spec->term : 1, context.horizon()} {
    if (!spec) return;
    top_up_item_ = items.priced(line::kCommitment, "top-up to the minimum", "month", spec->minimum);
    exit_item_ = items.in_money(line::kCommitment, "rest of the term", "month");
  }

  TCO_INLINE void top_up(const Lanes& bill) {
    if (!spec_) return;
    minimum_ = context_.values[spec_->minimum] * kHoursPerMonth;
    context_.ledger.post(Timing::running, top_up_item_, splat(1.0), max(0.0, minimum_ - bill));
  }

  TCO_INLINE void post_exit(Timing timing) {
    if (spec_) context_.ledger.post(timing, exit_item_, splat(terms_.months_owed(context_.elapsed())), minimum_);
  }

 private:
  Lanes minimum_{};
  const Context& context_;
  const std::optional<Commitment>& spec_;
  ContractTerms terms_;
  ItemId top_up_item_;
  ItemId exit_item_;
};

}  // namespace tco::inline TCO_CPU
