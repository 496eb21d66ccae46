#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "core/lanes.hpp"
#include "costs/journal.hpp"
#include "random/sampler.hpp"

namespace tco::inline TCO_CPU {

/// One option's money in a block of trials. Rules post undiscounted; the ledger discounts and sums.
class Ledger {
 public:
  /// With a journal, it also keeps the first lane's postings there.
  Ledger(const Sampler& values, std::size_t months, Journal* journal);

  void start();

  /// `price` is in the scenario's currency.
  TCO_INLINE void post(Timing timing, ItemId item, const Lanes& quantity, const Lanes& price) {
    open_[static_cast<std::size_t>(timing)] += quantity * price;
    if (journal_ != nullptr) record(timing, item, quantity[0], price[0]);
  }

  /// Posts `amount`, which the journal shows as a share of `whole`.
  TCO_INLINE void post_share(Timing timing, ItemId item, const Lanes& whole, const Lanes& amount) {
    open_[static_cast<std::size_t>(timing)] += amount;
    if (journal_ != nullptr && whole[0] != 0) record(timing, item, whole[0], amount[0] / whole[0]);
  }

  /// Pays what was posted with this timing since it was last paid.
  TCO_INLINE void pay(Timing timing, const Lanes& discount_factor) { paid_ += take(timing) * discount_factor; }

  /// Notes the cash and the position at the sampler's `t`.
  TCO_INLINE void close(const Lanes& discount_factor) {
    cash_[values_.t()] = paid_;
    position_[values_.t()] = paid_ + take(Timing::exit) * discount_factor;
  }

  /// Present values, by `t`.
  [[nodiscard]] const std::vector<Lanes>& cash() const { return cash_; }
  [[nodiscard]] const std::vector<Lanes>& position() const { return position_; }

 private:
  TCO_INLINE Lanes take(Timing timing) {
    const Lanes amount = open_[static_cast<std::size_t>(timing)];
    open_[static_cast<std::size_t>(timing)] = Lanes{};
    return amount;
  }
  void record(Timing timing, ItemId item, double quantity, double price);

  std::array<Lanes, 4> open_{};
  Lanes paid_{};
  const Sampler& values_;
  Journal* journal_;
  std::vector<Lanes> cash_;
  std::vector<Lanes> position_;
};

}  // namespace tco::inline TCO_CPU
