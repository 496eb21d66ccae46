#include "costs/supply_model.hpp"
#include "core/ranges.hpp"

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
  const bool is_shared_out = work_.live == Work::Live::up_to_capacity || work_.live == Work::Live::beyond_capacity;
  work_.shares_batch = is_shared_out && contains(context.plan.week.shape_of_stream, std::nullopt);
}

void SupplyModel::keep_what_fits(Overflow& overflow) {
  MonthOfWork all_traffic;
  all_traffic.jobs = false;
  Usage unused;
  full_load_->measure(all_traffic, unused);
  const double machines = context_.plan.sizing[provider_].max_machines.value_or(1);
  const Lanes capacity = context_.values[context_.plan.scenario.options[provider_].machines()->max_load] * machines;
  Lanes busy_hours = work_.jobs ? full_load_->hours_of_jobs() : Lanes{};
  overflow.live.resize(work_.share.size());
  for (std::size_t i = 0; i < work_.share.size(); ++i) {
    const Lanes load = full_load_->load(i);
    work_.share[i] = select(load > capacity, capacity / load, splat(1.0));
    overflow.live[i] = 1.0 - work_.share[i];
    busy_hours += min(load, capacity) * context_.plan.week.levels[i].hours;
  }
  if (!work_.shares_batch) return;
  const Lanes& batch_hours = full_load_->job_hours;
  const Lanes free_hours = max(0.0, machines * kHoursPerMonth - busy_hours);
  work_.batch_share = select(batch_hours > free_hours, free_hours / batch_hours, splat(1.0));
  overflow.batch = 1.0 - work_.batch_share;
}

void SupplyModel::post_use(Overflow& overflow) {
  if (context_.values.t() == 0) most_needed = Lanes{};
  if (!serves_month_from(context_.values.t())) {
    rules_->usage = {};
    return;
  }
  if (work_.live == Work::Live::up_to_capacity) keep_what_fits(overflow);
  if (work_.live == Work::Live::beyond_capacity) {
    work_.share = overflow.live;
    work_.batch_share = overflow.batch;
  }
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
