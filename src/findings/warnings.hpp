#pragma once

#include <vector>

#include "findings/verdict.hpp"
#include "plan/plan.hpp"

namespace tco {

/// What the reader, the scenario's defaults and the base case give cause for.
std::vector<Diagnostic> warnings_before_trials(const Plan& plan, const BaseCase& base);

/// What the trials add to those: about each option, and about their order and break-evens.
std::vector<Diagnostic> warnings_of_options_in_trials(const Result& result);
std::vector<Diagnostic> warnings_of_ranking(const Result& result, const Verdict& verdict);

/// For values that are valid, but far likelier a slip of the unit than meant.
std::vector<Diagnostic> slip_warnings(const Plan& plan);
/// For what a supply's streams leave unchecked, or ask of it in vain.
std::vector<Diagnostic> stream_warnings(const Plan& plan, const Supply& supply);

/// For what flatters an option that takes steps, or whose work may end early.
std::vector<Diagnostic> timing_warnings(const Plan& plan, std::size_t option);

}  // namespace tco
