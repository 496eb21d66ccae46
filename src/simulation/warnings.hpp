#pragma once

#include <string>
#include <vector>

#include "costs/base_case.hpp"
#include "plan/plan.hpp"
#include "simulation/result.hpp"

namespace tco {

/// What the reader, the scenario's defaults and the base case give cause for.
std::vector<Diagnostic> warnings_before_trials(const Plan& plan, const BaseCase& base);

/// What the trials add to those.
std::vector<Diagnostic> warnings_from_trials(const Result& result);

/// The usual costs of the option's kind that the scenario leaves out, and which therefore count as zero.
std::vector<std::string> costs_not_counted(const Option& option);

}  // namespace tco
