#pragma once

#include <compare>
#include <string>
#include <string_view>

namespace tco {

/// How to read `01/02/2026`.
enum class DateOrder { unknown, day_first, month_first };

/// A day of the Gregorian calendar, with no time zone.
class Date {
 public:
  /// 1970-01-01.
  Date() = default;

  /// Throws TextError if there is no such day.
  Date(int year, int month, int day);

  /// Reads `2026-12-01`, `2026/12/1`, `1 Dec 2026`, `December 1, 2026`, `1.12.2026`, and `25/12/2026` where only one
  /// reading exists or `order` picks one. A time of day after it is dropped. Throws TextError otherwise.
  static Date parse(std::string_view text, DateOrder order = DateOrder::unknown);

  /// The order that the text shows, as `25/12/2026` does.
  static DateOrder order_shown_by(std::string_view text);

  [[nodiscard]] int year() const;
  [[nodiscard]] int month() const;    ///< 1 is January.
  [[nodiscard]] int weekday() const;  ///< 0 is Monday.
  [[nodiscard]] std::string iso() const;

  [[nodiscard]] Date plus_days(int days) const;
  /// The same day of a later month, or the day that it would be if that month were long enough.
  [[nodiscard]] Date plus_months(std::size_t months) const;
  [[nodiscard]] Date first_of_month() const { return {year(), month(), 1}; }
  [[nodiscard]] Date last_of_month() const { return first_of_month().plus_months(1).plus_days(-1); }
  [[nodiscard]] int days_since(Date earlier) const { return days_ - earlier.days_; }
  /// By the calendar, whatever their days.
  [[nodiscard]] std::size_t months_since(Date earlier) const {
    return static_cast<std::size_t>(12 * (year() - earlier.year()) + month() - earlier.month());
  }
  auto operator<=>(const Date&) const = default;

 private:
  int days_ = 0;
};

}  // namespace tco
