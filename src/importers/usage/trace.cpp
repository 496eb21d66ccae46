#include "importers/usage/trace.hpp"

#include <numeric>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

/// Requests are summed by their input, between these lengths. The last two are where APIs raise their prices.
constexpr std::array kLengths = {500.0, 1e3, 2e3, 4e3, 8e3, 16e3, 32e3, 64e3, 128e3, 200e3, 272e3};

struct RequestSums {
  double requests = 0;
  Tokens tokens;
  double longest = 0;
  ByHour by_hour{};

  void add(const LogRow& row) {
    requests += row.requests;
    tokens += row.tokens;
    if (row.length == 0 && row.requests == 1) longest = std::max(longest, row.tokens.input + row.tokens.output);
    if (row.start)
      spread_over(by_hour, *row.start / kSecondsPerHour, (*row.start + row.length) / kSecondsPerHour, row.requests);
  }

  RequestSums& operator+=(const RequestSums& more) {
    requests += more.requests;
    tokens += more.tokens;
    longest = std::max(longest, more.longest);
    std::ranges::transform(by_hour, more.by_hour, by_hour.begin(), std::plus());
    return *this;
  }
  [[nodiscard]] double size() const { return tokens.input + tokens.output; }
};
using ByLength = std::map<std::size_t, RequestSums>;

RequestSums sum_between(const ByLength& sums, std::size_t from, std::size_t to) {
  RequestSums all;
  for (auto one = sums.lower_bound(from); one != sums.lower_bound(to); ++one) all += one->second;
  return all;
}

/// Where to part a group's requests: at each rise in price that some pass, and between short and long ones if the long
/// are ten times as long and each side matters.
std::vector<std::size_t> cuts_in(const ByLength& sums) {
  constexpr std::size_t kFirstRise = kLengths.size() - 1;
  constexpr double kWidely = 10;
  const RequestSums usual = sum_between(sums, 0, kFirstRise);
  std::size_t best = 0;
  double widest = 0;
  for (std::size_t cut = 1; cut < kFirstRise; ++cut) {
    const RequestSums shorter = sum_between(sums, 0, cut);
    const RequestSums longer = sum_between(sums, cut, kFirstRise);
    if (shorter.requests < 0.2 * usual.requests || longer.size() < 0.2 * usual.size() ||
        shorter.requests * longer.requests == 0)
      continue;
    const double ratio = longer.size() / longer.requests / (shorter.size() / shorter.requests);
    if (ratio >= std::max(kWidely, widest)) std::tie(best, widest) = std::pair(cut, ratio);
  }
  return {0, best, kFirstRise, kFirstRise + 1, kFirstRise + 2};
}

LoggedStream stream_from(const RequestSums& sums, const LogPeriod& period, double hours) {
  LoggedStream stream{.requests = sums.requests, .tokens = sums.tokens, .longest = sums.longest};
  if (hours > 0) stream.requests_per_day = sums.requests / hours * kHoursPerDay;
  ByHour rates = period.shows_a_day() ? period.rates(sums.by_hour) : ByHour{};
  const double mean = std::accumulate(rates.begin(), rates.end(), 0.0) / kHoursPerWeek;
  if (mean == 0) return stream;
  for (double& rate : rates) rate /= mean;
  stream.curve = rates;
  // Rows without a time are spread like the others.
  stream.requests_per_day =
      mean * kHoursPerDay * sums.requests / std::accumulate(sums.by_hour.begin(), sums.by_hour.end(), 0.0);
  return stream;
}

/// Letters, digits and hyphens: a dot would part a path.
std::string stream_name(const std::string& group) {
  constexpr std::size_t kLongestName = 40;
  std::string name;
  for (const char letter : lower(group.substr(group.find_last_of("/\\") + 1))) {
    if (is_letter(letter) || is_digit(letter)) name += letter;
    if (!is_letter(letter) && !is_digit(letter) && !name.empty() && name.back() != '-') name += '-';
  }
  name.resize(std::min(kLongestName, name.find_last_not_of('-') + 1));
  return name.empty() ? "logged" : name;
}

std::vector<LoggedStream> streams_from(const std::map<std::size_t, ByLength>& groups, const Trace& trace,
                                       const LogPeriod& period) {
  constexpr std::size_t kMostGroups = 24;
  auto by_size = map_each(
      groups, [](const auto& group) { return std::pair(-sum_between(group.second, 0, SIZE_MAX).size(), group.first); });
  std::ranges::sort(by_size);
  std::vector<LoggedStream> streams;
  const auto add = [&](const RequestSums& sums, const LogFacts::Group& group, const std::string& ending) {
    if (sums.requests == 0) return;
    LoggedStream stream = stream_from(sums, period, trace.hours);
    stream.group = group.name;
    stream.is_batch = group.is_batch;
    const std::string name = stream.name = stream_name(group.name) + (group.is_batch ? "-batch" : "") + ending;
    for (int copy = 2; contains(map_each(streams, &LoggedStream::name), stream.name); ++copy)
      stream.name = name + "-" + std::to_string(copy);
    streams.push_back(stream);
  };
  std::array<RequestSums, 2> others;
  for (std::size_t place = 0; place < by_size.size(); ++place) {
    const ByLength& sums = groups.at(by_size[place].second);
    const LogFacts::Group& group = trace.facts.groups[by_size[place].second];
    if (place >= kMostGroups) {
      others.at(group.is_batch ? 1 : 0) += sum_between(sums, 0, SIZE_MAX);
      continue;
    }
    const auto cuts = cuts_in(sums);
    const std::array endings = {"-short", cuts[1] > 0 ? "-long" : "", "-over-200k", "-over-272k"};
    for (std::size_t i = 0; i < endings.size(); ++i) add(sum_between(sums, cuts[i], cuts[i + 1]), group, endings.at(i));
  }
  add(others[0], {"others", false}, "");
  add(others[1], {"others", true}, "");
  std::ranges::stable_sort(streams, std::greater(),
                           [](const LoggedStream& one) { return one.tokens.input + one.tokens.output; });
  if (streams.size() == 1) streams.front().name = "logged";
  return streams;
}

/// Rows without ids or counts may be sums that do not say so.
void check_rows_are_requests(Trace& trace, const LogPeriod& period, const std::string& name, const Position& asked_at) {
  constexpr double kLongestRequest = 2e6;
  constexpr double kLongRequest = 2e5;
  if (trace.facts.has_ids || trace.facts.has_counts) return;
  const bool is_hourly = period.is_on_the_hour() && trace.requests > kHoursPerDay;
  if (trace.input() > kLongestRequest || (is_hourly && trace.input() > kLongRequest) ||
      (period.is_daily() && trace.requests > 2 && trace.input() > kLongRequest / 10))
    throw InputError(asked_at, msg::about(ticked(name), msg::log_needs_request_size()));
  if (is_hourly || period.is_daily()) trace.gaps.push_back(msg::log_may_hold_sums());
}

}  // namespace

Trace Trace::of(const Files& files, const std::filesystem::path& path, const LogSettings& settings,
                const Position& asked_at) {
  std::map<std::size_t, ByLength> groups;
  LogPeriod period;
  Trace trace;
  double untimed = 0;
  trace.facts = read_request_log(files, path, asked_at, settings, [&](const LogRow& row) {
    if (row.start) period.add(row);
    if (row.requests == 0) return;
    if (!row.start) untimed += row.requests;
    groups[row.group][static_cast<std::size_t>(std::ranges::lower_bound(kLengths, row.tokens.input / row.requests) -
                                               kLengths.begin())]
        .add(row);
  });
  if (settings.request_size && (trace.facts.has_counts || trace.facts.is_personal))
    throw TextError(msg::request_size_not_needed());
  period.settle(trace.facts, settings);
  trace.hours = settings.hours.value_or(period.hours());
  RequestSums all;
  for (const auto& group : groups) all += sum_between(group.second, 0, SIZE_MAX);
  static_cast<LoggedStream&>(trace) = stream_from(all, period, trace.hours);
  trace.streams = streams_from(groups, trace, period);
  trace.growth = period.growth();

  trace.gaps = period.gaps();
  if (trace.hours == 0) trace.gaps.push_back(msg::log_shows_no_rate());
  if (untimed > 0 && untimed < trace.requests) trace.gaps.push_back(msg::log_rows_lack_times(untimed));
  if (settings.wants_shape_only) return trace;
  if (!settings.request_size) check_rows_are_requests(trace, period, path.string(), asked_at);
  if (settings.by != LogSettings::By::model &&
      std::ranges::all_of(trace.streams, &std::string::empty, &LoggedStream::group))
    throw TextError(msg::log_lacks_groups());
  append(trace.gaps, trace.facts.warnings);
  return trace;
}

const Trace& TraceCache::of(const Files& files, const std::filesystem::path& path, const Position& asked_at) {
  const std::lock_guard lock(mutex_);
  const auto found = traces_.find(path);
  return found != traces_.end()
             ? found->second
             : traces_.emplace(path, Trace::of(files, path, {.wants_shape_only = true}, asked_at)).first->second;
}

}  // namespace tco
