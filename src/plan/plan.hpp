#pragma once

#include <vector>

#include "plan/sizing.hpp"
#include "plan/week.hpp"
#include "random/process.hpp"
#include "scenario/model/scenario.hpp"

namespace tco {

/// A scenario made ready to simulate. Each value has become a process that yields it in base units, in the scenario's
/// currency, with `/GPU` and `/user` multiplied out.
struct Plan {
  Scenario scenario;
  RandomModel model;
  Week week;
  std::vector<Sizing> sizing;  ///< By option.
  std::vector<double> season;  ///< The seasonal weight of the month that starts at each t.

  /// Throws InputError.
  static Plan of(Scenario scenario);

  /// Whether trials can differ from each other.
  [[nodiscard]] bool is_uncertain() const;
};

}  // namespace tco
