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
    if (behind_ == kAllLanes && has_ended_ == 0) {
      found_.first = found_.last = splat(kNever);
      return;
    }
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

TCO_INLINE Floats::Native doubt_at(const Series& series, std::size_t t) {
  Floats::Native doubt;
  std::memcpy(&doubt, series.doubt[t].data(), sizeof doubt);
  return doubt;
}

struct Behind {
  LaneBits a = 0;
  LaneBits b = 0;
};

Behind find_behind(const Lanes& a, const Lanes& b) {
  const Lanes margin = max(max(abs(a), abs(b)), 1.0) * kTieMargin;
  return {lanes_greater(a - b, margin), lanes_greater(b - a, margin)};
}

}  // namespace

void Series::take(const std::vector<Lanes>& amounts) {
  exact = &amounts;
  rough.resize(amounts.size());
  doubt.resize(amounts.size());
  for (std::size_t t = 0; t < amounts.size(); ++t) {
    rough[t] = convert<float>(amounts[t]);
    const Floats sizes = abs(rough[t]);
    Floats::Native highest = 1.0F - Floats::Native{};
    TCO_EACH_PART(i, Floats) highest = greater(sizes.part[i], highest);
    highest *= 2e-7F;
    std::memcpy(doubt[t].data(), &highest, sizeof highest);
  }
}

void find_crossings(const Series& a, const Series& b, Crossings& a_against_b, Crossings& b_against_a) {
  Stretches of_a(*a.exact, *b.exact, a_against_b);
  Stretches of_b(*b.exact, *a.exact, b_against_a);
  Behind before;
  for (std::size_t t = 0; t < a.rough.size(); ++t) {
    const Floats gap = a.rough[t] - b.rough[t];
    const Floats size = abs(gap);
    Floats::Native nearest = size.part[0];
    TCO_EACH_PART(i, Floats) nearest = lesser(size.part[i], nearest);
    const LaneBits lower = negative_lanes(gap);
    const Floats::Native doubt = doubt_at(a, t) + doubt_at(b, t);
    const bool is_clear = (sign_bits(nearest - doubt) | sign_bits(1e30F - doubt)) == 0;
    const Behind behind = is_clear ? Behind{kAllLanes & ~lower, lower} : find_behind((*a.exact)[t], (*b.exact)[t]);
    if (behind.a == before.a && behind.b == before.b) continue;
    of_a.step(t, behind.a);
    of_b.step(t, behind.b);
    before = behind;
  }
  of_a.finish();
  of_b.finish();
}

}  // namespace tco::inline TCO_CPU
