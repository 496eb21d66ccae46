#pragma once

#include <string>

#include "scenario/edit/scenario_tree.hpp"

namespace tco {

/// The text of `before`'s own file, changed no more than it takes to say what `after` does. Aliases are written out if
/// the change cannot be made otherwise. Throws TextError if the layout does not allow it.
std::string rewritten(const ScenarioTree& before, const ScenarioTree& after);

}  // namespace tco
