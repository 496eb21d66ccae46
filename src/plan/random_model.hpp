#pragma once

#include "random/process.hpp"
#include "scenario/model/scenario.hpp"

namespace tco {

/// Gives each value its streams, its correlations and its multipliers. Throws InputError.
RandomModel build_random_model(const Scenario& scenario);

/// Adds a warning for each correlation whose two values have nothing random in common.
void warn_of_idle_correlations(Scenario& scenario);

}  // namespace tco
