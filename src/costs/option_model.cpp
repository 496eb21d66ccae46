#include "costs/option_model.hpp"

#include <utility>

#include "core/lane_math.hpp"

namespace tco::inline TCO_CPU {
namespace {

std::unique_ptr<Rules> make_rules(const Context& context, const ItemList& items, const Option& option, Duty duty) {
  if (const Cloud* cloud = option.cloud()) return make_cloud_rules(context, items, *cloud);
  if (const Api* api = option.api()) return make_api_rules(context, items, *api, duty);
  return make_on_prem_rules(context, items, option);
}

}  // namespace

OptionModel::OptionModel(const Plan& plan, const Sampler& values, const Demand& demand, const Option& option,
                         bool keeps_postings)
    : ledger_(values, plan.scenario.months, keeps_postings ? &journal_ : nullptr),
      context_{plan, values, demand, ledger_},
      option_(option),
      rules_(make_rules(context_, ItemList(plan.scenario, journal_.items), option, Duty::own)),
      overheads_(context_, ItemList(plan.scenario, journal_.items), option) {
  const bool sends_jobs = option.jobs_on && plan.scenario.has_jobs();
  const bool sends_both_to_one = sends_jobs && option.overflow == option.jobs_on;
  own_work_.jobs = !sends_jobs;
  if (option.overflow) {
    own_work_.share.resize(plan.week.levels.size());
    add_helper(*option.overflow, {true, false, sends_both_to_one, own_work_.share});
    full_load_ = std::make_unique<MachineLoad>(context_, *option.machines());
  }
  if (sends_jobs && !sends_both_to_one) add_helper(*option.jobs_on, {false, false, true});
  if (const auto& tax = plan.scenario.tax)
    tax_ = std::make_unique<TaxAccount>(context_, ItemList(plan.scenario, journal_.items), *tax);
}

void OptionModel::add_helper(std::size_t option, Work work) {
  const Option& helper = context_.plan.scenario.options[option];
  const ItemList items = ItemList(context_.plan.scenario, journal_.items).on_behalf(helper);
  helpers_.push_back({make_rules(context_, items, helper, Duty::helper), std::move(work)});
}

void OptionModel::split_overflow() {
  Usage unused;
  full_load_->measure(all_work_, unused);
  const Machines& machines = *option_.machines();
  const Lanes capacity =
      context_.values[machines.max_load] *
      context_.plan.sizing[static_cast<std::size_t>(&option_ - context_.plan.scenario.options.data())]
          .max_machines.value_or(1);
  for (std::size_t i = 0; i < own_work_.share.size(); ++i) {
    const Lanes load = full_load_->load(i);
    own_work_.share[i] = select(load > capacity, capacity / load, splat(1.0));
    helpers_.front().work.share[i] = 1.0 - own_work_.share[i];
  }
}

void OptionModel::start_month(const Lanes& discount_factor) {
  if (context_.values.t() == 0) {
    ledger_.start();
    most_needed = most_needed_by_helpers_ = Lanes{};
  }
  if (full_load_) split_overflow();
  rules_->run_month(own_work_);
  most_needed = max(most_needed, rules_->usage.needed);

  for (Helper& helper : helpers_) {
    helper.rules->run_month(helper.work);
    most_needed_by_helpers_ = max(most_needed_by_helpers_, helper.rules->usage.needed);
  }
  overheads_.run_month(own_work_, rules_->usage);
  ledger_.pay(Timing::upfront, discount_factor);
}

void OptionModel::close(const Lanes& discount_factor) {
  ledger_.pay(context_.values.t() > 0 ? Timing::running : Timing::forgone, discount_factor);
  rules_->post_dated();
  overheads_.post_dated();
  ledger_.pay(Timing::dated, discount_factor);
  rules_->post_exit();
  for (Helper& helper : helpers_) helper.rules->post_exit();
  if (tax_) tax_->close(discount_factor);
  ledger_.close(discount_factor);
}

}  // namespace tco::inline TCO_CPU
