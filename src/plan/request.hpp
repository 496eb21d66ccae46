#pragma once

#include "plan/supply.hpp"
#include "plan/week.hpp"

namespace tco {

/// A stream's request at the start of the base case, in tokens.
struct Request {
  double fresh = 0;
  double cached = 0;
  double output = 0;
  double audio = 0;  ///< Seconds.

  static Request of(const Scenario& scenario, const Stream& stream);
  [[nodiscard]] double length() const { return fresh + cached + output; }
};

/// The streams of `work` that must each meet their latency. The workload's target is for a share of all requests, so
/// the longest prompts need not, if they are fewer than the rest of the busiest hour's.
Work held_to_latency(const Scenario& scenario, const Week& week, const Work& work);

}  // namespace tco
