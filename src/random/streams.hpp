#pragma once

#include <array>
#include <cstdint>

#include "core/lanes.hpp"
#include "random/process.hpp"

namespace tco::inline TCO_CPU {

using FourWords = std::array<Words, 4>;

/// Philox4x32-10 (Salmon, Moraes, Dror and Shaw, 2011) in every lane.
FourWords philox(const FourWords& counter, std::uint64_t key);

/// The random numbers of one block of trials. Each is a pure function of the seed, the stream, the trial and a step.
class Streams {
 public:
  Streams(std::uint64_t seed, std::uint64_t first_trial);

  /// A standard normal in double precision.
  [[nodiscard]] Lanes normal(StreamKey key) const;

  /// Four independent standard normals in single precision.
  [[nodiscard]] std::array<Floats, 4> shocks(StreamKey key, std::size_t step) const;

  [[nodiscard]] Lanes poisson(StreamKey key, std::size_t step, const Lanes& mean) const;

  /// The logarithm of one month's jumps together.
  [[nodiscard]] Floats log_of_jumps(StreamKey key, std::size_t step, const Jumps& jumps) const;

 private:
  [[nodiscard]] FourWords words(StreamKey key, std::size_t step) const;

  Words trials_{};
  std::uint64_t seed_;
};

}  // namespace tco::inline TCO_CPU
