#pragma once

#include "analysis/best/appraiser.hpp"
#include "analysis/best/choices.hpp"

namespace tco {

struct Finalists {
  /// The best of each sort: with a purchase today and without one, each also without a step; with a rule; and the
  /// simplest.
  std::vector<Candidate> plans{};
  std::vector<std::size_t> plain{};  ///< The options that may do all the work alone, within the budget.
  std::size_t tried = 0;
};

/// Starts from promising routings and from switches between them, and improves each by small changes while any helps.
Finalists search_plans(const Choices& choices, SpeedCache& speeds, const Appraiser::Aim& aim,
                       const Execution& execution);

}  // namespace tco
