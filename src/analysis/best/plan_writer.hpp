#pragma once

#include <string>
#include <vector>

#include "analysis/best/candidate.hpp"
#include "scenario/edit/scenario_tree.hpp"

namespace tco {

/// Adds the candidates to the scenario's tree as ordinary options, and returns the name of each. A limited fleet
/// becomes a part that is `like` its option, so that their quotes move as one.
std::vector<std::string> add_plans(ScenarioTree& tree, const Scenario& scenario,
                                   const std::vector<Candidate>& candidates);

}  // namespace tco
