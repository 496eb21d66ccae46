#include "scenario/read/opening_hours.hpp"

#include <fmt/format.h>

#include <cmath>
#include <complex>
#include <numbers>
#include <numeric>

#include "core/number.hpp"
#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "core/text.hpp"
#include "messages/scenario.hpp"

namespace tco {
namespace {

constexpr std::array<std::string_view, 7> kDayNames = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                       "Friday", "Saturday", "Sunday"};

/// From Monday as 0. The last may come before the first, as in `Sun-Thu`.
struct DayRange {
  std::size_t first = 0;
  std::size_t last = 6;
};

/// Hours since midnight. The end is past 24 if it is on the next day.
struct HourRange {
  double start = 0;
  double end = 24;
};

/// In lower case, each range as one word.
std::vector<std::string> words_of_hours(std::string_view text) {
  std::string plain = lower(text);
  for (const auto& [from, to] : {std::pair{"–", "-"},
                                 {"—", "-"},
                                 {" to ", "-"},
                                 {" -", "-"},
                                 {"- ", "-"},
                                 {" am", "am"},
                                 {" pm", "pm"},
                                 {" and ", " "},
                                 {",", " "},
                                 {";", " "},
                                 {": ", " "},
                                 {"every day", "daily"},
                                 {"24/7", "daily"},
                                 {"24x7", "daily"},
                                 {"24/5", "weekdays"}})
    plain = replace_all(plain, from, to);
  auto words = split(plain, ' ');
  std::erase(words, "");
  return words;
}

std::optional<std::size_t> day_named(const std::string& word) {
  for (std::size_t day = 0; day < kDayNames.size(); ++day) {
    if (word.size() >= 2 && (lower(kDayNames[day]) + "s").starts_with(word)) return day;
  }
  return std::nullopt;
}

std::optional<DayRange> days_named(const std::string& word) {
  if (word == "daily") return DayRange{};
  if (word == "weekdays" || word == "weekday") return DayRange{0, 4};
  if (word == "weekends" || word == "weekend") return DayRange{5, 6};
  const auto ends = split(word, '-');
  const auto first = day_named(ends.front());
  const auto last = day_named(ends.back());
  return ends.size() <= 2 && first && last ? std::optional(DayRange{*first, *last}) : std::nullopt;
}

/// `9`, `09:30`, `17h` or `5pm`.
std::optional<double> hour_named(std::string_view word) {
  const bool is_pm = word.ends_with("pm");
  const bool has_half_day = is_pm || word.ends_with("am");
  word.remove_suffix(has_half_day ? 2U : word.ends_with('h') ? 1U : 0U);
  const auto parts = split(replace_all(word, ".", ":"), ':');
  const double hour = to_number(parts.front()).value_or(-1);
  const double minutes = parts.size() == 1                           ? 0
                         : parts.size() == 2 && parts[1].size() == 2 ? to_number(parts[1]).value_or(60)
                                                                     : 60;
  if (hour < 0 || minutes >= 60 || hour + minutes / 60 > (has_half_day ? 12.99 : 24)) return std::nullopt;
  return (has_half_day ? std::fmod(hour, 12) + (is_pm ? 12 : 0) : hour) + minutes / 60;
}

HourRange hours_named(const std::string& word) {
  const auto ends = split(word, '-');
  const auto start = hour_named(ends.front());
  const auto end = hour_named(ends.back());
  if (ends.size() != 2 || !start || !end) throw TextError(msg::hours_unreadable(ticked(word)));
  const bool shares_pm = ends[1].ends_with("pm") && !ends[0].ends_with('m') && *start + 12 < *end;
  const HourRange hours{*start + (shares_pm ? 12 : 0), *end};
  if (hours.end > hours.start) return hours;
  if (hours.start < 13 && !ends[1].ends_with('m') && !ends[1].starts_with('0'))
    throw TextError(msg::hours_are_ambiguous(ticked(word)));
  return {hours.start, hours.end + 24};
}

std::string clock_text(double hours) {
  const long minutes = std::lround((hours > 24 ? hours - 24 : hours) * 60);
  return fmt::format("{:02}:{:02}", minutes / 60, minutes % 60);
}

void add_hours(OpeningHours& week, const DayRange& days, const HourRange& hours) {
  for (std::size_t day = days.first; day <= days.first + (days.last + 7 - days.first) % 7; ++day) {
    for (auto hour = static_cast<std::size_t>(hours.start); static_cast<double>(hour) < hours.end; ++hour) {
      double& weight = week.curve[(day * kHoursPerDay + hour) % kHoursPerWeek];
      const auto from = static_cast<double>(hour);
      weight = std::min(1.0, weight + std::min(hours.end, from + 1) - std::max(hours.start, from));
    }
  }
  const std::string last_day = days.last == days.first ? "" : fmt::format("-{:.3}", kDayNames[days.last]);
  week.text += fmt::format("{}{:.3}{} {}-{}", week.text.empty() ? "" : ", ", kDayNames[days.first], last_day,
                           clock_text(hours.start), clock_text(hours.end));
}

}  // namespace

bool OpeningHours::are_meant_by(std::string_view text) {
  const auto words = words_of_hours(text);
  return !words.empty() && (days_named(words.front()) || std::ranges::any_of(text, is_digit));
}

OpeningHours OpeningHours::parse(std::string_view text) {
  OpeningHours week;
  const auto words = words_of_hours(text);
  for (auto word = words.begin(); word != words.end();) {
    std::vector<DayRange> days;
    std::vector<HourRange> hours;
    for (; word != words.end() && days_named(*word); ++word) days.push_back(*days_named(*word));
    for (; word != words.end() && !days_named(*word); ++word) hours.push_back(hours_named(*word));
    // `9-17 Mon-Fri` names its days last.
    for (const bool has_days = !days.empty(); !has_days && word != words.end() && days_named(*word); ++word)
      days.push_back(*days_named(*word));
    if (days.empty()) days.emplace_back();
    if (hours.empty()) hours.emplace_back();
    for (const DayRange& some_days : days) {
      for (const HourRange& some_hours : hours) add_hours(week, some_days, some_hours);
    }
  }
  return week;
}

Curve with_hours_of_use(const Curve& curve, double hours) {
  constexpr double kRadiansAnHour = 2 * std::numbers::pi / kHoursPerDay;
  std::complex<double> middle;
  std::array<bool, 7> is_day_used{};
  double lightest = std::ranges::max(curve);
  for (std::size_t hour = 0; hour < kHoursPerWeek; ++hour) {
    if (curve[hour] == 0) continue;
    middle += std::polar(curve[hour], static_cast<double>(hour) * kRadiansAnHour);
    is_day_used.at(hour / kHoursPerDay) = true;
    lightest = std::min(lightest, curve[hour]);
  }
  std::vector<std::size_t> order(kHoursPerWeek);
  std::iota(order.begin(), order.end(), 0);
  sort_stably(order, {}, [&](std::size_t hour) {
    const double nearness = std::cos(static_cast<double>(hour % kHoursPerDay) * kRadiansAnHour - std::arg(middle));
    return std::tuple(curve[hour] == 0, !is_day_used.at(hour / kHoursPerDay), -std::round(nearness * 1e6));
  });
  order.resize(std::clamp<std::size_t>(static_cast<std::size_t>(std::lround(hours)), 1, kHoursPerWeek));
  Curve stretched{};
  for (const std::size_t hour : order) stretched[hour] = std::max(curve[hour], lightest);
  return stretched;
}

}  // namespace tco
