#pragma once

#include <optional>

#include "costs/base_case.hpp"

namespace tco {

/// One machine in the busiest hour of the base case. Loads are shares of a full batch.
struct BusiestHour {
  std::optional<std::string>
      stream{};  ///< The one that takes most of the machine, if there are several. The queue is its own.
  std::size_t batch = 0;
  double max_load = 0;
  double peak_load = 0;
  double chance_of_waiting = 0;
  double mean_wait = 0;
  std::vector<std::pair<double, Latency>> latencies{};  ///< By percentile. The workload's own comes last.
};

/// A job that is given in tokens, at the start of the base case.
struct JobTime {
  std::string name;
  double tokens_per_second = 0;
  double hours_a_month = 0;  ///< For all of it, on one machine.
  std::optional<double> hours_a_run{};
  std::optional<TrainingSpeed> estimate{};
};

/// Shares of the input, in the base case's worst month.
struct CacheUse {
  double asked = 0;
  double achieved = 0;
  double room = 0;  ///< The conversations that one machine holds, of the stream of which it holds fewest.

  [[nodiscard]] bool falls_short() const { return achieved < asked - 0.005; }
};

/// What sizing found for one option; nothing for an API.
struct MachineFindings {
  std::optional<Deployment> deployment{};
  std::optional<Benchmark> benchmark{};
  bool has_estimated_speeds = false;
  std::optional<Message> unmeasured{};  ///< Why those have a wider range.
  std::optional<BusiestHour> busiest_hour{};

  std::optional<CacheUse> cache{};
  std::vector<JobTime> jobs{};

  /// `used` is the option or the member whose supply it is.
  static MachineFindings of(const Plan& plan, const BaseCase& base, const BaseOption& used, const Supply& supply);
};

}  // namespace tco
