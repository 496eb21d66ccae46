#pragma once

#include <optional>

#include "analysis/study.hpp"
#include "findings/findings.hpp"

namespace tco {

/// How to run a scenario, beyond what its study says.
struct RunOrder {
  bool wants_flips = false;
  bool wants_causes = true;      ///< Of the saving against the status quo.
  bool wants_every_pair = true;  ///< Otherwise only the break-evens of the first screen are sure to be there.
  bool is_stratified = false;
  std::optional<double> tolerance{};  ///< It runs until the means are this precise, and the study's trials are a cap.
};

struct Run {
  Result result;
  Findings findings;

  /// The command line, the page and the library all ask this. Throws InputError or WorkCancelled.
  static Run of(const Study& study, const RunOrder& order, const Execution& execution);
};

}  // namespace tco
