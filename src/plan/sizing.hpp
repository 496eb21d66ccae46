#pragma once

#include <optional>
#include <string>
#include <vector>

#include "plan/week.hpp"
#include "scenario/model/scenario.hpp"
#include "sizing/queue.hpp"

namespace tco {

/// What is known of an option before any cost is.
struct Sizing {
  std::optional<Message> why_infeasible;  ///< With the nearest cure.
  std::optional<Queue> queue;             ///< Of one replica, if it is sized or has a latency to meet.
  double share_of_full_batch = 1;         ///< The queue's highest rate, over that which `throughput` gives.
  std::optional<Message> unmeasured;      ///< Why its estimates have a wider range.
  bool is_bound_by_power = false;         ///< `max_power` has set its `max_machines`.
};

/// Fills in the scenario's estimates and limits, and holds each option to the workload's requirements. Doing it again
/// changes nothing.
std::vector<Sizing> size_options(Scenario& scenario, const Week& week);

}  // namespace tco
