#pragma once

#include "analysis/dossier.hpp"
#include "input/source_file.hpp"
#include "report/report.hpp"

namespace tco {

/// What reproduces a report.
struct Recipe {
  std::string version;
  std::string command;
  std::vector<Source> files;  ///< The scenario, then those that it extends.
};

/// The procurement report. Its first page decides, and the rest defends.
Report decision_report(const Dossier& dossier, const Recipe& recipe, const Language& say);

// Its chapters, without their titles. The first, the third and the fourth need a feasible option.
Report recommendation_chapter(const Dossier& dossier, const Language& say);
Report options_chapter(const Dossier& dossier, const Language& say);
Report charts_chapter(const Dossier& dossier, const Language& say);
Report budget_chapter(const Dossier& dossier, const Language& say);
Report register_chapter(const Dossier& dossier, const Language& say);
Report method_chapter(const Dossier& dossier, const Recipe& recipe, const Language& say);

/// SHA-256 of every input as it was resolved.
std::string hash_of_inputs(const Result& result);

}  // namespace tco
