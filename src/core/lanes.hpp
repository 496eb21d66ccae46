#pragma once

#if defined(__x86_64__)
#include <immintrin.h>
#endif

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

// Code in `tco::TCO_CPU` is compiled once for each CPU level (see cmake/CpuLevels.cmake). Every operation here is one
// IEEE operation on each lane, so all levels give the same bits.
#ifndef TCO_CPU
#define TCO_CPU baseline
#define TCO_VECTOR_BYTES 16
// Beside the levels, this copy is left with the base case. Small blocks compile and run that sooner.
#ifdef TCO_HAS_CPU_LEVELS
#define TCO_LANES 4
#endif
#endif
#ifndef TCO_LANES
#define TCO_LANES (TCO_VECTOR_BYTES == 64 ? 64 : 32)
#endif

#define TCO_INLINE [[gnu::always_inline]] inline
#define TCO_EACH_PART(i, pack) _Pragma("GCC unroll 16") for (std::size_t i = 0; (i) < pack::kParts; ++(i))

namespace tco::inline TCO_CPU {

/// The trials in a block: enough vectors to outweigh the scalar work around them. No result depends on it.
inline constexpr std::size_t kLanes = TCO_LANES;

/// A bit for each lane.
using LaneBits = std::conditional_t<kLanes == 64, std::uint64_t, std::uint32_t>;

/// One number for each trial of a block, held in the CPU's own vectors.
template <class T>
struct alignas(kLanes * sizeof(T) < 64 ? kLanes * sizeof(T) : 64) Pack {
  // NOLINTNEXTLINE(modernize-use-using): GCC drops the attribute from a dependent alias.
  typedef T Native __attribute__((vector_size(TCO_VECTOR_BYTES)));
  static constexpr std::size_t kPerPart = TCO_VECTOR_BYTES / sizeof(T);
  static constexpr std::size_t kParts = kLanes / kPerPart;

  Native part[kParts];  // NOLINT(modernize-avoid-c-arrays): std::array drops it too.

  T operator[](std::size_t lane) const { return part[lane / kPerPart][lane % kPerPart]; }
  void set(std::size_t lane, T value) { part[lane / kPerPart][lane % kPerPart] = value; }
};

using Lanes = Pack<double>;
using Floats = Pack<float>;
using Words = Pack<std::uint32_t>;

/// Unsigned integers as wide as T. A comparison sets all of a lane's bits where it holds.
template <class T>
using BitsOf = Pack<std::conditional_t<sizeof(T) == 8, std::uint64_t, std::uint32_t>>;

template <class T>
TCO_INLINE Pack<T> splat(T value) {
  Pack<T> all;
  TCO_EACH_PART(i, Pack<T>) all.part[i] = value - typename Pack<T>::Native{};
  return all;
}

/// The same bits as another type of the same width.
template <class To, class From>
TCO_INLINE To recast(const Pack<From>& from) {
  To to;
  TCO_EACH_PART(i, To) to.part[i] = reinterpret_cast<typename To::Native>(from.part[i]);
  return to;
}

// Beside a constant, GCC makes a comparison and a blend of the plain forms.
#if TCO_VECTOR_BYTES == 64
TCO_INLINE Lanes::Native lesser(Lanes::Native a, Lanes::Native b) { return _mm512_maskz_min_pd(0xFF, a, b); }
TCO_INLINE Lanes::Native greater(Lanes::Native a, Lanes::Native b) { return _mm512_maskz_max_pd(0xFF, a, b); }
TCO_INLINE Floats::Native lesser(Floats::Native a, Floats::Native b) { return _mm512_maskz_min_ps(0xFFFF, a, b); }
TCO_INLINE Floats::Native greater(Floats::Native a, Floats::Native b) { return _mm512_maskz_max_ps(0xFFFF, a, b); }
#elif TCO_VECTOR_BYTES == 32
TCO_INLINE Lanes::Native lesser(Lanes::Native a, Lanes::Native b) { return _mm256_min_pd(a, b); }
TCO_INLINE Lanes::Native greater(Lanes::Native a, Lanes::Native b) { return _mm256_max_pd(a, b); }
TCO_INLINE Floats::Native lesser(Floats::Native a, Floats::Native b) { return _mm256_min_ps(a, b); }
TCO_INLINE Floats::Native greater(Floats::Native a, Floats::Native b) { return _mm256_max_ps(a, b); }
#else
template <class Native>
TCO_INLINE Native lesser(Native a, Native b) {
  return a < b ? a : b;
}
template <class Native>
TCO_INLINE Native greater(Native a, Native b) {
  return a > b ? a : b;
}
#endif

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and operators.
#define TCO_LANEWISE(Result, name, expression)                                 \
  template <class T>                                                           \
  TCO_INLINE Result name(const Pack<T>& left, const Pack<T>& right) {          \
    Result result;                                                             \
    TCO_EACH_PART(i, Pack<T>) {                                                \
      const auto a = left.part[i];                                             \
      const auto b = right.part[i];                                            \
      result.part[i] = reinterpret_cast<typename Result::Native>(expression);  \
    }                                                                          \
    return result;                                                             \
  }                                                                            \
  template <class T>                                                           \
  TCO_INLINE Result name(const Pack<T>& left, std::type_identity_t<T> right) { \
    return name(left, splat(right));                                           \
  }                                                                            \
  template <class T>                                                           \
  TCO_INLINE Result name(std::type_identity_t<T> left, const Pack<T>& right) { \
    return name(splat(left), right);                                           \
  }
// NOLINTEND(bugprone-macro-parentheses)

TCO_LANEWISE(Pack<T>, operator+, (a + b))
TCO_LANEWISE(Pack<T>, operator-, (a - b))
TCO_LANEWISE(Pack<T>, operator*, (a * b))
TCO_LANEWISE(Pack<T>, operator/, (a / b))
TCO_LANEWISE(Pack<T>, operator&, (a & b))
TCO_LANEWISE(Pack<T>, operator|, (a | b))
TCO_LANEWISE(Pack<T>, operator^, (a ^ b))
TCO_LANEWISE(BitsOf<T>, operator<, (a < b))
TCO_LANEWISE(BitsOf<T>, operator>, (a > b))
// Where either is NaN, these two give `right`.
TCO_LANEWISE(Pack<T>, min, lesser(a, b))
TCO_LANEWISE(Pack<T>, max, greater(a, b))
#undef TCO_LANEWISE

template <class T>
TCO_INLINE Pack<T> operator-(const Pack<T>& value) {
  return T{0} - value;
}

template <class T, class Other>
TCO_INLINE void operator+=(Pack<T>& total, const Other& more) {
  total = total + more;
}

template <class T, class Other>
TCO_INLINE void operator*=(Pack<T>& product, const Other& factor) {
  product = product * factor;
}

template <class T>
TCO_INLINE Pack<T> operator<<(const Pack<T>& bits, int count) {
  Pack<T> shifted;
  TCO_EACH_PART(i, Pack<T>) shifted.part[i] = bits.part[i] << count;
  return shifted;
}

template <class T>
TCO_INLINE Pack<T> operator>>(const Pack<T>& bits, int count) {
  Pack<T> shifted;
  TCO_EACH_PART(i, Pack<T>) shifted.part[i] = bits.part[i] >> count;
  return shifted;
}

template <class T>
TCO_INLINE Pack<T> select(const BitsOf<T>& condition, const Pack<T>& if_true, const Pack<T>& if_false) {
  const auto other = recast<BitsOf<T>>(if_false);
  return recast<Pack<T>>(other ^ (condition & (recast<BitsOf<T>>(if_true) ^ other)));
}

/// These two set bit `i` where number `i` of `left` is greater.
TCO_INLINE LaneBits elements_greater(Lanes::Native left, Lanes::Native right) {
#if TCO_VECTOR_BYTES == 64
  return _mm512_cmp_pd_mask(left, right, _CMP_GT_OQ);
#elif TCO_VECTOR_BYTES == 32
  return static_cast<LaneBits>(_mm256_movemask_pd(_mm256_cmp_pd(left, right, _CMP_GT_OQ)));
#elif defined(__x86_64__)
  return static_cast<LaneBits>(_mm_movemask_pd(_mm_cmpgt_pd(left, right)));
#else
  const auto found = left > right;
  return static_cast<LaneBits>((found[0] & 1) | (found[1] & 2));
#endif
}

TCO_INLINE LaneBits lanes_greater(const Lanes& left, const Lanes& right) {
  LaneBits bits = 0;
  TCO_EACH_PART(i, Lanes) bits |= elements_greater(left.part[i], right.part[i]) << (i * Lanes::kPerPart);
  return bits;
}

/// These two set bit `i` where number `i` has a minus sign.
TCO_INLINE LaneBits sign_bits(Floats::Native numbers) {
#if TCO_VECTOR_BYTES == 64
  return _mm512_movepi32_mask(_mm512_castps_si512(numbers));
#elif TCO_VECTOR_BYTES == 32
  return static_cast<LaneBits>(_mm256_movemask_ps(numbers));
#elif defined(__x86_64__)
  return static_cast<LaneBits>(_mm_movemask_ps(numbers));
#else
  LaneBits bits = 0;
  for (std::size_t i = 0; i < Floats::kPerPart; ++i) bits |= LaneBits{__builtin_signbit(numbers[i]) != 0} << i;
  return bits;
#endif
}

TCO_INLINE LaneBits negative_lanes(const Floats& numbers) {
  LaneBits bits = 0;
  TCO_EACH_PART(i, Floats) bits |= sign_bits(numbers.part[i]) << (i * Floats::kPerPart);
  return bits;
}

inline constexpr LaneBits kAllLanes = ~LaneBits{0} >> (8 * sizeof(LaneBits) - kLanes);

/// 1 in the lanes whose bit is set, and 0 in the others.
inline Lanes ones_in(LaneBits bits) {
  if (bits == kAllLanes) return splat(1.0);
  Lanes ones{};
  for (; bits != 0; bits &= bits - 1) ones.set(static_cast<std::size_t>(std::countr_zero(bits)), 1);
  return ones;
}

TCO_INLINE bool any_positive(const Lanes& value) {
  Lanes::Native highest{};
  TCO_EACH_PART(i, Lanes) highest = greater(value.part[i], highest);
  return elements_greater(highest, Lanes::Native{}) != 0;
}

/// A figure of a posting, which is the first lane's. formulas/traced_lanes.hpp keeps its formula too.
using Posted = double;
TCO_INLINE Posted posted(const Lanes& lanes) { return lanes[0]; }
TCO_INLINE Posted share_of(Posted part, Posted whole) { return whole != 0 ? part / whole : 0; }
TCO_INLINE bool is_nothing(Posted figure) { return figure == 0; }
TCO_INLINE void note_formulas(Posted, Posted, Posted) {}

/// Converts each lane's number, as `static_cast` would.
template <class To, class From>
TCO_INLINE Pack<To> convert(const Pack<From>& from) {
  // NOLINTBEGIN(modernize-use-using)
  typedef From Source __attribute__((vector_size(kLanes * sizeof(From))));
  typedef To Target __attribute__((vector_size(kLanes * sizeof(To))));
  // NOLINTEND(modernize-use-using)
  Source source;
  std::memcpy(&source, &from, sizeof source);
  const Target target = __builtin_convertvector(source, Target);
  Pack<To> to;
  std::memcpy(&to, &target, sizeof to);
  return to;
}

}  // namespace tco::inline TCO_CPU
