#pragma once

#include <cstdint>
#include <optional>

namespace tco {

/// How a scenario is simulated. Its file may suggest these, and they change none of its costs.
struct RunSettings {
  std::uint64_t trials = 1;
  std::uint64_t seed = 1;
  /// If set, `trials` is a cap: the run ends once every mean is within this share, at 95 % confidence.
  std::optional<double> tolerance{};
};

}  // namespace tco
