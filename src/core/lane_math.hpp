#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numbers>

#include "core/lanes.hpp"

// Elementary functions from additions, multiplications and bit operations alone. The C library's are neither
// vectorised nor the same on every CPU.
namespace tco::inline TCO_CPU {

template <class T>
struct FloatFormat;

template <>
struct FloatFormat<double> {
  using Bits = std::uint64_t;
  static constexpr int kMantissaBits = 52;
  static constexpr Bits kBias = 1023;
  static constexpr std::size_t kExpTerms = 13;
  static constexpr std::size_t kLogTerms = 10;
};

template <>
struct FloatFormat<float> {
  using Bits = std::uint32_t;
  static constexpr int kMantissaBits = 23;
  static constexpr Bits kBias = 127;
};

/// From here to twice this, T holds whole numbers only, and they stand in its low bits.
template <class T>
inline constexpr T kWholeNumbers = static_cast<T>(std::uint64_t{1} << FloatFormat<T>::kMantissaBits);

/// 1/first!, factor/(first + step)!, factor²/(first + 2 step)!, …
template <class T, std::size_t kTerms>
consteval std::array<T, kTerms> inverse_factorials(std::size_t first, std::size_t step, double factor) {
  std::array<T, kTerms> terms{};
  double term = 1;
  std::size_t n = 1;
  for (std::size_t i = 0; i < kTerms; ++i, term *= factor) {
    for (; n <= first + i * step; ++n) term /= static_cast<double>(n);
    terms[i] = static_cast<T>(term);
  }
  return terms;
}

/// 2, 2/3, 2/5, …: the series of 2 atanh(s) / s in s².
template <class T, std::size_t kTerms>
consteval std::array<T, kTerms> atanh_series() {
  std::array<T, kTerms> terms{};
  for (std::size_t i = 0; i < kTerms; ++i) terms[i] = static_cast<T>(2 / static_cast<double>(2 * i + 1));
  return terms;
}

template <class T, std::size_t kTerms>
TCO_INLINE Pack<T> polynomial(const Pack<T>& x, const std::array<T, kTerms>& coefficients) {
  // A vector at a time, so that it stays in registers; the even and the odd terms apart, so that they overlap.
  Pack<T> sum;
  TCO_EACH_PART(part, Pack<T>) {
    using Native = typename Pack<T>::Native;
    const Native square = x.part[part] * x.part[part];
    Native even = coefficients[(kTerms - 1) / 2 * 2] - Native{};
    Native odd = coefficients[kTerms / 2 * 2 - 1] - Native{};
#pragma GCC unroll 8
    for (std::size_t i = (kTerms - 1) / 2; i > 0; --i) even = even * square + coefficients[2 * i - 2];
#pragma GCC unroll 8
    for (std::size_t i = kTerms / 2 - 1; i > 0; --i) odd = odd * square + coefficients[2 * i - 1];
    sum.part[part] = even + odd * x.part[part];
  }
  return sum;
}

template <class T>
TCO_INLINE Pack<T> abs(const Pack<T>& x) {
  return recast<Pack<T>>(recast<BitsOf<T>>(x) & (std::numeric_limits<typename FloatFormat<T>::Bits>::max() >> 1U));
}

template <class T>
TCO_INLINE Pack<T> sqrt(const Pack<T>& x) {
  Pack<T> root;
  TCO_EACH_PART(i, Pack<T>) {
#if TCO_VECTOR_BYTES == 64
    if constexpr (sizeof(T) == 8) {
      root.part[i] = _mm512_maskz_sqrt_pd(0xFF, x.part[i]);
    } else {
      root.part[i] = _mm512_maskz_sqrt_ps(0xFFFF, x.part[i]);
    }
#elif TCO_VECTOR_BYTES == 32
    if constexpr (sizeof(T) == 8) {
      root.part[i] = _mm256_sqrt_pd(x.part[i]);
    } else {
      root.part[i] = _mm256_sqrt_ps(x.part[i]);
    }
#else
    for (std::size_t lane = 0; lane < Pack<T>::kPerPart; ++lane) root.part[i][lane] = std::sqrt(x.part[i][lane]);
#endif
  }
  return root;
}

/// Exact up to 2^51 in magnitude.
TCO_INLINE Lanes ceil(const Lanes& x) {
#if TCO_VECTOR_BYTES == 16
  constexpr double kRounder = 1.5 * kWholeNumbers<double>;
  const Lanes nearest = (x + kRounder) - kRounder;
  return nearest + select(nearest < x, splat(1.0), Lanes{});
#else
  Lanes whole;
  TCO_EACH_PART(i, Lanes) {
#if TCO_VECTOR_BYTES == 64
    whole.part[i] = _mm512_maskz_roundscale_pd(0xFF, x.part[i], _MM_FROUND_TO_POS_INF | _MM_FROUND_NO_EXC);
#else
    whole.part[i] = _mm256_ceil_pd(x.part[i]);
#endif
  }
  return whole + 0.0;  // Never −0, as above.
#endif
}

inline constexpr double kLowestExponent = -708;

/// Within a few units of the last place. It never goes below the smallest normal numbers.
TCO_INLINE Lanes bounded_exp(const Lanes& x) {
  using Format = FloatFormat<double>;
  constexpr double kRounder = 1.5 * kWholeNumbers<double> + Format::kBias;
  constexpr double kLn2High = 355.0 / 512;  // Short, so that its multiples are exact.
  constexpr double kLn2Low = -2.1219444005469058277e-4;
  constexpr auto kSeries = inverse_factorials<double, Format::kExpTerms>(0, 1, 1);
  const Lanes bounded = min(710.0, max(kLowestExponent, x));
  const Lanes shifted = bounded * std::numbers::log2e + kRounder;
  const Lanes octaves = shifted - kRounder;
  const Lanes rest = bounded - octaves * kLn2High - octaves * kLn2Low;
  return polynomial(rest, kSeries) * recast<Lanes>(recast<BitsOf<double>>(shifted) << Format::kMantissaBits);
}

/// 2 to the power of `x`, to five digits, which is enough for a random shock. The series is Chebyshev's.
TCO_INLINE Floats bounded_exp2(const Floats& x) {
  using Format = FloatFormat<float>;
  constexpr float kRounder = 1.5F * kWholeNumbers<float> + Format::kBias;
  constexpr std::array kSeries = {1.0F, 0.693136734F, 0.240225301F, 0.055838283F, 0.00965671056F};
  const Floats bounded = min(128.0F, max(-125.0F, x));
  const Floats shifted = bounded + kRounder;
  return polynomial(bounded - (shifted - kRounder), kSeries) *
         recast<Floats>(recast<Words>(shifted) << Format::kMantissaBits);
}

/// e to the power of `x`, with 0 instead of a subnormal number.
inline Lanes exp(const Lanes& x) {
  const Lanes power = bounded_exp(x);
  return select(x < kLowestExponent, Lanes{}, power);
}

/// For finite, normal numbers above 0. In single precision it has five digits.
template <class T>
TCO_INLINE Pack<T> inlined_log(const Pack<T>& x) {
  using Format = FloatFormat<T>;
  const auto biased_octaves = recast<BitsOf<T>>(x * std::numbers::sqrt2_v<T>) >> Format::kMantissaBits;
  const auto near_one =
      recast<Pack<T>>(recast<BitsOf<T>>(x) - ((biased_octaves - Format::kBias) << Format::kMantissaBits));
  const Pack<T> octaves = recast<Pack<T>>(biased_octaves | recast<BitsOf<T>>(splat(kWholeNumbers<T>))) -
                          (kWholeNumbers<T> + static_cast<T>(Format::kBias));
  if constexpr (std::is_same_v<T, float>) {
    constexpr std::array kSeries = {1.00000374F,   -0.499894803F, 0.332659058F,
                                    -0.254333564F, 0.219657085F,  -0.140216233F};
    return octaves * std::numbers::ln2_v<T> + (near_one - T{1}) * polynomial(near_one - T{1}, kSeries);
  } else {
    const Pack<T> s = (near_one - T{1}) / (near_one + T{1});
    constexpr auto kSeries = atanh_series<T, Format::kLogTerms>();
    return octaves * std::numbers::ln2_v<T> + s * polynomial(s * s, kSeries);
  }
}

inline Lanes log(const Lanes& x) { return inlined_log(x); }

/// For a base of 0 or more and an exponent above 0.
inline Lanes pow(const Lanes& base, double exponent) {
  return select(base < std::numeric_limits<double>::min(), Lanes{}, exp(log(base) * exponent));
}

/// These two hold within an eighth of a turn of 0, to five digits.
TCO_INLINE Floats small_sine(const Floats& x) {
  return x * polynomial(x * x, std::array{0.999998563F, -0.166624722F, 0.00815150633F});
}
TCO_INLINE Floats small_cosine(const Floats& x) {
  return polynomial(x * x, std::array{0.99998998F, -0.499707425F, 0.0403973764F});
}

/// 0 where the divisor is not above 0.
TCO_INLINE Lanes ratio_or_zero(const Lanes& dividend, const Lanes& divisor) {
  return select(divisor > 0.0, dividend / divisor, Lanes{});
}

}  // namespace tco::inline TCO_CPU
