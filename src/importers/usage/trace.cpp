#include "importers/usage/trace.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "core/number.hpp"
#include "importers/usage/request_log.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

using ByHour = std::array<double, kHoursPerWeek>;

/// Spreads an amount evenly over the hours of the week from `start` to `end`, which count hours from a Thursday.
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

struct LogSums {
  ByHour requests{};
  double first = std::numeric_limits<double>::infinity();
  double last = -std::numeric_limits<double>::infinity();
  double longest_period = 0;
  double longest_silence = 0;  ///< Between a row and all that came before it.
  double input = 0;
  double output = 0;
  std::optional<double> cached;
  double longest = 0;

  void add(const LogRow& row) {
    const double start = row.start / kSecondsPerHour;
    const double end = row.end / kSecondsPerHour;
    spread_over(requests, start, end, row.requests);
    if (last >= first) longest_silence = std::max({longest_silence, start - last, first - end});
    first = std::min(first, start);
    last = std::max(last, end);
    longest_period = std::max(longest_period, end - start);
    input += row.input;
    output += row.output;
    if (row.cached) cached = cached.value_or(0) + *row.cached;
    if (row.end == row.start && row.requests == 1) longest = std::max(longest, row.input + row.output);
  }
};

/// A log that starts with the morning's first request has covered the night before, back to midnight; and so at its
/// end.
void extend_over_quiet_hours(LogSums& sums) {
  const auto of_day = [](double hour) {
    return static_cast<std::size_t>(hour - std::floor(hour / kHoursPerDay) * kHoursPerDay);
  };
  const auto is_quiet = [&](double at) {
    for (std::size_t hour = of_day(at); hour < kHoursPerWeek; hour += kHoursPerDay) {
      if (sums.requests[hour] > 0) return false;
    }
    return true;
  };
  while (of_day(sums.first) > 0 && is_quiet(sums.first - 1)) sums.first = std::floor(sums.first) - 1;
  while (of_day(std::ceil(sums.last)) > 0 && is_quiet(std::ceil(sums.last))) sums.last = std::ceil(sums.last) + 1;
}

/// Requests an hour. An hour that the log hardly saw is like that hour on the days that it did see.
ByHour hourly_rates(const LogSums& sums) {
  constexpr double kHardlySeen = 0.5;
  ByHour seen{};
  spread_over(seen, sums.first, sums.last, sums.last - sums.first);
  ByHour rates{};
  for (std::size_t hour = 0; hour < kHoursPerWeek; ++hour) {
    double requests = 0;
    double hours = 0;
    for (std::size_t other = hour % kHoursPerDay; other < kHoursPerWeek; other += kHoursPerDay) {
      if (seen[hour] >= kHardlySeen && other != hour) continue;
      requests += sums.requests[other];
      hours += seen[other];
    }
    rates[hour] = hours > 0 ? requests / hours : 0;
  }
  return rates;
}

std::vector<Message> gaps_in(const LogSums& sums, LogClock clock, bool has_curve) {
  const double hours = sums.last - sums.first;
  if (!has_curve) {
    return {
        msg::log_shorter_than_a_day(hours < 2 ? plain_number(hours * 60, 2) + " min" : plain_number(hours, 2) + " h")};
  }
  std::vector<Message> gaps;
  if (hours < kHoursPerWeek - 2) gaps.push_back(msg::log_shorter_than_a_week(plain_number(hours / kHoursPerDay, 2)));
  if (sums.longest_period > 1) gaps.push_back(msg::log_holds_sums(plain_number(sums.longest_period, 3)));
  if (sums.longest_silence > std::max<double>(kHoursPerWeek, hours / 2))
    gaps.push_back(msg::log_has_silence(std::rint(sums.longest_silence / kHoursPerDay)));
  if (clock == LogClock::relative) gaps.push_back(msg::log_has_no_dates());
  if (clock == LogClock::utc && sums.longest_period <= 1) gaps.push_back(msg::log_has_no_zone());
  return gaps;
}

}  // namespace

Trace Trace::of(const Files& files, const std::filesystem::path& path, const Position& asked_at) {
  constexpr double kWholeDayFrom = 20;  // Hours from the first request to the last.
  LogSums sums;
  const LogClock clock = read_request_log(files, path, asked_at, [&](const LogRow& row) { sums.add(row); });
  Trace trace;
  trace.requests = std::round(std::accumulate(sums.requests.begin(), sums.requests.end(), 0.0));
  if (trace.requests == 0 || sums.last <= sums.first) throw InputError(asked_at, msg::log_shows_no_rate(path.string()));
  const bool has_curve = sums.last - sums.first >= kWholeDayFrom;

  if (has_curve) extend_over_quiet_hours(sums);
  trace.hours = sums.last - sums.first;
  trace.requests_per_day = trace.requests / trace.hours * kHoursPerDay;
  trace.input = sums.input / trace.requests;
  trace.output = sums.output / trace.requests;
  trace.longest = sums.longest;
  if (sums.cached && sums.input > 0) trace.cached = *sums.cached / sums.input;
  trace.gaps = gaps_in(sums, clock, has_curve);
  if (!has_curve) return trace;

  ByHour rates = hourly_rates(sums);
  const double mean = std::accumulate(rates.begin(), rates.end(), 0.0) / kHoursPerWeek;
  if (mean == 0) return trace;
  for (double& rate : rates) rate /= mean;
  if (clock == LogClock::relative) std::rotate(rates.begin(), rates.begin() + 3 * kHoursPerDay, rates.end());
  trace.requests_per_day = mean * kHoursPerDay;
  trace.curve = rates;
  return trace;
}

const Trace& TraceCache::of(const Files& files, const std::filesystem::path& path, const Position& asked_at) {
  const std::lock_guard lock(mutex_);
  const auto found = traces_.find(path);
  return found != traces_.end() ? found->second : traces_.emplace(path, Trace::of(files, path, asked_at)).first->second;
}

}  // namespace tco
