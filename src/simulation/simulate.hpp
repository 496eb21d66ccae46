#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "plan/plan.hpp"
#include "simulation/cpu_level.hpp"
#include "simulation/summary.hpp"

namespace tco {

/// How a simulation is carried out. Nothing here changes its result.
struct Execution {
  std::size_t threads = 1;
  std::optional<CpuLevel> cpu_level{};  ///< The fastest if absent.

  /// Called often, on the calling thread, with the share that is done.
  std::function<void(double)> on_progress{};

  /// For one of `count` equal pieces of work, so that progress runs through them all once.
  [[nodiscard]] Execution part(std::size_t index, std::size_t count) const;
};

/// Runs the scenario's trials for the given options. Throws InputError if a result is absurd.
Summary simulate(const Plan& plan, const std::vector<std::size_t>& options, const Execution& execution);

}  // namespace tco
