#pragma once

#include <cstdint>
#include <vector>

#include "costs/demand.hpp"

namespace tco::inline TCO_CPU {

/// Some of each item of the workload, in the month that starts now.
///
/// Which items it includes never depends on the trials in a block, or neither would the rounding of their sums be each
/// trial's own.
class Portion {
 public:
  /// Of nothing.
  explicit Portion(std::size_t items = 0) : amounts_(items, Amount::none) {}

  [[nodiscard]] bool includes(std::size_t item) const { return amounts_[item] != Amount::none; }
  [[nodiscard]] bool is_all(std::size_t item) const { return amounts_[item] == Amount::all; }
  /// Its part of an included item's `whole`, apart from `by_level`.
  [[nodiscard]] TCO_INLINE Lanes of(std::size_t item, const Lanes& whole) const {
    Lanes part = whole;
    if (amounts_[item] == Amount::some) part *= shares_[item];
    return part;
  }

  void take_all(std::size_t item) { amounts_[item] = Amount::all; }
  void take(std::size_t item, const Lanes& share) {
    shares_.resize(amounts_.size());
    shares_[item] = share;
    amounts_[item] = Amount::some;
  }
  void drop(std::size_t first, std::size_t end) {
    for (std::size_t item = first; item < end; ++item) amounts_[item] = Amount::none;
  }
  void scale(std::size_t item, const Lanes& factor) {
    if (includes(item)) take(item, of(item, factor));
  }

  bool has_fallback = false;    ///< Its route is a list, which prices its failures.
  std::vector<Lanes> by_level;  ///< A further share of the live streams, by level of the week. Empty if it is all.

 private:
  enum class Amount : std::uint8_t { none, all, some };

  std::vector<Amount> amounts_;
  std::vector<Lanes> shares_;  ///< By item, where it is `some`.
};

/// All that reaches one supply in the month that starts now.
class MonthOfWork {
 public:
  std::vector<const Portion*> portions;

  [[nodiscard]] bool includes(std::size_t item) const {
    for (const Portion* portion : portions) {
      if (portion->includes(item)) return true;
    }
    return false;
  }

  /// The month's requests of a stream.
  [[nodiscard]] TCO_INLINE Lanes requests(const Plan& plan, const Demand& demand, std::size_t stream) const {
    const bool is_whole =
        portions.size() == 1 && portions.front()->by_level.empty() && portions.front()->is_all(stream);
    if (is_whole) return demand.per_hour(stream) * kHoursPerMonth;
    find_hours(plan, stream);
    return demand.per_hour(stream) * hours_;
  }

 private:
  /// The month's hours, each weighted by the stream's curve and by the share that is here.
  void find_hours(const Plan& plan, std::size_t stream) const {
    const auto shape = plan.week.shape_of_stream[stream];
    hours_ = Lanes{};
    for (const Portion* portion : portions) {
      if (!portion->includes(stream)) continue;
      const bool is_by_level = shape && !portion->by_level.empty();
      Lanes hours = splat(is_by_level ? 0 : kHoursPerMonth);
      for (std::size_t i = 0; is_by_level && i < portion->by_level.size(); ++i) {
        const Week::Level& level = plan.week.levels[i];
        hours += portion->by_level[i] * (level.hours * level.weights[*shape]);
      }
      hours_ += portion->of(stream, hours);
    }
  }

  mutable Lanes hours_{};
};

}  // namespace tco::inline TCO_CPU
