#pragma once

#include "costs/rules.hpp"

namespace tco::inline TCO_CPU {

/// What one option does to the tax on profit. It is settled every twelve months and at the horizon; a loss is refunded.
class TaxAccount {
 public:
  TaxAccount(const Context& context, ItemList items, const Tax& spec);

  /// Call at each `t`, once all that falls due is paid and the exit is posted.
  void close(const Lanes& discount_factor);

 private:
  void post(Timing timing, ItemId item, const Lanes& base, const Lanes& rate);
  void post_unsettled(Timing timing, const Lanes& expenses);

  Lanes settled_expenses_{};
  Ledger::Assets settled_{};
  const Context& context_;
  const Tax& spec_;
  ItemId expenses_item_;
  ItemId depreciation_item_;
  ItemId gains_item_;
};

}  // namespace tco::inline TCO_CPU
