#pragma once

#include "document/sheet.hpp"
#include "views/decision/chapters.hpp"

namespace tco {

/// The totals, the assumptions, and each feasible option's ledger in the base case, with live formulas.
std::vector<Sheet> decision_workbook(const ReportData& data, const Recipe& recipe, const Language& say);

}  // namespace tco
