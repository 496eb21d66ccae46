#pragma once

#include <string>

#include "scenario/edit/scenario_tree.hpp"

namespace tco {

/// The text of `before`'s own file, changed no more than it takes to say what `after` does. Throws TextError if its
/// layout does not allow that.
std::string rewritten(const ScenarioTree& before, const ScenarioTree& after);

}  // namespace tco
