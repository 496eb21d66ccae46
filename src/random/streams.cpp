#include "random/streams.hpp"

#include <bit>
#include <numbers>

#include "core/lane_math.hpp"
#include "random/distribution.hpp"

namespace tco::inline TCO_CPU {
namespace {

/// Philox on the even lanes; the odd ones come out as rubbish.
TCO_INLINE FourWords philox_on_even_lanes(FourWords x, std::uint64_t key) {
  auto key0 = static_cast<std::uint32_t>(key);
  auto key1 = static_cast<std::uint32_t>(key >> 32U);
#pragma GCC unroll 10
  for (int round = 0; round < 10; ++round) {
    const Words first = multiply_even_words(x[0], 0xD2511F53);
    const Words second = multiply_even_words(x[2], 0xCD9E8D57);
    x[0] = shift_word_pairs<-32>(second) ^ x[1] ^ key0;
    x[1] = second;
    x[2] = shift_word_pairs<-32>(first) ^ x[3] ^ key1;
    x[3] = first;
    key0 += 0x9E3779B9;
    key1 += 0xBB67AE85;
  }
  return x;
}

/// Evenly spread over (0, 1), with neither end.
TCO_INLINE Lanes unit_interval(const Words& word) {
  return (convert<double>(recast<Pack<std::int32_t>>(word)) + (0x1p31 + 0.5)) * 0x1p-32;
}

/// Over (0, 1], finest near 0, where the normal's tails come from.
TCO_INLINE Floats unit_interval_in_floats(const Words& word) {
  return (convert<float>(recast<Pack<std::int32_t>>(word >> 1)) + 0.5F) * 0x1p-31F;
}

/// Box and Muller's two normals. `turn` picks an angle within a quarter of the circle, and the two lowest bits of
/// `quarter` mirror it into one of the four.
template <class T>
TCO_INLINE std::array<Pack<T>, 2> normal_pair(const Pack<T>& uniform, const Pack<T>& turn, const BitsOf<T>& quarter) {
  constexpr int kSignBit = 8 * sizeof(T) - 1;
  const auto radius = recast<Pack<T>>(recast<BitsOf<T>>(sqrt(abs(log(uniform) * T{2}))) ^ (quarter << kSignBit));
  const Pack<T> angle = (turn - T{0.5}) * (std::numbers::pi_v<T> / 2);
  const Pack<T> x = radius * small_cosine(angle);
  const Pack<T> y = radius * small_sine(angle);
  const BitsOf<T> swapped = -((quarter >> 1) & 1U);
  return {select(swapped, y, x), select(swapped, x, y)};
}

TCO_INLINE std::array<Floats, 2> shock_pair(const Words& radius, const Words& angle) {
  return normal_pair(unit_interval_in_floats(radius), unit_interval_in_floats(angle), angle);
}

Lanes poisson_counts(const Lanes& uniform, const Lanes& mean) {
  Lanes counts{};
  // The chance of no event is at least 1 − mean, which settles most lanes.
  for (std::uint32_t open = lanes_greater(uniform, 1.0 - mean); open != 0; open &= open - 1) {
    const auto lane = static_cast<std::size_t>(std::countr_zero(open));
    counts.set(lane, poisson_quantile(uniform[lane], mean[lane]));
  }
  return counts;
}

}  // namespace

FourWords philox(const FourWords& counter, std::uint64_t key) {
  static_assert(std::endian::native == std::endian::little);
  FourWords odd_counter;
  for (std::size_t i = 0; i < 4; ++i) odd_counter[i] = shift_word_pairs<-32>(counter[i]);
  const FourWords even = philox_on_even_lanes(counter, key);
  const FourWords odd = philox_on_even_lanes(odd_counter, key);
  FourWords both;
  for (std::size_t i = 0; i < 4; ++i) {
    both[i] = shift_word_pairs<-32>(shift_word_pairs<32>(even[i])) | shift_word_pairs<32>(odd[i]);
  }
  return both;
}

Streams::Streams(std::uint64_t seed, std::uint64_t first_trial) : seed_(seed) {
  for (std::size_t lane = 0; lane < kLanes; ++lane) trials_.set(lane, static_cast<std::uint32_t>(first_trial + lane));
}

FourWords Streams::words(StreamKey key, std::size_t step) const {
  return philox({trials_, splat(static_cast<std::uint32_t>(step)), splat(static_cast<std::uint32_t>(seed_)),
                 splat(static_cast<std::uint32_t>(seed_ >> 32U))},
                key.hash);
}

Lanes Streams::normal(StreamKey key) const {
  const FourWords random = words(key, 0);
  const Lanes uniform = unit_interval(random[0]) + (unit_interval(random[1]) - 0.5) * 0x1p-32;
  return normal_pair(uniform, unit_interval(random[2]), convert<std::uint64_t>(random[3]))[0];
}

std::array<Floats, 4> Streams::shocks(StreamKey key, std::size_t step) const {
  const FourWords random = words(key, step);
  const auto first = shock_pair(random[0], random[1]);
  const auto second = shock_pair(random[2], random[3]);
  return {first[0], first[1], second[0], second[1]};
}

Lanes Streams::poisson(StreamKey key, std::size_t step, const Lanes& mean) const {
  return poisson_counts(unit_interval(words(key, step)[0]), mean);
}

Floats Streams::log_of_jumps(StreamKey key, std::size_t step, const Jumps& jumps) const {
  const FourWords random = words(key, step);
  const Lanes counts = poisson_counts(unit_interval(random[0]), splat(jumps.per_month));
  if (!any_positive(counts)) return {};
  const Floats count = convert<float>(counts);
  return count * static_cast<float>(jumps.log_mean) +
         sqrt(count) * static_cast<float>(jumps.log_sd) * shock_pair(random[2], random[3])[0];
}

}  // namespace tco::inline TCO_CPU
