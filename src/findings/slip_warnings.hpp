#pragma once

#include <vector>

#include "plan/plan.hpp"

namespace tco {

/// For values that are valid, but far likelier a slip of the unit than meant.
std::vector<Diagnostic> slip_warnings(const Plan& plan, const OnPrem& owned);

}  // namespace tco
