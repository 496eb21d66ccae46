#pragma once

#include "analysis/axis.hpp"
#include "analysis/ranking.hpp"

namespace tco {

struct Sweep {
  Scenario scenario;             ///< Unchanged, with the trials of each cell.
  std::vector<Axis> axes;        ///< One or two.
  std::vector<Ranking> cells{};  ///< The first axis runs fastest.

  /// Throws InputError if an axis holds a value that its key does not take, or if no cell is a valid scenario.
  static Sweep of(const Study& study, std::vector<Axis> axes, const Execution& execution);

  [[nodiscard]] const std::string& value_at(std::size_t cell, std::size_t axis) const;
  /// The scenario's own, then those that the axes give cause for.
  [[nodiscard]] std::vector<Diagnostic> warnings() const;
};

}  // namespace tco
