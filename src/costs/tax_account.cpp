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
  const Lanes expenses = ledger.expenses();
  post(Timing::exit, expenses_item_, ledger.expenses_at_exit(), -context_.values[spec_.rate]);
  post(Timing::exit, gains_item_, ledger.assets.gain_if_sold, context_.values[spec_.gains_rate]);

  if (t > 0 && (t % 12 == 0 || t == context_.plan.scenario.months)) {
    post_unsettled(Timing::dated, expenses);
    settled_expenses_ = expenses;
    settled_ = ledger.assets;
  } else if (context_.plan.scenario.workload.until) {
    // A trial whose work ends now settles now, and nothing of it counts afterwards.
    const Lanes going_on = select(context_.demand.end > static_cast<double>(t), splat(1.0), Lanes{});
    const Lanes ending = 1.0 - going_on;
    ledger.restrict_to(&ending);
    post_unsettled(Timing::dated, expenses);
    ledger.restrict_to(&going_on);
    post_unsettled(Timing::exit, expenses);
    ledger.restrict_to(nullptr);
  } else {
    post_unsettled(Timing::exit, expenses);
  }
  ledger.pay(Timing::dated, discount_factor);
}

void TaxAccount::post_unsettled(Timing timing, const Lanes& expenses) {
  const Ledger::Assets& assets = context_.ledger.assets;
  const Lanes relief = -context_.values[spec_.rate];
  post(timing, expenses_item_, expenses - settled_expenses_, relief);
  post(timing, depreciation_item_, assets.depreciation - settled_.depreciation, relief);
  post(timing, gains_item_, assets.gains - settled_.gains, context_.values[spec_.gains_rate]);
}

}  // namespace tco::inline TCO_CPU
