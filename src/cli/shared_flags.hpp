#pragma once

#include <vector>

#include "cli/command.hpp"
#include "scenario/scenario.hpp"

// What the commands that read a scenario share.
namespace tco {

/// `own`, then the flags that edit a scenario.
std::vector<Flag> with_scenario_flags(std::vector<Flag> own);

/// `own`, then those flags and the ones that steer a simulation.
std::vector<Flag> with_simulation_flags(std::vector<Flag> own);

/// The first operand, with the flags applied.
Scenario load_scenario(const Arguments& arguments, const Environment& environment);

std::size_t thread_count(const Arguments& arguments, const Environment& environment);

void print_warnings(const std::vector<Diagnostic>& warnings, const Environment& environment);

}  // namespace tco
