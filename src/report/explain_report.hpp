#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "costs/base_case.hpp"
#include "report/report.hpp"
#include "scenario/scenario.hpp"

// What `tco explain` prints: the base case's postings for some options.
namespace tco {

/// Months that are alike are shown once.
Report explain_report(const Scenario& scenario, const BaseCase& base, const std::vector<std::size_t>& options);

/// A row for each posting.
std::string explain_csv(const Scenario& scenario, const BaseCase& base, const std::vector<std::size_t>& options);

}  // namespace tco
