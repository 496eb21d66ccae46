#pragma once

#include <array>
#include <cmath>
#include <limits>

#include "core/calendar.hpp"
#include "importers/usage/request_log.hpp"

namespace tco {

/// An amount for each hour of the week, Monday 00:00 first.
using ByHour = std::array<double, kHoursPerWeek>;

/// Spreads an amount evenly over the hours of the week from `start` to `end`, which count hours from 1970.
void spread_over(ByHour& sums, double start, double end, double amount);

/// The yearly growth of a log's tokens, as shares.
struct LoggedGrowth {
  double low = 0;  ///< The ends of its 90 % range.
  double middle = 0;
  double high = 0;
  double level_now = 1;  ///< The trend at the log's end, over the log's mean.
  double weeks = 0;

  [[nodiscard]] bool is_clear() const { return low > 0 || high < 0; }
  /// Whether it is tame enough to be carried on for years.
  [[nodiscard]] bool is_usable() const { return low > -0.75 && high < 2; }
};

/// The time that a log covers, and how its rows lie in it.
class LogPeriod {
 public:
  void add(const LogRow& row);
  /// Call once, after the last row.
  void settle(const LogFacts& facts, const LogSettings& settings);

  /// Whether the times are whole hours, or midnights, as those of sums are.
  [[nodiscard]] bool is_on_the_hour() const;
  [[nodiscard]] bool is_daily() const;
  [[nodiscard]] double hours() const { return last_ > first_ ? last_ - first_ : 0; }
  [[nodiscard]] bool shows_a_day() const { return shows_a_day_; }
  /// Requests in each hour of a week, from some of the log's requests by the hour of their rows.
  [[nodiscard]] ByHour rates(const ByHour& by_row) const;
  /// Nothing if the log is too short.
  [[nodiscard]] std::optional<LoggedGrowth> growth() const;
  /// What could not be learnt about the week, and what was assumed in its place. Each is a sentence.
  [[nodiscard]] const std::vector<Message>& gaps() const { return gaps_; }

 private:
  [[nodiscard]] double implied_hours() const;
  [[nodiscard]] ByHour with_implied_periods(const ByHour& requests) const;
  void extend_over_quiet_time();
  void note_gaps(const LogFacts& facts, const LogSettings& settings);

  ByHour requests_{};
  std::map<double, double> tokens_by_day_;
  std::optional<double> origin_;  ///< The first row's time, in seconds.
  std::int64_t step_ = 0;         ///< All times are whole multiples of so many seconds from it.
  double first_ = std::numeric_limits<double>::infinity();  ///< In hours, as are the next three.
  double last_ = -std::numeric_limits<double>::infinity();
  double longest_period_ = 0;
  double implied_ = 0;  ///< The period of sums that do not say theirs.
  bool has_open_sums_ = false;
  bool shows_a_day_ = false;
  bool is_relative_ = false;
  std::vector<Message> gaps_;
};

}  // namespace tco
