#include "costs/option_model.hpp"

namespace tco::inline TCO_CPU {

OptionModel::OptionModel(const Plan& plan, const Sampler& values, const Demand& demand, std::size_t option,
                         bool keeps_postings)
    : ledger_(values, plan.scenario.months, keeps_postings ? &journal_ : nullptr),
      context_{plan, values, demand, ledger_} {
  const ItemList items(plan.scenario, journal_.items);
  for (const Supply& supply : plan.supplies[option])
    supplies_.push_back(std::make_unique<SupplyModel>(context_, items, supply));
  if (const auto& tax = plan.scenario.tax) tax_ = std::make_unique<TaxAccount>(context_, items, *tax);
}

void OptionModel::start_month(const Lanes& discount_factor) {
  if (context_.values.t() == 0) ledger_.start();
  for (const auto& supply : supplies_) supply->post_use(overflow_);
  for (const auto& supply : supplies_) supply->post_overheads();
  ledger_.pay(Timing::upfront, discount_factor);
}

void OptionModel::close(const Lanes& discount_factor) {
  ledger_.pay(context_.values.t() > 0 ? Timing::running : Timing::forgone, discount_factor);
  for (const auto& supply : supplies_) supply->post_dated();
  ledger_.pay(Timing::dated, discount_factor);
  for (const auto& supply : supplies_) supply->post_exit_value();
  if (tax_) tax_->close(discount_factor);
  ledger_.close(discount_factor);
}

Lanes OptionModel::most_needed_anywhere() const {
  Lanes most = own_supply().most_needed;
  for (const auto& supply : supplies_) most = max(supply->most_needed, most);
  return most;
}

}  // namespace tco::inline TCO_CPU
