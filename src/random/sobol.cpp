#include "random/sobol.hpp"

#include <bit>

#include "core/lane_math.hpp"

namespace tco::inline TCO_CPU {
namespace {

constexpr std::size_t kIndexBits = std::countr_zero(Seed::kStrata);

/// Joe and Kuo's direction numbers, with the first binary digit in the lowest bit.
constexpr std::array<std::array<std::uint32_t, kIndexBits>, 4> kDirections = {
    {{1, 2, 4, 8, 16, 32, 64}, {1, 3, 5, 15, 17, 51, 85}, {1, 3, 6, 9, 23, 58, 113}, {1, 3, 4, 10, 31, 46, 69}}};

TCO_INLINE Words reversed(const Words& bits) {
  Words word = (bits >> 16) | (bits << 16);
  word = ((word >> 8) & 0x00FF00FFU) | ((word & 0x00FF00FFU) << 8);
  word = ((word >> 4) & 0x0F0F0F0FU) | ((word & 0x0F0F0F0FU) << 4);
  word = ((word >> 2) & 0x33333333U) | ((word & 0x33333333U) << 2);
  return ((word >> 1) & 0x55555555U) | ((word & 0x55555555U) << 1);
}

/// Flips each bit by a hash of those below it (Laine and Karras, 2011).
TCO_INLINE Words scrambled(const Words& digits, const Words& seed) {
  Words word = digits + seed;
  for (const std::uint32_t factor : {0x6C50B47CU, 0xB82F1E52U, 0xC7AFE638U, 0x8D22F6E6U}) word = word ^ (word * factor);
  return word;
}

}  // namespace

FourWords sobol_point(const Words& index, std::size_t count, const FourWords& scrambles, const FourWords& shifts) {
  // The index's high bits pick where it goes, so that streams are paired at random.
  const Words shuffled =
      reversed(scrambled(reversed(index & static_cast<std::uint32_t>(Seed::kStrata - 1)), scrambles[0] ^ shifts[1]));
  FourWords point{};
  for (std::size_t i = 0; i < count; ++i) {
    Words digits{};
    for (std::size_t bit = 0; bit < kIndexBits; ++bit)
      digits = digits ^ (-((shuffled >> static_cast<int>(bit)) & 1U) & kDirections[i][bit]);
    point[i] = reversed(scrambled(digits, scrambles[i])) ^ shifts[i];
  }
  return point;
}

Lanes normal_quantile(const Lanes& share) {
  constexpr std::array kMiddleAbove = {2.506628277459239,  -30.66479806614716, 138.3577518672690,
                                       -275.9285104469687, 220.9460984245205,  -39.69683028665376};
  constexpr std::array kMiddleBelow = {
      1.0, -13.28068155288572, 66.80131188771972, -155.6989798598866, 161.5858368580409, -54.47609879822406};
  constexpr std::array kTailAbove = {2.938163982698783,  4.374664141464968,   -2.549732539343734,
                                     -2.400758277161838, -0.3223964580411365, -0.007784894002430293};
  constexpr std::array kTailBelow = {1.0, 3.754408661907416, 2.445134137142996, 0.3224671290700398,
                                     0.007784695709041462};
  constexpr double kTail = 0.02425;

  const Lanes centred = share - 0.5;
  const Lanes square = centred * centred;
  const Lanes middle = centred * polynomial(square, kMiddleAbove) / polynomial(square, kMiddleBelow);
  const Lanes beyond = min(share, 1.0 - share);
  if (!any_positive(kTail - beyond)) return middle;
  const Lanes depth = sqrt(log(beyond) * -2.0);
  const Lanes low_tail = polynomial(depth, kTailAbove) / polynomial(depth, kTailBelow);
  return select(beyond < kTail, select(centred < 0.0, low_tail, -low_tail), middle);
}

}  // namespace tco::inline TCO_CPU
