#include "importers/usage/request_log.hpp"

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

double parse_moment(std::string_view text, DateOrder order) {
  const double midnight = Date::parse(text, order).days_since(Date()) * 24 * kSecondsPerHour;
  const std::size_t colon = text.find(':');
  return colon == std::string_view::npos ? midnight
                                         : midnight + seconds_into_day(text.substr(text.find_last_of("T ", colon) + 1));
}

}  // namespace tco
