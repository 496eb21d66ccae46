#include "costs/tax_account.hpp"

namespace tco::inline TCO_CPU {

TaxAccount::TaxAccount(const Context& context, ItemList items, const Tax& spec)
    : context_(context),
      spec_(spec),
      expenses_item_(items.share_of_money(line::kTax, "on expenses")),
      depreciation_item_(items.share_of_money(line::kTax, "on depreciation")),
      gains_item_(items.share_of_money(line::kTax, "on gains at sale")) {
  context.ledger.keeps_books = true;
}

void TaxAccount::post(Timing timing, ItemId item, const Lanes& base, const Lanes& rate) {
  context_.ledger.post(timing, item, base, rate);
  context_.ledger.exempt(timing, base * rate);
}

void TaxAccount::close(const Lanes& discount_factor) {
  Ledger& ledger = context_.ledger;
  const std::size_t t = context_.values.t();
  if (t == 0) {
    settled_expenses_ = {};
    settled_ = {};
  }
  const Lanes& rate = context_.values[spec_.rate];
  const Lanes& gains_rate = context_.values[spec_.gains_rate];
  const Lanes expenses = ledger.expenses();
  post(Timing::exit, expenses_item_, ledger.expenses_at_exit(), -rate);
  post(Timing::exit, gains_item_, ledger.assets.gain_if_sold, gains_rate);

  const bool is_due = t > 0 && (t % 12 == 0 || t == context_.plan.scenario.months);
  const Timing timing = is_due ? Timing::dated : Timing::exit;
  post(timing, expenses_item_, expenses - settled_expenses_, -rate);
  post(timing, depreciation_item_, ledger.assets.depreciation - settled_.depreciation, -rate);
  post(timing, gains_item_, ledger.assets.gains - settled_.gains, gains_rate);
  if (!is_due) return;
  ledger.pay(Timing::dated, discount_factor);
  settled_expenses_ = expenses;
  settled_ = ledger.assets;
}

}  // namespace tco::inline TCO_CPU
