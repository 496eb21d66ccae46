#pragma once

#include <vector>

#include "plan/sizing.hpp"
#include "plan/supply.hpp"
#include "plan/week.hpp"
#include "random/process.hpp"
#include "scenario/model/scenario.hpp"

namespace tco {

/// A scenario made ready to simulate.
struct Plan {
  Scenario scenario;          ///< As it was read.
  std::vector<Value> values;  ///< The scenario's, with the estimates and limits that sizing gives.
  /// Each value as a process that yields it in base units, in the scenario's currency, with `/GPU` and `/user`
  /// multiplied out.
  RandomModel model;
  Week week;
  std::vector<std::vector<Supply>> supplies;  ///< By option.
  std::vector<Sizing> sizing;                 ///< By option.
  std::vector<double> season;                 ///< The seasonal weight of the month that starts at each t.
  std::vector<Diagnostic> warnings;           ///< Those of reading, then those of planning.

  /// Throws InputError.
  static Plan of(Scenario scenario);

  const Value& operator[](ValueId id) const { return values[id.index]; }
  /// What the option does not send to a helper.
  [[nodiscard]] const Work& own_work(std::size_t option) const { return supplies[option].front().work; }

  /// Whether trials can differ from each other.
  [[nodiscard]] bool is_uncertain() const;
};

}  // namespace tco
