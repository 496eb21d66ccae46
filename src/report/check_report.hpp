#pragma once

#include "costs/base_case.hpp"
#include "report/report.hpp"
#include "scenario/scenario.hpp"

namespace tco {

/// What `tco check` prints: how each value was read.
Report check_report(const Plan& plan, const BaseCase& base);

}  // namespace tco
