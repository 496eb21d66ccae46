#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "costs/base_case.hpp"
#include "document/document.hpp"
#include "scenario/model/scenario.hpp"

// What `tco explain` prints: the base case's postings for some options.
namespace tco {

/// Months that are alike are shown once.
Document explain_view(const Scenario& scenario, const BaseCase& base, const std::vector<std::size_t>& options);

/// A row for each posting.
std::string explain_csv(const Scenario& scenario, const BaseCase& base, const std::vector<std::size_t>& options);

}  // namespace tco
