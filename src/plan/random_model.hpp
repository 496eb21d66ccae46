#pragma once

#include "random/process.hpp"
#include "scenario/model/scenario.hpp"

namespace tco {

/// Gives each value its streams, its correlations and its multipliers. Throws InputError.
RandomModel build_random_model(const Scenario& scenario, const std::vector<Value>& values);

/// A warning for each correlation whose two values have nothing random in common.
std::vector<Diagnostic> idle_correlations(const Scenario& scenario, const std::vector<Value>& values);

}  // namespace tco
