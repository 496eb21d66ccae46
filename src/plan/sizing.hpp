#pragma once

#include <optional>
#include <vector>

#include "plan/week.hpp"
#include "scenario/model/scenario.hpp"
#include "sizing/queue.hpp"

namespace tco {

/// What is known of an option before any cost is.
struct Sizing {
  std::optional<Message> why_infeasible;  ///< With the nearest cure.
  std::optional<Deployment> deployment;   ///< With its context decided.
  std::optional<double> max_machines;     ///< The written limit, or a lower one from `max_power`.
  std::optional<Queue> queue;             ///< Of one replica, if it is sized or has a latency to meet.
  double share_of_full_batch = 1;         ///< The queue's highest rate, over that which `throughput` gives.
  std::optional<Message> unmeasured;      ///< Why its estimates have a wider range.
  bool is_bound_by_power = false;         ///< `max_power` has set `max_machines`.
};

/// Holds each option to the workload's requirements. `values` start as the scenario's, and gain estimates and limits.
std::vector<Sizing> size_options(const Scenario& scenario, const Week& week, std::vector<Value>& values,
                                 std::vector<Diagnostic>& warnings);

}  // namespace tco
