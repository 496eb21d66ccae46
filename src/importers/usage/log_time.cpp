#include "importers/usage/log_time.hpp"

#include <algorithm>
#include "core/calendar.hpp"
#include "core/diagnostic.hpp"
#include "core/number.hpp"
#include "core/text.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

double seconds_into_day(std::string_view text) {
  const std::size_t end = std::min(text.find_first_not_of("0123456789:.,"), text.size());
  const auto fields = split(replace_all(text.substr(0, end), ",", "."), ':');
  double hour = to_number(fields[0]).value_or(-1);
  const double minute = fields.size() > 1 ? to_number(fields[1]).value_or(-1) : -1;
  const double second = fields.size() > 2 ? to_number(fields[2]).value_or(-1) : 0;
  if (hour < 0 || hour > 24 || minute < 0 || minute >= 60 || second < 0 || second >= 61 || fields.size() > 3)
    throw TextError(msg::not_a_time_of_day(ticked(text)));
  const std::string suffix = squashed(text.substr(end));
  if (suffix.starts_with("am") && hour == 12) hour = 0;
  if (suffix.starts_with("pm") && hour < 12) hour += 12;
  return hour * kSecondsPerHour + minute * 60 + second;
}

}  // namespace

Moment Moment::parse(std::string_view text, DateOrder order) {
  Moment moment{Date::parse(text, order).days_since(Date()) * kSecondsPerDay};
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) return moment;
  const std::string_view time = text.substr(text.find_last_of("T ", colon) + 1);
  moment.seconds += seconds_into_day(time);
  moment.has_time = true;
  if (const std::size_t zone = time.find_first_of("+-ZzUG"); zone != std::string_view::npos)
    moment.offset = parse_offset(split(time.substr(zone), ' ').front());
  return moment;
}

std::optional<double> parse_offset(std::string_view text) {
  if (lower(text) == "z" || lower(text) == "utc" || lower(text) == "gmt") return 0;
  if (lower(text).starts_with("utc") || lower(text).starts_with("gmt")) text.remove_prefix(3);
  if (!text.starts_with('+') && !text.starts_with('-')) return std::nullopt;
  const std::string digits = replace_all(text.substr(1), ":", "");
  if (digits.empty() || digits.size() > 4 || !std::ranges::all_of(digits, is_digit)) return std::nullopt;
  const int number = std::stoi(digits) * (digits.size() > 2 ? 1 : 100);
  const int minutes = number / 100 * 60 + number % 100;
  if (minutes > 14 * 60) return std::nullopt;
  return (text.starts_with('-') ? -60 : 60) * minutes;
}

}  // namespace tco
