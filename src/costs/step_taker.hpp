#pragma once

#include <vector>

#include "costs/rules.hpp"

namespace tco::inline TCO_CPU {

/// The stage that each trial of one option is in. A trial takes a step by what it has seen so far, and no more.
class StepTaker {
 public:
  StepTaker(const Context& context, ItemList items, std::size_t option);

  /// Takes the steps that are due now, and posts their costs.
  void start_month();
  /// Call once the month's running costs are posted.
  void note_bill();

  /// By stage, the trials that have taken its step, and those whose work goes by its routes. They differ while the new
  /// machines are on order.
  std::vector<LaneBits> ordered;
  std::vector<LaneBits> routed;
  std::vector<Lanes> taken_at;  ///< By step; infinite where it has not been taken.

 private:
  [[nodiscard]] LaneBits due(std::size_t step) const;
  [[nodiscard]] LaneBits past_limit(const ValueRule& rule) const;

  const Context& context_;
  const std::vector<std::size_t>& delays_;
  std::vector<const Step*> steps_;
  std::vector<ItemId> cost_items_;                ///< By step.
  std::vector<std::vector<LaneBits>> overspent_;  ///< By step, then by the `t` at which the month started.
};

}  // namespace tco::inline TCO_CPU
