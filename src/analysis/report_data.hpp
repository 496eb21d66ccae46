#pragma once

#include "analysis/audit.hpp"
#include "analysis/flips.hpp"
#include "analysis/outlook.hpp"
#include "analysis/sensitivity.hpp"
#include "analysis/solve.hpp"
#include "analysis/sweep.hpp"
#include "findings/findings.hpp"

namespace tco {

/// Everything that a procurement report draws on. Without a feasible option it has the findings alone.
struct ReportData {
  Findings findings;
  std::vector<std::optional<AuditedPrice>> prices{};  ///< By input, as they stand on the decision's date.
  std::optional<Outlook> outlook{};
  std::optional<Sensitivity> sensitivity{};
  std::optional<Solution> flips{};
  std::optional<Flip> hinge{};               ///< What a verdict of `depends` depends on.
  std::optional<Sweep> map{};                ///< Over the two inputs that matter most.
  std::pair<double, double> place_on_map{};  ///< Of the scenario itself, in steps.

  /// Throws InputError.
  static ReportData of(Study study, const Execution& execution);
  /// The findings and the prices alone.
  static ReportData in_brief(const Study& study, const Execution& execution);
};

}  // namespace tco
