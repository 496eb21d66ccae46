#pragma once

#include <cstddef>
#include <vector>

#include "scenario/model/scenario.hpp"

namespace tco {

/// The part of the workload that a supply takes.
struct Work {
  enum class Live { all, none, up_to_capacity, beyond_capacity };

  Live live = Live::all;      ///< Of the streams that cannot wait. The capacity is that of `max_machines`.
  bool batch_streams = true;  ///< At a capacity, these are shared out too.
  bool jobs = true;

  [[nodiscard]] bool includes(const Stream& stream) const {
    return stream.is_batch ? batch_streams : live != Live::none;
  }
};

/// A supply starts at t = `from`, at that day's prices. At t = `until`, unless that is the horizon, it is given up:
/// its machines are sold and its terms and debts are paid.
struct ActiveMonths {
  std::size_t from = 0;
  std::size_t until = 0;
};

/// A helper is paid only for the work that it takes: its staff and own costs are left out, and so is its subscription
/// if it has prices.
enum class Duty { own, helper };

/// Some work, priced by one option's rules for some months. An option costs the sum of its supplies.
struct Supply {
  std::size_t provider = 0;  ///< The option whose rules price it.
  Duty duty = Duty::own;
  Work work;
  ActiveMonths active;
};

/// The option's own supply, then those that `overflow` and `jobs_on` name.
std::vector<Supply> supplies_of(const Scenario& scenario, std::size_t option);

}  // namespace tco
