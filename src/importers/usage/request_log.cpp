#include "importers/usage/request_log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/limits.hpp"
#include "core/number.hpp"
#include "core/text.hpp"
#include "input/csv.hpp"
#include "input/json.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

enum LogField : std::size_t { kDay, kTime, kEnd, kRequests, kInput, kOutput, kCached, kLogFields };

/// Each field's titles, squashed, the surest first.
const std::array<std::vector<std::string>, kLogFields>& log_titles() {
  static const std::array<std::vector<std::string>, kLogFields> titles = {
      split("date day", ' '),
      split("timestamp starttime createdat datetime created time ts timestampms timems requesttime starttimeiso", ' '),
      split("endtime endtimeiso", ' '),
      split("nummodelrequests requests numrequests requestcount nrequests", ' '),
      split("inputtokens prompttokens contexttokens requesttokens inputlength tokensin tokensprompt input prompt", ' '),
      split("outputtokens completiontokens generatedtokens responsetokens outputlength tokensout tokenscompletion "
            "output completion",
            ' '),
      split("inputcachedtokens cachedtokens cachedinputtokens cached", ' ')};
  return titles;
}

using LogColumns = std::array<std::optional<std::size_t>, kLogFields>;

LogColumns find_log_columns(const std::vector<std::string>& titles) {
  LogColumns columns;
  for (std::size_t field = 0; field < kLogFields; ++field) {
    for (const std::string& wanted : log_titles()[field]) {
      const auto found =
          std::ranges::find_if(titles, [&](const std::string& title) { return squashed(title) == wanted; });
      if (found != titles.end() && !columns[field]) columns[field] = static_cast<std::size_t>(found - titles.begin());
    }
  }
  return columns;
}

bool has_what_a_log_needs(const LogColumns& columns) {
  return (columns[kTime] || columns[kDay]) && columns[kInput] && columns[kOutput];
}

/// The rows of either format, by field.
class LogTable {
 public:
  LogTable(const Files& files, const std::filesystem::path& path, const Position& asked_at)
      : lines_(files, path, asked_at) {
    auto first = lines_.next();
    while (first && trim(*first).empty()) first = lines_.next();
    const bool is_json = first && trim(*first).starts_with('{');
    if (first) lines_.put_back();
    if (is_json) return;
    csv_.emplace(
        lines_, [](const CsvReader& row) { return has_what_a_log_needs(find_log_columns(row.titles())); },
        msg::log_columns());
    titles_ = csv_->titles();
    columns_ = find_log_columns(titles_);
  }

  bool next() {
    if (csv_) return csv_->next();
    auto line = lines_.next();
    while (line && trim(*line).empty()) line = lines_.next();
    if (!line) return false;
    const NodePtr record = parse_json(lines_.excerpt(*line, lines_.line_number()));
    members_ = record->members;
    for (const Member& member : (*record)["usage"].members) members_.push_back(member);
    if (!std::equal(titles_.begin(), titles_.end(), members_.begin(), members_.end(),
                    [](const std::string& title, const Member& member) { return title == member.key; })) {
      titles_.clear();
      for (const Member& member : members_) titles_.push_back(member.key);
      columns_ = find_log_columns(titles_);
    }
    if (!has_what_a_log_needs(columns_)) throw InputError(record->where, msg::log_line_incomplete(msg::log_columns()));
    return true;
  }

  [[nodiscard]] bool has(LogField field) const { return columns_[field].has_value(); }
  [[nodiscard]] std::string title(LogField field) const { return has(field) ? titles_[*columns_[field]] : ""; }

  [[nodiscard]] std::string_view cell(LogField field) const {
    if (csv_) return csv_->cell(columns_[field]);
    return has(field) ? std::string_view(members_[*columns_[field]].value->text) : "";
  }

  [[nodiscard]] InputError error(LogField field, const Message& message) const {
    return {csv_ ? csv_->where(columns_[field]) : members_[*columns_[field]].value->where,
            msg::about(ticked(title(field)), message)};
  }

 private:
  LineReader lines_;
  std::optional<CsvReader> csv_;
  std::vector<Member> members_;
  std::vector<std::string> titles_;
  LogColumns columns_;
};

/// A whole number, so `1,200` and `1.200` are thousands.
double count_in(const LogTable& table, LogField field) {
  std::string_view text = table.cell(field);
  try {
    if (!text.empty() && is_digit(text.front())) {
      const Numeral numeral = take_numeral(text, DecimalMark::unknown);
      const double count = numeral.as_thousands.value_or(numeral.value);
      if (trim(text).empty() && count == std::floor(count) && count <= limits::kMagnitude) return count;
    }
  } catch (const TextError&) {
    // The message below covers it.
  }
  throw table.error(field, msg::log_count_invalid(ticked(table.cell(field))));
}

class LogTimes {
 public:
  LogTimes(const Files& files, const std::filesystem::path& path, const LogTable& table)
      : files_(files), path_(path), table_(table) {}

  [[nodiscard]] LogClock clock() const { return clock_.value_or(LogClock::as_written); }

  /// A date in one column goes with a time of day in another.
  double at(LogField field) {
    std::string text(table_.cell(field));
    if (field == kTime && table_.has(kDay) && text.find(':') <= 2) text = fmt::format("{} {}", table_.cell(kDay), text);
    try {
      if (const auto number = to_number(replace_all(text, ",", "."))) return from_number(*number, field);
      if (!order_ && text.find_first_of("/-.") <= 2) order_ = order_in_file();
      return on(LogClock::as_written, parse_moment(text, order_.value_or(DateOrder::unknown)));
    } catch (const TextError& problem) {
      throw table_.error(field, problem.message);
    }
  }

 private:
  double on(LogClock clock, double seconds) {
    if (clock_.value_or(clock) != clock) throw TextError(msg::log_clocks_differ());
    clock_ = clock;
    return seconds;
  }

  double from_number(double number, LogField field) {
    constexpr double kYear2001 = 1e9;
    constexpr double kSpan = 10;
    if (number < 0) throw TextError(msg::log_time_negative());
    // Mooncake counts milliseconds.
    const bool is_in_ms = squashed(table_.title(field)).ends_with("ms") || table_.title(kInput) == "input_length";
    for (const double unit : {1.0, 1e3, 1e6, 1e9}) {
      if (number / unit >= kYear2001 && number / unit < kSpan * kYear2001 && !(is_in_ms && unit == 1))
        return on(LogClock::utc, number / unit);
    }
    if (number > kSpan * kYear2001) throw TextError(msg::log_time_unknown());
    const bool is_like_a_serial = number > 36'526 && number < 55'000;
    if (!clock_ && !is_in_ms && is_like_a_serial && table_.title(kInput) != "request_tokens")
      throw TextError(msg::log_time_is_ambiguous());
    return on(LogClock::relative, is_in_ms ? number / 1e3 : number);
  }

  /// Any row's `25/02/2026` settles every `01/02/2026`.
  [[nodiscard]] DateOrder order_in_file() const {
    if (!files_.is_regular(path_)) return DateOrder::unknown;
    for (LogTable again(files_, path_, {}); again.next();) {
      for (const LogField field : {kDay, kTime}) {
        if (const DateOrder order = Date::order_shown_by(again.cell(field)); order != DateOrder::unknown) return order;
      }
    }
    return DateOrder::unknown;
  }

  const Files& files_;
  const std::filesystem::path& path_;
  const LogTable& table_;
  std::optional<LogClock> clock_;
  std::optional<DateOrder> order_;
};

}  // namespace

LogClock read_request_log(const Files& files, const std::filesystem::path& path, const Position& asked_at,
                          const std::function<void(const LogRow&)>& take) {
  constexpr double kDaySeconds = 86400;
  LogTable table(files, path, asked_at);
  LogTimes times(files, path, table);
  while (table.next()) {
    const LogField when = table.has(kTime) ? kTime : kDay;
    LogRow row{.start = times.at(when)};
    row.end = row.start;
    if (times.clock() == LogClock::as_written && table.cell(when).find(':') == std::string_view::npos)
      row.end += kDaySeconds;
    if (row.end > row.start && !table.has(kRequests)) throw table.error(when, msg::log_day_is_ambiguous());
    if (table.has(kRequests) && table.has(kEnd)) row.end = times.at(kEnd);
    if (row.end < row.start || row.end > row.start + 366 * kDaySeconds)
      throw table.error(kEnd, msg::log_period_invalid());

    // An export leaves the counts of a period without requests empty.
    if (table.has(kRequests))
      row.requests = table.cell(kRequests).empty() && table.cell(kInput).empty() ? 0 : count_in(table, kRequests);
    if (row.requests > 0) {
      row.input = count_in(table, kInput);
      row.output = count_in(table, kOutput);
      if (!table.cell(kCached).empty()) row.cached = count_in(table, kCached);
    }
    if (row.cached > row.input) throw table.error(kCached, msg::log_cached_over_input());
    take(row);
  }
  return times.clock();
}

}  // namespace tco
