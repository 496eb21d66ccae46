#pragma once

#include "report/decision/chapters.hpp"

namespace tco {

/// An XLSX file: the totals, the assumptions, and each feasible option's ledger in the base case, with live formulas.
/// Throws std::runtime_error.
std::string decision_workbook(const Dossier& dossier, const Recipe& recipe, const Language& say);

}  // namespace tco
