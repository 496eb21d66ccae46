#pragma once

#include "analysis/solve.hpp"

namespace tco {

/// Where one input turns the answer to another kind of option or, if there is one kind, to another option.
struct Flip {
  Search search;
  Crossing crossing;
  bool is_above = false;  ///< The answer turns as the input rises.

  [[nodiscard]] const std::string& winner() const { return is_above ? *crossing.above : *crossing.below; }
  [[nodiscard]] const std::string& loser() const { return is_above ? *crossing.below : *crossing.above; }
};

/// The inputs that move the gap between the best option and its rival most, the weightiest first. Without a rival they
/// are in the scenario's order.
std::vector<Search> weightiest_inputs(const Study& study, const Result& result, const Execution& execution);
/// Finds each one's crossings, and returns the nearest at which the answer turns.
std::vector<std::optional<Flip>> flips_of(std::vector<Search> searches, Study study, const Result& result,
                                          const Execution& execution);

/// At most two, in a fraction of the time of a `Solution`. The likeliest comes first: the one that is the fewest
/// standard deviations away. If the verdict is `depends`, they are of the inputs whose ranges move the gap most.
std::vector<Flip> likeliest_flips(const Study& study, const Result& result, const Execution& execution);

}  // namespace tco
