#pragma once

#include <vector>

#include "scenario/model/scenario.hpp"

namespace tco {

/// For values that are valid, but far likelier a slip of the unit than meant.
std::vector<Diagnostic> slip_warnings(const Scenario& scenario, const OnPrem& owned);

}  // namespace tco
