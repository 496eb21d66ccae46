#pragma once

#include <cstddef>
#include <vector>

#include "core/lanes.hpp"
#include "costs/contracts.hpp"
#include "costs/rules.hpp"

namespace tco::inline TCO_CPU {

/// The machines that an option owns: it buys them, retires them, and knows what they are worth.
class Fleet {
 public:
  Fleet(const Context& context, ItemList& items, const OnPrem& spec);

  /// Sells the machines that have reached their lifetime, and buys up to `needed`.
  void start_month(const Lanes& needed);

  /// Posts the payments of loans and leases that fall due now.
  void post_dated();
  /// Posts what the machines would fetch now, and what is still owed on them.
  void post_worth(Timing timing);

  /// The machines whose age is at least `months`.
  [[nodiscard]] Lanes aged(std::size_t months) const;

  Lanes owned{};
  Lanes paid{};  ///< For the machines in service.

 private:
  /// The machines bought at one `t`. In some lanes there may be none.
  struct Cohort {
    Lanes count;
    Lanes paid;
    Lanes valued;  ///< The price that its worth is a share of. It differs from `paid` for machines already owned.
    long bought_at;
  };

  /// The clock by which machines age. It stands at their arrival while they are on order. A lease runs from the order.
  [[nodiscard]] long now() const {
    return static_cast<long>(std::max(context_.values.t(), spec_.is_leased() ? 0 : context_.arrival));
  }
  [[nodiscard]] Lanes price_now() const;
  void keep(const AlreadyOwned& machines);
  void retire();
  void keep_books(Timing of_sale);
  [[nodiscard]] Lanes book_value(const Cohort& cohort) const;
  void buy(const Lanes& count);
  void read_resale_terms();
  void recount();

  /// The share of its price that a machine of this age fetches.
  [[nodiscard]] Lanes fetches(long age) const;

  Lanes first_price_{};
  Lanes initial_{};
  Lanes log_monthly_retention_{};
  Lanes monthly_retention_{};
  Lanes worth_{};  ///< At `valued_at_`; used with `resale` only.
  Lanes valued_{};
  Lanes valued_times_end_of_life_{};
  Lanes book_value_{};  ///< Of the machines in service, when the books were last kept.
  const Context& context_;
  const OnPrem& spec_;
  std::vector<Cohort> cohorts_;  ///< Oldest first.
  std::unique_ptr<Contracts> contracts_;
  long valued_at_ = 0;
  bool resale_moves_ = false;
  bool resale_is_money_ = false;
  std::vector<ItemId> purchase_items_;
  ItemId retirement_item_;
  ItemId worth_item_;
  ItemId kept_item_;
};

}  // namespace tco::inline TCO_CPU
