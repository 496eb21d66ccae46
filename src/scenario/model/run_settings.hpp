#pragma once

#include <cstdint>
#include <optional>
#include "random/process.hpp"

namespace tco {

/// How a scenario is simulated. Its file may suggest these, and they change none of its costs.
struct RunSettings {
  std::uint64_t trials = 1;
  std::uint64_t seed = 1;
  /// If set, `trials` is a cap: the run ends once every mean is within this share, at 95 % confidence.
  std::optional<double> tolerance{};
  /// Scrambled Sobol points in place of independent draws. Means are surer, and their errors come from the sets of
  /// trials.
  bool is_stratified = false;

  [[nodiscard]] Seed source() const { return {seed, is_stratified}; }
};

}  // namespace tco
