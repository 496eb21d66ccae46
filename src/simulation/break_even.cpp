#include "simulation/break_even.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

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

  TCO_INLINE void step(std::size_t t, std::uint32_t behind_now) {
    for (std::uint32_t ended = behind_ & ~behind_now; ended != 0; ended &= ended - 1) {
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
    has_ended_ |= 1U << lane;
  }

  const std::vector<Lanes>& a_;
  const std::vector<Lanes>& b_;
  Crossings& found_;
  std::uint32_t behind_ = 0;
  std::uint32_t has_ended_ = 0;
};

}  // namespace

void find_crossings(const std::vector<Lanes>& a, const std::vector<Lanes>& b, Crossings& a_against_b,
                    Crossings& b_against_a) {
  Stretches of_a(a, b, a_against_b);
  Stretches of_b(b, a, b_against_a);
  for (std::size_t t = 0; t < a.size(); ++t) {
    const Lanes gap = a[t] - b[t];
    const Lanes margin = max(max(abs(a[t]), abs(b[t])), 1.0) * kTieMargin;
    of_a.step(t, lanes_greater(gap, margin));
    of_b.step(t, lanes_greater(-margin, gap));
  }
  of_a.finish();
  of_b.finish();
}

}  // namespace tco::inline TCO_CPU
