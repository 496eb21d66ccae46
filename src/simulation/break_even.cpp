#include "simulation/break_even.hpp"

#include <algorithm>
#include <bit>

#include "core/lane_math.hpp"
#include "simulation/outcomes.hpp"

namespace tco::inline TCO_CPU {
namespace {

/// Follows, for each lane, whether one series is behind another.
class Stretches {
 public:
  Stretches(const std::vector<Lanes>& a, const std::vector<Lanes>& b, Crossings& found) : a_(a), b_(b), found_(found) {
    found.first = found.last = Lanes{};
  }

  TCO_INLINE void step(std::size_t t, LaneBits behind_now) {
    for (LaneBits ended = behind_ & ~behind_now; ended != 0; ended &= ended - 1) {
      const auto lane = static_cast<std::size_t>(std::countr_zero(ended));
      const double before = a_[t - 1][lane] - b_[t - 1][lane];
      const double after = a_[t][lane] - b_[t][lane];
      end_stretch(lane, static_cast<double>(t - 1) + (after < 0 ? before / (before - after) : 1));
    }
    behind_ = behind_now;
  }

  void finish() {
    for (; behind_ != 0; behind_ &= behind_ - 1)
      end_stretch(static_cast<std::size_t>(std::countr_zero(behind_)), kNever);
  }

 private:
  TCO_INLINE void end_stretch(std::size_t lane, double month) {
    if ((has_ended_ >> lane & 1U) == 0) found_.first.set(lane, month);
    found_.last.set(lane, month);
    has_ended_ |= LaneBits{1} << lane;
  }

  const std::vector<Lanes>& a_;
  const std::vector<Lanes>& b_;
  Crossings& found_;
  LaneBits behind_ = 0;
  LaneBits has_ended_ = 0;
};

struct Behind {
  LaneBits a = 0;
  LaneBits b = 0;
};

TCO_INLINE Behind find_behind(const Lanes& a, const Lanes& b) {
  // Ties are rare, so first comes a quicker test that none passes, a vector at a time to stay in registers.
  LaneBits higher = 0;
  Lanes::Native nearest = kNever - Lanes::Native{};  // Squared, as is the next.
  Lanes::Native largest = 1.0 - Lanes::Native{};
  TCO_EACH_PART(i, Lanes) {
    const Lanes::Native gap = a.part[i] - b.part[i];
    higher |= elements_greater(gap, Lanes::Native{}) << (i * Lanes::kPerPart);
    nearest = lesser(gap * gap, nearest);
    largest = greater(a.part[i] * a.part[i], largest);
  }
  if (elements_greater(largest * (4 * kTieMargin * kTieMargin), nearest) == 0) return {higher, ~higher};
  const Lanes margin = max(max(abs(a), abs(b)), 1.0) * kTieMargin;
  return {lanes_greater(a - b, margin), lanes_greater(b - a, margin)};
}

}  // namespace

void find_crossings(const std::vector<Lanes>& a, const std::vector<Lanes>& b, Crossings& a_against_b,
                    Crossings& b_against_a) {
  Stretches of_a(a, b, a_against_b);
  Stretches of_b(b, a, b_against_a);
  for (std::size_t t = 0; t < a.size(); ++t) {
    const Behind behind = find_behind(a[t], b[t]);
    of_a.step(t, behind.a);
    of_b.step(t, behind.b);
  }
  of_a.finish();
  of_b.finish();
}

}  // namespace tco::inline TCO_CPU
