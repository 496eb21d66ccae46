#include "random/streams.hpp"

#include <bit>
#include <numbers>

#include "core/lane_math.hpp"
#include "random/distribution.hpp"
#include "random/sobol.hpp"

namespace tco::inline TCO_CPU {
namespace {

/// Each 64-bit number holds a word of Philox in its low half, and rubbish above.
using WideWords = BitsOf<double>::Native;

TCO_INLINE WideWords multiply_low_halves(WideWords words, std::uint64_t factor) {
  const WideWords factors = factor - WideWords{};
#if TCO_VECTOR_BYTES == 64
  return WideWords(_mm512_maskz_mul_epu32(0xFF, __m512i(words), __m512i(factors)));
#elif TCO_VECTOR_BYTES == 32
  return WideWords(_mm256_mul_epu32(__m256i(words), __m256i(factors)));
#elif defined(__x86_64__)
  return WideWords(_mm_mul_epu32(__m128i(words), __m128i(factors)));
#else
  return (words & 0xFFFFFFFFU) * factors;
#endif
}

struct PhiloxState {
  WideWords a, b, c, d;

  TCO_INLINE void round(WideWords key0, WideWords key1) {
    const WideWords first = multiply_low_halves(a, 0xD2511F53);
    const WideWords second = multiply_low_halves(c, 0xCD9E8D57);
    a = (second >> 32) ^ (b ^ key0);
    b = second;
    c = (first >> 32) ^ (d ^ key1);
    d = first;
  }
};

TCO_INLINE Words::Native interleave(WideWords even, WideWords odd) {
  return Words::Native((even & 0xFFFFFFFFU) | odd << 32);
}

/// Evenly spread over (0, 1), with neither end.
TCO_INLINE Lanes unit_interval(const Words& word) {
  return (convert<double>(recast<Pack<std::int32_t>>(word)) + (0x1p31 + 0.5)) * 0x1p-32;
}

/// Box and Muller's two normals, from one word. 22 bits give the radius, which so reaches 5.6. Eight pick an angle
/// within a quarter of the circle, and the two lowest mirror it into one of the four.
TCO_INLINE std::array<Floats, 2> shock_pair(const Words& word) {
  constexpr float kStep = std::numbers::pi_v<float> / 512;
  const Floats uniform = (convert<float>(recast<Pack<std::int32_t>>(word >> 10)) + 0.5F) * 0x1p-22F;
  const auto radius = recast<Floats>(recast<Words>(sqrt(abs(inlined_log(uniform) * 2.0F))) ^ (word << 31));
  const Floats angle = (convert<float>(recast<Pack<std::int32_t>>((word >> 2) & 0xFFU)) - 127.5F) * kStep;
  const Floats x = radius * small_cosine(angle);
  const Floats y = radius * small_sine(angle);
  const Words swapped = -((word >> 1) & 1U);
  return {select(swapped, y, x), select(swapped, x, y)};
}

Lanes poisson_counts(const Lanes& uniform, const Lanes& mean) {
  Lanes counts{};
  // The chance of no event is at least 1 − mean, which settles most lanes.
  for (LaneBits open = lanes_greater(uniform, 1.0 - mean); open != 0; open &= open - 1) {
    const auto lane = static_cast<std::size_t>(std::countr_zero(open));
    counts.set(lane, poisson_quantile(uniform[lane], mean[lane]));
  }
  return counts;
}

}  // namespace

FourWords philox(const FourWords& counter, std::uint64_t key) {
  static_assert(std::endian::native == std::endian::little);
  FourWords both;
  // A vector at a time, so that it stays in registers through the rounds.
  for (std::size_t i = 0; i < Words::kParts; ++i) {
    PhiloxState even{WideWords(counter[0].part[i]), WideWords(counter[1].part[i]), WideWords(counter[2].part[i]),
                     WideWords(counter[3].part[i])};
    PhiloxState odd{even.a >> 32, even.b >> 32, even.c >> 32, even.d >> 32};
    WideWords key0 = key - WideWords{};
    WideWords key1 = key0 >> 32;
#pragma GCC unroll 7
    for (int round = 0; round < 7; ++round, key0 += 0x9E3779B9, key1 += 0xBB67AE85) {
      even.round(key0, key1);
      odd.round(key0, key1);
    }
    both[0].part[i] = interleave(even.a, odd.a);
    both[1].part[i] = interleave(even.b, odd.b);
    both[2].part[i] = interleave(even.c, odd.c);
    both[3].part[i] = interleave(even.d, odd.d);
  }
  return both;
}

Streams::Streams(Seed seed, std::uint64_t first_trial) : seed_(seed) {
  for (std::size_t lane = 0; lane < kLanes; ++lane) trials_.set(lane, static_cast<std::uint32_t>(first_trial + lane));
}

FourWords Streams::random_words(const Words& trials, StreamKey key, std::size_t step) const {
  return philox({trials, splat(static_cast<std::uint32_t>(step)), splat(static_cast<std::uint32_t>(seed_.number)),
                 splat(static_cast<std::uint32_t>(seed_.number >> 32U))},
                key.hash);
}

FourWords Streams::words(StreamKey key, std::size_t step) const { return random_words(trials_, key, step); }

FourWords Streams::leading_words(StreamKey key, std::size_t count) const {
  if (!seed_.is_stratified) return words(key, 0);
  // No month's step comes near these two.
  constexpr std::size_t kScrambling = 1U << 30U;
  const Words set = trials_ >> std::countr_zero(Seed::kStrata);
  return sobol_point(trials_, count, random_words(set, key, kScrambling), random_words(set, key, kScrambling + 1));
}

Lanes Streams::normal(StreamKey key) const { return normal_quantile(unit_interval(leading_words(key, 1)[0])); }

void Streams::shocks(StreamKey key, std::size_t step, Floats* into) const {
  const FourWords random = words(key, step);
  for (std::size_t i = 0; i < random.size(); ++i) {
    const auto pair = shock_pair(random[i]);
    into[2 * i] = pair[0];
    into[2 * i + 1] = pair[1];
  }
}

std::array<Floats, 4> Streams::outline(StreamKey key) const {
  const FourWords point = leading_words(key, 4);
  std::array<Floats, 4> normals{};
  for (std::size_t i = 0; i < point.size(); ++i) normals[i] = convert<float>(normal_quantile(unit_interval(point[i])));
  return normals;
}

Lanes Streams::poisson(StreamKey key, std::size_t step, const Lanes& mean) const {
  return poisson_counts(unit_interval(words(key, step)[0]), mean);
}

void Streams::add_jumps(StreamKey key, const Jumps& jumps, std::span<Floats> by_month) const {
  if (jumps.per_month <= 0) return;
  const Lanes end = splat(static_cast<double>(by_month.size()));
  Lanes time{};
  // Each step gives the wait for a jump and its size, twice.
  for (std::size_t step = 0;; ++step) {
    const FourWords random = step == 0 ? leading_words(key, 4) : words(key, step);
    for (std::size_t i = 0; i < random.size(); i += 2) {
      time += log(unit_interval(random[i])) * (-1 / jumps.per_month);
      LaneBits jumping = lanes_greater(end, time);
      if (jumping == 0) return;
      const Lanes size =
          (normal_quantile(unit_interval(random[i + 1])) * jumps.log_sd + jumps.log_mean) * std::numbers::log2e;
      for (; jumping != 0; jumping &= jumping - 1) {
        const auto lane = static_cast<std::size_t>(std::countr_zero(jumping));
        Floats& month = by_month[static_cast<std::size_t>(time[lane])];
        month.set(lane, month[lane] + static_cast<float>(size[lane]));
      }
    }
  }
}

}  // namespace tco::inline TCO_CPU
