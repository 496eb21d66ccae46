#include "core/date.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>
#include <vector>

#include "core/diagnostic.hpp"
#include "core/text.hpp"
#include "messages/core.hpp"

namespace tco {
namespace {

std::chrono::year_month_day civil(int days) { return std::chrono::sys_days(std::chrono::days(days)); }

std::optional<int> month_named(std::string_view word) {
  constexpr std::array<std::string_view, 12> kNames = {"january",   "february", "march",    "april",
                                                       "may",       "june",     "july",     "august",
                                                       "september", "october",  "november", "december"};
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    if (word.size() >= 3 && kNames[i].starts_with(lower(word))) return static_cast<int>(i) + 1;
  }
  return std::nullopt;
}

std::string_view without_time_of_day(std::string_view text) {
  const auto colon = text.find(':');
  return colon == std::string_view::npos ? text : text.substr(0, text.find_last_of("T ", colon));
}

std::vector<std::string> date_fields(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace_if(
      spaced, [](char c) { return c == '-' || c == '/' || c == '.' || c == ','; }, ' ');
  auto fields = split(spaced, ' ');
  std::erase(fields, "");
  return fields;
}

std::optional<int> digits(const std::string& field, std::size_t fewest, std::size_t most) {
  if (field.size() < fewest || field.size() > most || !std::ranges::all_of(field, is_digit)) return {};
  return std::stoi(field);
}

std::optional<Date> with_year_last(std::string_view text, const std::vector<std::string>& fields, int year,
                                   DateOrder order) {
  const auto first = digits(fields[0], 1, 2);
  const auto second = digits(fields[1], 1, 2);
  if (const auto month = month_named(fields[1]); month && first) return Date(year, *month, *first);
  if (const auto month = month_named(fields[0]); month && second) return Date(year, *month, *second);
  if (!first || !second) return std::nullopt;
  if (order != DateOrder::unknown)
    return order == DateOrder::day_first ? Date(year, *second, *first) : Date(year, *first, *second);
  // Nobody writes the month first with dots.
  if (*first > 12 || *first == *second || text.find('.') != std::string_view::npos) return Date(year, *second, *first);
  if (*second > 12) return Date(year, *first, *second);
  throw TextError(
      msg::date_is_ambiguous(ticked(text), Date(year, *second, *first).iso(), Date(year, *first, *second).iso()));
}

}  // namespace

Date::Date(int year, int month, int day) {
  const auto date = std::chrono::year(year) / month / day;
  if (!date.ok()) throw TextError(msg::no_such_day(fmt::format("{:04}-{:02}-{:02}", year, month, day)));
  days_ = static_cast<int>(std::chrono::sys_days(date).time_since_epoch().count());
}

Date Date::parse(std::string_view text, DateOrder order) {
  const std::string_view day_text = without_time_of_day(trim(text));
  if (const auto fields = date_fields(day_text); fields.size() == 3) {
    if (const auto year = digits(fields[0], 4, 4)) {
      const auto month = is_digit(fields[1][0]) ? digits(fields[1], 1, 2) : month_named(fields[1]);
      if (const auto day = digits(fields[2], 1, 2); month && day) return {*year, *month, *day};
    } else if (const auto last_year = digits(fields[2], 4, 4)) {
      if (const auto date = with_year_last(day_text, fields, *last_year, order)) return *date;
    } else if (digits(fields[0], 1, 2) && digits(fields[2], 2, 2)) {
      throw TextError(msg::year_is_ambiguous(ticked(text)));
    }
  }
  throw TextError(msg::not_a_date(ticked(text)));
}

DateOrder Date::order_shown_by(std::string_view text) {
  const auto fields = date_fields(without_time_of_day(trim(text)));
  if (fields.size() != 3 || !digits(fields[0], 1, 2) || !digits(fields[1], 1, 2)) return DateOrder::unknown;
  if (digits(fields[0], 1, 2) > 12) return DateOrder::day_first;
  return digits(fields[1], 1, 2) > 12 ? DateOrder::month_first : DateOrder::unknown;
}

int Date::weekday() const { return static_cast<int>(std::chrono::weekday(civil(days_)).iso_encoding()) - 1; }
int Date::year() const { return static_cast<int>(civil(days_).year()); }
int Date::month() const { return static_cast<int>(static_cast<unsigned>(civil(days_).month())); }

std::string Date::iso() const {
  return fmt::format("{:04}-{:02}-{:02}", year(), month(), static_cast<unsigned>(civil(days_).day()));
}

Date Date::plus_months(std::size_t months) const {
  Date later;
  later.days_ =
      static_cast<int>(std::chrono::sys_days(civil(days_) + std::chrono::months(months)).time_since_epoch().count());
  return later;
}

Date Date::plus_days(int days) const {
  Date later = *this;
  later.days_ += days;
  return later;
}

}  // namespace tco
