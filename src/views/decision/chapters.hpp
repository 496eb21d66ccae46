#pragma once

#include "analysis/report_data.hpp"
#include "document/document.hpp"
#include "document/sheet.hpp"
#include "input/source_file.hpp"

namespace tco {

/// What reproduces a report.
struct Recipe {
  std::string version;
  std::string command;
  std::string inputs_hash;    ///< SHA-256 of `resolved_inputs_text`.
  std::vector<Source> files;  ///< The scenario, then those that it extends.
};

/// The procurement report. Its first page decides, and the rest defends.
Document decision_report(const ReportData& data, const Recipe& recipe, const Language& say);

// Its chapters, without their titles. The first, the third and the fourth need a feasible option.
Document recommendation_chapter(const ReportData& data, const Language& say);
Document options_chapter(const ReportData& data, const Language& say);
Document charts_chapter(const ReportData& data, const Language& say);
Document budget_chapter(const ReportData& data, const Language& say);
Document register_chapter(const ReportData& data, const Language& say);
Document method_chapter(const ReportData& data, const Recipe& recipe, const Language& say);

/// The totals, the assumptions, and each feasible option's ledger in the base case, with live formulas.
std::vector<Sheet> decision_workbook(const ReportData& data, const Recipe& recipe, const Language& say);

}  // namespace tco
