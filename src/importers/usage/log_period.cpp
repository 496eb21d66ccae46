#include "importers/usage/log_period.hpp"

#include <cmath>
#include <numeric>

#include "core/number.hpp"
#include "messages/importers.hpp"
#include "random/distribution.hpp"

namespace tco {
namespace {

constexpr double kDayHours = kHoursPerDay;

std::size_t hour_of_day(double hour) {
  return static_cast<std::size_t>(hour - std::floor(hour / kDayHours) * kDayHours);
}
int weekday_at(double hour) { return Date().plus_days(static_cast<int>(std::floor(hour / kDayHours))).weekday(); }

}  // namespace

void spread_over(ByHour& sums, double start, double end, double amount) {
  constexpr double kWeek = kHoursPerWeek;
  const auto sum_at = [&](double hour) -> double& {
    const double in_week = std::fmod(std::floor(hour) + 3 * kHoursPerDay, kWeek);
    return sums[static_cast<std::size_t>(in_week < 0 ? in_week + kWeek : in_week)];
  };
  if (end <= start) {
    sum_at(start) += amount;
    return;
  }
  const double per_hour = amount / (end - start);
  const double weeks = std::floor((end - start) / kWeek);
  for (std::size_t hour = 0; weeks > 0 && hour < kHoursPerWeek; ++hour) sums[hour] += per_hour * weeks;
  for (double at = start + weeks * kWeek; at < end;) {
    const double next = std::min(std::floor(at) + 1, end);
    sum_at(at) += per_hour * (next - at);
    at = next;
  }
}

void LogPeriod::add(const LogRow& row) {
  const double start = *row.start / kSecondsPerHour;
  const double end = start + row.length / kSecondsPerHour;
  spread_over(requests_, start, end, row.requests);
  tokens_by_day_[std::floor(start / kDayHours)] += row.tokens.input + row.tokens.output;
  if (!origin_) origin_ = row.start;
  step_ = std::gcd(step_, std::llround(*row.start - *origin_));
  first_ = std::min(first_, start);
  last_ = std::max(last_, end);
  longest_period_ = std::max(longest_period_, end - start);
  has_open_sums_ = has_open_sums_ || (row.is_sum && row.length == 0 && row.requests != 1);
}

bool LogPeriod::is_on_the_hour() const { return origin_ && step_ % 3600 == 0 && std::fmod(*origin_, 900) == 0; }
bool LogPeriod::is_daily() const {
  // On a local clock, midnights in UTC are an hour off for half of the year.
  const auto days = static_cast<double>(tokens_by_day_.size());
  const auto hours_used = std::ranges::count_if(requests_, [](double requests) { return requests > 0; });
  return is_on_the_hour() &&
         (step_ % 86'400 == 0 ? step_ > 0 || std::fmod(*origin_, kSecondsPerDay) == 0 : days > 60 && hours_used <= 14);
}

/// Sums that are stamped with their start alone last until the next could start. Idle periods may be left out.
double LogPeriod::implied_hours() const {
  constexpr double kShortestMonth = 28;
  if (!has_open_sums_ || longest_period_ > 0) return 0;
  const auto days = static_cast<double>(tokens_by_day_.size());
  const double step = static_cast<double>(step_) / kSecondsPerHour;
  if (!is_daily()) return is_on_the_hour() ? (days > 1 && step < kDayHours ? step : 1) : step;
  const auto is_first = [](const auto& day) {
    return Date().plus_days(static_cast<int>(day.first) + 1).iso().substr(8) <= "02";
  };
  if (days > 1 && hours() / kDayHours >= kShortestMonth * (days - 1) && std::ranges::all_of(tokens_by_day_, is_first))
    return kHoursPerMonth;
  return days > 2 && step == kHoursPerWeek ? step : kDayHours;
}

ByHour LogPeriod::with_implied_periods(const ByHour& requests) const {
  constexpr double kFirstMonday = 4 * kDayHours;
  if (implied_ <= 1) return requests;
  ByHour spread{};
  for (std::size_t hour = 0; hour < kHoursPerWeek; ++hour) {
    const double start = kFirstMonday + static_cast<double>(hour);
    spread_over(spread, start, start + implied_, requests[hour]);
  }
  return spread;
}

/// A log that starts with the morning's first request has covered the night before, back to midnight; and so at its
/// end. One of office hours from Monday to Friday has covered the weekend too.
void LogPeriod::extend_over_quiet_time() {
  constexpr int kFriday = 4;
  constexpr int kNightHours = 6;
  const ByHour requests = with_implied_periods(requests_);
  const auto is_quiet = [&](double at) {
    for (std::size_t hour = hour_of_day(at); hour < kHoursPerWeek; hour += kHoursPerDay) {
      if (requests[hour] > 0) return false;
    }
    return true;
  };
  if (longest_period_ == 0 && is_quiet(last_ + 1)) last_ = std::floor(last_) + 1;
  while (hour_of_day(first_) > 0 && is_quiet(first_ - 1)) first_ = std::floor(first_) - 1;
  while (hour_of_day(std::ceil(last_)) > 0 && is_quiet(std::ceil(last_))) last_ = std::ceil(last_) + 1;
  int quiet_hours = 0;
  for (std::size_t hour = 0; hour < kHoursPerDay; ++hour) quiet_hours += is_quiet(static_cast<double>(hour)) ? 1 : 0;
  const bool has_idle_weekends = std::all_of(requests.begin() + 5 * kHoursPerDay, requests.end(), std::logical_not());
  if (is_relative_ || !has_idle_weekends || quiet_hours < kNightHours || weekday_at(first_) != 0 ||
      weekday_at(last_ - 0.5) != kFriday)
    return;
  last_ = first_ + std::ceil(hours() / kHoursPerWeek) * kHoursPerWeek;
  gaps_.push_back(msg::log_weekend_is_idle());
}

void LogPeriod::settle(const LogFacts& facts, const LogSettings& settings) {
  constexpr double kWholeDayFrom = 20;  // Hours from the first request to the last.
  is_relative_ = facts.clock == LogFacts::Clock::relative;
  if (!origin_) return;
  implied_ = implied_hours();
  last_ += implied_;
  longest_period_ = std::max(longest_period_, implied_);
  if (settings.hours) {
    if (*settings.hours < hours() - 1e-6) throw TextError(msg::period_too_short(plain_number(hours() / kDayHours, 3)));
    const double midnight = std::floor(first_ / kDayHours) * kDayHours;
    if (midnight + *settings.hours >= last_) first_ = midnight;
    last_ = first_ + *settings.hours;
  } else if (facts.is_personal && hours() < kWholeDayFrom) {
    gaps_.push_back(msg::log_is_one_sitting());
    first_ = std::floor(first_);
    last_ = first_ + kDayHours;
  } else if (hours() >= kWholeDayFrom) {
    extend_over_quiet_time();
  }
  shows_a_day_ = hours() >= kWholeDayFrom;
  note_gaps(facts, settings);
}

void LogPeriod::note_gaps(const LogFacts& facts, const LogSettings& settings) {
  using enum LogFacts::Clock;
  if (hours() == 0) return;
  if (!shows_a_day_) {
    gaps_.push_back(msg::log_shorter_than_a_day(hours() < 2 ? plain_number(hours() * 60, 2) + " min"
                                                            : plain_number(hours(), 2) + " h"));
    return;
  }
  if (hours() < kHoursPerWeek - 2 && gaps_.empty())
    gaps_.push_back(msg::log_shorter_than_a_week(plain_number(hours() / kDayHours, 2)));
  if (longest_period_ > 1) gaps_.push_back(msg::log_holds_sums(plain_number(longest_period_, 3)));
  double silence = 0;
  double before = tokens_by_day_.begin()->first;
  for (const auto& day : tokens_by_day_) silence = std::max(silence, day.first - std::exchange(before, day.first));
  if (silence * kDayHours - longest_period_ > std::max<double>(kHoursPerWeek, hours() / 2))
    gaps_.push_back(msg::log_has_silence(silence));
  if (longest_period_ > 1) return;
  if (facts.clock == relative) gaps_.push_back(msg::log_has_no_dates());
  if (facts.clock == utc) gaps_.push_back(msg::log_has_no_zone());
  if (facts.clock == first_offset && facts.offsets_differ)
    gaps_.push_back(msg::log_offsets_differ(plain_number(facts.offset / kSecondsPerHour)));
  if (facts.clock == as_written && settings.zone) gaps_.push_back(msg::log_times_taken_as_local());
}

/// An hour that the log hardly saw is like that hour on the days that it did see.
ByHour LogPeriod::rates(const ByHour& by_row) const {
  constexpr double kHardlySeen = 0.5;
  const ByHour requests = with_implied_periods(by_row);
  ByHour seen{};
  spread_over(seen, first_, last_, hours());
  ByHour rates{};
  for (std::size_t hour = 0; hour < kHoursPerWeek; ++hour) {
    double sum = 0;
    double time = 0;
    for (std::size_t other = hour % kHoursPerDay; other < kHoursPerWeek; other += kHoursPerDay) {
      if (seen[hour] >= kHardlySeen && other != hour) continue;
      sum += requests[other];
      time += seen[other];
    }
    rates[hour] = time > 0 ? sum / time : 0;
  }
  if (is_relative_) std::rotate(rates.begin(), rates.begin() + 3 * kHoursPerDay, rates.end());
  return rates;
}

/// A straight line through the logarithms of the last whole weeks' tokens. Idle weeks are left out.
std::optional<LoggedGrowth> LogPeriod::growth() const {
  constexpr double kFewestWeeks = 8;
  constexpr double kWeeksInAYear = kHoursPerYear / kHoursPerWeek;
  const double end = std::round(last_ / kDayHours);
  const double weeks = std::floor((end - std::round(first_ / kDayHours)) / 7);
  if (!shows_a_day_ || longest_period_ > kHoursPerWeek) return std::nullopt;
  std::map<double, double> by_week;  // 0 is the last, and −1 the one before.
  for (const auto& [day, tokens] : tokens_by_day_) {
    const double ago = std::floor((end - 1 - day) / 7);
    if (ago >= 0 && ago < weeks && tokens > 0) by_week[-ago] += tokens;
  }
  const auto count = static_cast<double>(by_week.size());
  if (count < kFewestWeeks) return std::nullopt;
  const auto mean_of = [&](const auto& term) {
    double sum = 0;
    for (const auto& [week, tokens] : by_week) sum += term(week, std::log(tokens));
    return sum / count;
  };
  const double mean_x = mean_of([](double x, double) { return x; });
  const double mean_y = mean_of([](double, double y) { return y; });
  const double spread = mean_of([&](double x, double) { return (x - mean_x) * (x - mean_x); });
  const double slope = mean_of([&](double x, double y) { return (x - mean_x) * (y - mean_y); }) / spread;
  const double misfit = mean_of([&](double x, double y) { return std::pow(y - mean_y - slope * (x - mean_x), 2); });
  const double margin = student_t_95(count - 2) * std::sqrt(misfit / (count - 2) / spread);
  const auto yearly = [&](double weekly) { return std::expm1(std::min(20.0, weekly * kWeeksInAYear)); };
  return LoggedGrowth{yearly(slope - margin), yearly(slope), yearly(slope + margin),
                      1 / mean_of([&](double x, double) { return std::exp(slope * x); }), weeks};
}

}  // namespace tco
