#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/lanes.hpp"
#include "random/process.hpp"

namespace tco::inline TCO_CPU {

using FourWords = std::array<Words, 4>;

/// Philox4x32-7 (Salmon, Moraes, Dror and Shaw, 2011) in every lane: the fewest rounds that pass all their tests.
FourWords philox(const FourWords& counter, std::uint64_t key);

/// The random numbers of one block of trials. Each is a pure function of the seed, the stream, the trial and a step.
class Streams {
 public:
  static constexpr std::size_t kShocks = 8;

  Streams(Seed seed, std::uint64_t first_trial);

  /// A standard normal in double precision.
  [[nodiscard]] Lanes normal(StreamKey key) const;

  /// `kShocks` independent standard normals in single precision.
  void shocks(StreamKey key, std::size_t step, Floats* into) const;
  /// Four more, for the coarse shape of a stratified path.
  [[nodiscard]] std::array<Floats, 4> outline(StreamKey key) const;

  [[nodiscard]] Lanes poisson(StreamKey key, std::size_t step, const Lanes& mean) const;

  /// Adds the base-2 logarithm of each jump to its month, from 0.
  void add_jumps(StreamKey key, const Jumps& jumps, std::span<Floats> by_month) const;

 private:
  [[nodiscard]] FourWords words(StreamKey key, std::size_t step) const;

  /// Those of step 0 or, if stratified, the first `count` coordinates of a scrambled Sobol point.
  [[nodiscard]] FourWords leading_words(StreamKey key, std::size_t count) const;
  [[nodiscard]] FourWords random_words(const Words& trials, StreamKey key, std::size_t step) const;

  Words trials_{};
  Seed seed_;
};

}  // namespace tco::inline TCO_CPU
