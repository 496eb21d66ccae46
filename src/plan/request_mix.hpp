#pragma once

#include <string>

#include "plan/week.hpp"
#include "scenario/model/scenario.hpp"

namespace tco {

/// The requests of the busiest hour at the start of the base case, or those of the `batch` streams if there are no
/// others. Lengths are in tokens.
struct RequestMix {
  struct Lengths {
    double fresh = 0;
    double cached = 0;
    double output = 0;
  };

  Lengths mean;
  Lengths at_percentile;  ///< Of the stream in which the latency target's percentile of prompts falls.
  bool is_live = false;
  double longest = 0;  ///< Input and output together, in any stream.
  std::string longest_stream;

  static RequestMix of(const Scenario& scenario, const Week& week);
};

}  // namespace tco
