#include "importers/usage/trace.hpp"

#include <numeric>

#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "core/text.hpp"
#include "importers/usage/log_layout.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

/// Requests are summed by their input, between these lengths.
constexpr std::array kLengths = {500.0, 1e3, 2e3, 4e3, 8e3, 16e3, 32e3, 64e3, 128e3};

struct RequestSums {
  double requests = 0;
  double without_output = 0;
  Tokens tokens;
  double longest = 0;
  ByHour by_hour{};

  void add(const LogRow& row) {
    requests += row.requests;
    tokens += row.tokens;
    if (row.lacks_output) ++without_output;
    if (row.length == 0 && row.requests == 1) longest = std::max(longest, row.tokens.input + row.tokens.output);
    if (row.start)
      spread_over(by_hour, *row.start / kSecondsPerHour, (*row.start + row.length) / kSecondsPerHour, row.requests);
  }

  RequestSums& operator+=(const RequestSums& more) {
    requests += more.requests;
    tokens += more.tokens;
    without_output += more.without_output;
    longest = std::max(longest, more.longest);
    std::ranges::transform(by_hour, more.by_hour, by_hour.begin(), std::plus());
    return *this;
  }
};
using ByLength = std::map<std::size_t, RequestSums>;

/// The requests of a model, a project or a key.
struct GroupSums {
  ByLength usual;
  std::map<double, RequestSums> dearer;  ///< By the length of input from which their price is higher.
};

/// Sums a log's rows by their group and their length.
class GroupTally {
 public:
  explicit GroupTally(const LogSettings& settings) : settings_(settings) {}

  std::map<LogGroup, GroupSums> groups;

  void add(const LogRow& row) {
    const auto [known, is_new] = by_row_.try_emplace(row.group);
    auto& [sums, rises] = known->second;
    if (is_new) {
      LogGroup group = *row.group;
      if (settings_.by != LogSettings::By::model) group = {group.name, group.identity, "", {}, group.is_batch};
      sums = &groups[group];
      const auto [listed, is_new_model] = rises_.try_emplace(row.group->model);
      // Without a list, those at which most sellers' prices rise.
      if (is_new_model)
        listed->second = (settings_.long_prompts ? settings_.long_prompts(listed->first) : std::nullopt)
                             .value_or(std::vector{200e3, 272e3});
      rises = &listed->second;
    }
    const double input = row.tokens.input / row.requests;
    if (const auto next = std::ranges::lower_bound(*rises, input); next != rises->begin())
      return sums->dearer[next[-1]].add(row);
    sums->usual[static_cast<std::size_t>(std::ranges::lower_bound(kLengths, input) - kLengths.begin())].add(row);
  }

 private:
  const LogSettings& settings_;
  std::map<std::string, std::vector<double>> rises_;  ///< By model.
  std::map<const LogGroup*, std::pair<GroupSums*, const std::vector<double>*>> by_row_;
};

RequestSums sum_between(const ByLength& sums, std::size_t from, std::size_t to) {
  RequestSums all;
  for (auto one = sums.lower_bound(from); one != sums.lower_bound(to); ++one) all += one->second;
  return all;
}

RequestSums sum_of(const GroupSums& group) {
  RequestSums all = sum_between(group.usual, 0, SIZE_MAX);
  for (const auto& entry : group.dearer) all += entry.second;
  return all;
}

/// Where to part short requests from long ones, if the long are ten times as long and each side matters; else 0.
std::size_t cut_in(const ByLength& sums) {
  constexpr double kWidely = 10;
  const RequestSums usual = sum_between(sums, 0, SIZE_MAX);
  std::size_t best = 0;
  double widest = 0;
  for (std::size_t cut = 1; cut <= kLengths.size(); ++cut) {
    const RequestSums shorter = sum_between(sums, 0, cut);
    const RequestSums longer = sum_between(sums, cut, SIZE_MAX);
    if (shorter.requests < 0.2 * usual.requests || longer.tokens.size() < 0.2 * usual.tokens.size() ||
        shorter.requests * longer.requests == 0)
      continue;
    const double ratio = longer.tokens.size() / longer.requests / (shorter.tokens.size() / shorter.requests);
    if (ratio >= std::max(kWidely, widest)) std::tie(best, widest) = std::pair(cut, ratio);
  }
  return best;
}

LoggedStream stream_from(const RequestSums& sums, const LogPeriod& period, double hours) {
  LoggedStream stream{
      .requests = sums.requests, .without_output = sums.without_output, .tokens = sums.tokens, .longest = sums.longest};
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

std::vector<LoggedStream> streams_from(const std::map<LogGroup, GroupSums>& groups, double hours,
                                       const LogPeriod& period) {
  constexpr std::size_t kMostGroups = 40;
  auto by_size =
      map_each(groups, [](const auto& group) { return std::pair(-sum_of(group.second).tokens.size(), group.first); });
  std::ranges::sort(by_size);
  std::vector<LoggedStream> streams;
  const auto add = [&](const RequestSums& sums, const LogGroup& group, const std::string& ending) {
    if (sums.requests == 0) return;
    LoggedStream stream = stream_from(sums, period, hours);
    stream.group = group.name;
    stream.tiers = group.tiers;
    stream.is_batch = group.is_batch;
    stream.name = stream_name(group.name);
    for (const std::string& tier : group.tiers) stream.name += "-" + tier;
    const std::string name = stream.name += (group.is_batch ? "-batch" : "") + ending;
    for (int copy = 2; contains(map_each(streams, &LoggedStream::name), stream.name); ++copy)
      stream.name = name + "-" + std::to_string(copy);
    streams.push_back(stream);
  };
  std::array<RequestSums, 2> others;
  for (std::size_t place = 0; place < by_size.size(); ++place) {
    const LogGroup& group = by_size[place].second;
    const GroupSums& sums = groups.at(group);
    if (place >= kMostGroups) {
      others.at(group.is_batch ? 1 : 0) += sum_of(sums);
      continue;
    }
    const std::size_t cut = cut_in(sums.usual);
    add(sum_between(sums.usual, 0, cut), group, "-short");
    add(sum_between(sums.usual, cut, SIZE_MAX), group, cut > 0 ? "-long" : "");
    for (const auto& [above, dearer] : sums.dearer)
      add(dearer, group, "-over-" + std::to_string(std::lround(above / 1000)) + "k");
  }
  add(others[0], {.name = "others"}, "");
  add(others[1], {.name = "others", .is_batch = true}, "");
  sort_stably(streams, std::greater(), [](const LoggedStream& one) { return one.tokens.size(); });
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

std::pair<double, double> LoggedStream::output_range() const {
  const auto [low, high] = assumed_output_range();
  return {output() + low * without_output / requests, output() + high * without_output / requests};
}

Trace Trace::of(const Files& files, const std::filesystem::path& path, const LogSettings& settings,
                const Position& asked_at) {
  GroupTally tally(settings);
  LogPeriod period;
  Trace trace;
  double untimed = 0;
  trace.facts = read_request_log(files, path, asked_at, settings, [&](const LogRow& row) {
    if (row.start) period.add(row);
    if (row.requests == 0) return;
    if (!row.start) untimed += row.requests;
    tally.add(row);
  });
  period.settle(trace.facts, settings);
  trace.hours = settings.hours.value_or(period.hours());
  RequestSums all;
  for (const auto& group : tally.groups) all += sum_of(group.second);
  static_cast<LoggedStream&>(trace) = stream_from(all, period, trace.hours);
  trace.streams = streams_from(tally.groups, trace.hours, period);
  trace.growth = period.growth();

  trace.gaps = period.gaps();
  if (trace.hours == 0) trace.gaps.push_back(msg::log_shows_no_rate());
  if (untimed > 0 && untimed < trace.requests) trace.gaps.push_back(msg::log_rows_lack_times(untimed));
  if (settings.wants_shape_only) return trace;
  if (!settings.request_size) check_rows_are_requests(trace, period, path.string(), asked_at);
  if (settings.by != LogSettings::By::model &&
      std::ranges::all_of(trace.streams, &std::string::empty, &LoggedStream::group))
    throw TextError(msg::log_lacks_groups());
  if (const auto [low, high] = assumed_output_range(); trace.without_output > 0)
    trace.gaps.push_back(msg::log_lacks_output(trace.without_output, low, high));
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
