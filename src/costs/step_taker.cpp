#include "costs/step_taker.hpp"

#include <limits>

namespace tco::inline TCO_CPU {
namespace {

/// Rounding noise takes no step.
constexpr double kClearlyPast = 1 + 1e-9;

}  // namespace

StepTaker::StepTaker(const Context& context, ItemList items, std::size_t option)
    : ordered(context.plan.sourcing[option].stages.size()),
      routed(ordered.size()),
      taken_at(ordered.size() - 1),
      context_(context),
      delays_(context.plan.sourcing[option].delays) {
  for (std::size_t i = 0; i < taken_at.size(); ++i) {
    const Step& step = *steps_.emplace_back(&context.plan.scenario.options[option].mix()->steps[i]);
    cost_items_.push_back(step.cost ? items.priced(line::kSwitch, "", "step", *step.cost) : ItemId{});
    overspent_.emplace_back(step.on_spend ? context.plan.scenario.months : 0);
    if (step.on_spend) context.ledger.notes_bills = true;
  }
  routed.front() = ordered.front() = kAllLanes;
}

LaneBits StepTaker::past_limit(const ValueRule& rule) const {
  const Workload& workload = context_.plan.scenario.workload;
  Lanes seen{};
  // A limit is written as the price is, before any VAT that comes on top.
  for (const ValueId id : rule.watched) seen += context_.values[id] * (1 / (1 + context_.plan[id].vat));
  // Work that has not started has not been seen to be small.
  if (rule.item && context_.values.t() < workload.timeline_of(*rule.item).from) return 0;
  if (rule.item) seen *= context_.demand.progress_of(*rule.item);
  if (workload.users == rule.watched.front()) seen *= context_.demand.growth();
  const Lanes& limit = context_.values[rule.limit];
  return rule.is_above ? lanes_greater(seen, limit * kClearlyPast) : lanes_greater(limit, seen * kClearlyPast);
}

LaneBits StepTaker::due(std::size_t step) const {
  const Step& spec = *steps_[step];
  const std::size_t t = context_.values.t();
  if (spec.at && t >= *spec.at) return kAllLanes;
  if (spec.on_value && t > 0) return past_limit(*spec.on_value);
  if (!spec.on_spend || t < spec.on_spend->months) return 0;
  LaneBits in_each_month = kAllLanes;
  for (std::size_t before = t - spec.on_spend->months; before < t; ++before) in_each_month &= overspent_[step][before];
  return in_each_month;
}

void StepTaker::start_month() {
  if (steps_.empty()) return;
  const auto now = static_cast<double>(context_.values.t());
  if (now == 0) {
    for (std::size_t stage = 0; stage < ordered.size(); ++stage)
      routed[stage] = ordered[stage] = stage == 0 ? kAllLanes : 0;
    for (Lanes& month : taken_at) month = splat(std::numeric_limits<double>::infinity());
  }
  const auto move_on = [](std::vector<LaneBits>& stages, std::size_t step, LaneBits lanes) {
    stages[step] &= ~lanes;
    stages[step + 1] |= lanes;
  };
  for (std::size_t step = 0; step < steps_.size(); ++step) {
    if (const LaneBits waiting = routed[step] & ordered[step + 1]; waiting != 0)
      move_on(routed, step,
              waiting & lanes_greater(splat(now + 0.5), taken_at[step] + static_cast<double>(delays_[step])));
  }
  // The last first, so that a trial takes one step at most.
  for (std::size_t step = steps_.size(); step-- > 0;) {
    const LaneBits able = ordered[step] & routed[step] & context_.demand.ongoing;
    const LaneBits taken = able != 0 ? able & due(step) : 0;
    if (taken == 0) continue;
    move_on(ordered, step, taken);
    if (delays_[step] == 0) move_on(routed, step, taken);
    const Lanes ones = ones_in(taken);
    taken_at[step] = select(ones > 0.0, splat(now), taken_at[step]);
    if (const auto cost = steps_[step]->cost)
      context_.ledger.post(Timing::upfront, cost_items_[step], ones, context_.values[*cost]);
  }
}

void StepTaker::note_bill() {
  if (!context_.ledger.notes_bills) return;
  const Lanes bill = context_.ledger.running_bill();
  for (std::size_t step = 0; step < steps_.size(); ++step) {
    if (const auto& rule = steps_[step]->on_spend)
      overspent_[step][context_.values.t()] =
          ordered[step] & lanes_greater(bill, context_.values[rule->above] * (kHoursPerMonth * kClearlyPast));
  }
}

}  // namespace tco::inline TCO_CPU
