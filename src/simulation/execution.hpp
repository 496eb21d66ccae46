#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "simulation/cpu_level.hpp"

namespace tco {

/// How work is carried out. Nothing here changes its result.
struct Execution {
  std::size_t threads = 1;
  std::optional<CpuLevel> cpu_level{};  ///< The fastest if absent.
  /// Called often, on the calling thread, with the share that is done.
  std::function<void(double)> on_progress{};

  /// For `length` of `count` equal pieces of work, so that progress runs through them all once.
  [[nodiscard]] Execution part(std::size_t index, std::size_t count, std::size_t length = 1) const;

  using Worker = std::function<void(std::uint64_t)>;
  /// Does tasks 0 to `count` − 1, each thread with a worker of its own. Of the tasks that throw, the earliest one's
  /// exception is passed on, so that errors do not depend on threads.
  void parallel_for(std::uint64_t count, const std::function<Worker()>& make_worker) const;
};

}  // namespace tco
