#pragma once

#include <vector>

#include "costs/rules.hpp"

namespace tco::inline TCO_CPU {

/// The loans or the leases of one option: a contract for each purchase, on the terms of its day.
class Contracts {
 public:
  Contracts(const Context& context, ItemList& items, const Financing& spec);

  void forget() { contracts_.clear(); }
  /// For `count` machines that are priced at `bill` together.
  void sign(const Lanes& count, const Lanes& bill);
  /// Posts the payments at the end of a period, and those at its start.
  void post_dated();
  void post_in_advance();
  /// Posts what is still owed.
  void post_exit(Timing timing);

 private:
  struct Contract {
    Lanes payment;   ///< A lease's is in its own currency.
    Lanes debt;      ///< Of a loan, after the latest payment.
    Lanes interest;  ///< For a period.
    std::size_t signed_at;
  };

  /// Of a lease, now.
  [[nodiscard]] Lanes exchange_rate() const;
  void pay_loan(Contract& loan);

  std::vector<Contract> contracts_;
  const Context& context_;
  const Financing& spec_;
  ItemId payment_item_;
  ItemId borrowed_item_;
  ItemId interest_item_;
  ItemId owed_item_;
};

}  // namespace tco::inline TCO_CPU
