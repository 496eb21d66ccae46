#include "costs/supply_model.hpp"

namespace tco::inline TCO_CPU {

SupplyModel::SupplyModel(const Context& context, ItemList items, const Supply& supply)
    : context_(context), provider_(supply.provider), active_(supply.active), work_{supply.work} {
  context_.start = active_.from;
  const Option& option = context.plan.scenario.options[provider_];
  if (supply.duty == Duty::helper) items = items.on_behalf(option);
  if (const OnPrem* owned = option.on_prem()) rules_ = make_on_prem_rules(context_, items, *owned, provider_);
  if (const Cloud* cloud = option.cloud()) rules_ = make_cloud_rules(context_, items, *cloud);
  if (const Api* api = option.api()) rules_ = make_api_rules(context_, items, *api, supply.duty);
  if (supply.duty == Duty::own) overheads_ = std::make_unique<Overheads>(context_, items, option);
  if (work_.live == Work::Live::up_to_capacity) {
    full_load_ = std::make_unique<MachineLoad>(context_, *option.machines());
    work_.share.resize(context.plan.week.levels.size());
  }
}

void SupplyModel::keep_what_fits(std::vector<Lanes>& overflow) {
  const MonthOfWork all_work;
  Usage unused;
  full_load_->measure(all_work, unused);
  const Lanes& max_load = context_.values[context_.plan.scenario.options[provider_].machines()->max_load];
  const Lanes capacity = max_load * context_.plan.sizing[provider_].max_machines.value_or(1);
  overflow.resize(work_.share.size());
  for (std::size_t i = 0; i < overflow.size(); ++i) {
    const Lanes load = full_load_->load(i);
    work_.share[i] = select(load > capacity, capacity / load, splat(1.0));
    overflow[i] = 1.0 - work_.share[i];
  }
}

void SupplyModel::post_use(std::vector<Lanes>& overflow) {
  if (context_.values.t() == 0) most_needed = Lanes{};
  if (!serves_month_from(context_.values.t())) {
    rules_->usage = {};
    return;
  }
  if (work_.live == Work::Live::up_to_capacity) keep_what_fits(overflow);
  if (work_.live == Work::Live::beyond_capacity) work_.share = overflow;
  rules_->run_month(work_);
  most_needed = max(most_needed, rules_->usage.needed);
}

void SupplyModel::post_overheads() {
  if (overheads_ && serves_month_from(context_.values.t())) overheads_->run_month(work_, rules_->usage);
}

void SupplyModel::post_dated() {
  const std::size_t t = context_.values.t();
  if (t < active_.from || t > active_.until) return;
  if (t > active_.from) rules_->post_dated();
  if (overheads_) overheads_->post_dated();
  if (is_given_up_at(t)) rules_->post_exit(Timing::dated);
}

void SupplyModel::post_exit_value() {
  const std::size_t t = context_.values.t();
  const std::size_t latest_month = t == 0 ? 0 : t - 1;
  if (serves_month_from(latest_month) && !is_given_up_at(t)) rules_->post_exit(Timing::exit);
}

}  // namespace tco::inline TCO_CPU
