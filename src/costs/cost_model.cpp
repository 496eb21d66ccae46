#include "costs/cost_model.hpp"

#include <bit>

#include "core/lane_math.hpp"
#include "core/limits.hpp"

namespace tco::inline TCO_CPU {

CostModel::CostModel(const Plan& plan, const std::vector<std::size_t>& options, std::optional<Seed> seed)
    : values_(plan.model, plan.values_for(options), plan.scenario.months, seed),
      demand_(plan, values_),
      factor_in_use_(plan.scenario.workload.until ? ending_factor_ : discount_factor_),
      plan_(plan) {
  for (const std::size_t index : options)
    options_.push_back(std::make_unique<OptionModel>(plan, values_, demand_, index, !seed));
}

Lanes CostModel::discount_unless_ended_before(std::size_t t) const {
  return select(demand_.end < static_cast<double>(t), Lanes{}, discount_factor_);
}

void CostModel::start_month() {
  demand_.update();
  if (plan_.scenario.workload.until) ending_factor_ = discount_unless_ended_before(values_.t() + 1);
  for (const auto& option : running_) option->start_month(factor_in_use_);
}

void CostModel::keep_accounts() {
  for (const auto& option : options_) option->keep_accounts();
}

void CostModel::close() {
  if (plan_.scenario.workload.until) ending_factor_ = discount_unless_ended_before(values_.t());
  for (const auto& option : running_) option->close(factor_in_use_);
}

void CostModel::run(std::uint64_t first_trial) {
  values_.start(first_trial);
  demand_.forget();
  for (const auto& option : options_) {
    running_ = {&option, 1};
    start_again();
    while (next_month()) {
    }
  }
}

void CostModel::start(std::uint64_t first_trial) {
  values_.start(first_trial);
  demand_.forget();
  running_ = options_;
  start_again();
}

void CostModel::start_again() {
  values_.rewind();
  discount_factor_ = splat(1.0);
  monthly_discount_ = 1.0 / values_[plan_.scenario.discount_rate];
  start_month();
  close();
}

bool CostModel::next_month() {
  values_.advance();
  discount_factor_ *= monthly_discount_;
  close();
  if (values_.t() == plan_.scenario.months) return false;
  start_month();
  return true;
}

std::optional<std::size_t> CostModel::first_absurd_lane(std::size_t i) const {
  constexpr double kLargestTotal = 1e140;  // Sums of its squares stay finite.
  const LaneBits sound = lanes_greater(splat(kLargestTotal), abs(option(i).ledger().position().back())) &
                         lanes_greater(splat(limits::kMachines + 1), option(i).most_needed_anywhere());
  const auto lane = static_cast<std::size_t>(std::countr_one(sound));
  return lane < kLanes ? std::optional(lane) : std::nullopt;
}

}  // namespace tco::inline TCO_CPU
