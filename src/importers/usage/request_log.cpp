#include "importers/usage/request_log.hpp"

#include <fmt/format.h>
#include <deque>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "importers/usage/log_clock.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

using TakeRow = std::function<void(const LogRow&)>;

/// Keeps the last of the rows that repeat one request. They have the same id and input, and are close in time.
class Repeats {
 public:
  /// False if the row is too large to be one request.
  bool hold(std::string_view id, const LogRow& row) {
    const Tokens& tokens = row.tokens;
    if (std::max(tokens.input, tokens.output) > 1e9) return false;
    const auto narrow = [](auto count) { return static_cast<std::uint32_t>(count); };
    rows_.push_back({std::hash<std::string_view>()(id), row.start.value_or(NAN), narrow(rows_.size()),
                     narrow(row.group), narrow(tokens.input), narrow(tokens.read), narrow(tokens.written),
                     narrow(tokens.written_1h), narrow(tokens.output)});
    return true;
  }

  /// Returns how many were repeats.
  double release(const TakeRow& take) {
    constexpr double kLongestAnswer = 1800;
    std::ranges::sort(rows_, {}, [](const Held& row) { return std::tuple(row.id, row.input, row.place); });
    double repeats = 0;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      const Held& row = rows_[i];
      const Held* next = i + 1 < rows_.size() ? &rows_[i + 1] : nullptr;
      if (next != nullptr && next->id == row.id && next->input == row.input &&
          !(std::abs(next->start - row.start) >= kLongestAnswer)) {
        ++repeats;
        continue;
      }
      take({.start = std::isnan(row.start) ? std::nullopt : std::optional(row.start),
            .tokens = {1.0 * row.input, 1.0 * row.read, 1.0 * row.written, 1.0 * row.written_1h, 1.0 * row.output},
            .group = row.group});
    }
    return repeats;
  }

 private:
  struct Held {
    std::size_t id;
    double start;
    std::uint32_t place, group, input, read, written, written_1h, output;
  };
  std::deque<Held> rows_;
};

void add_logs_in(const Files& files, const std::filesystem::path& folder, std::set<std::filesystem::path>& seen,
                 std::vector<std::filesystem::path>& logs) {
  for (const auto& path : files.list(folder)) {
    if (path.filename().string().starts_with("._") || !seen.insert(files.canonical(path)).second) continue;
    if (files.is_folder(path)) add_logs_in(files, path, seen, logs);
    if (files.is_regular(path) && contains(split(".jsonl .ndjson .json .csv", ' '), lower(path.extension().string())))
      logs.push_back(path);
  }
}

class RowReader {
 public:
  RowReader(const Files& files, const LogSettings& settings, const TakeRow& take)
      : files_(files), settings_(settings), take_(take) {}

  /// Beside JSON Lines, an agent's folder holds settings and its own sums of those lines.
  void read_folder(const std::filesystem::path& folder, const Position& asked_at) {
    std::set<std::filesystem::path> seen = {files_.canonical(folder)};
    std::vector<std::filesystem::path> logs;
    add_logs_in(files_, folder, seen, logs);
    const auto has_lines = [](const std::filesystem::path& path) { return path.extension() == ".jsonl"; };
    const std::size_t others = std::ranges::any_of(logs, has_lines) ? std::erase_if(logs, std::not_fn(has_lines)) : 0;
    if (others > 0) facts_.warnings.push_back(msg::log_files_left_out(figure(counted(others, "other file"))));
    for (const auto& path : logs) read_file(path, asked_at);
  }

  void read_file(const std::filesystem::path& path, const Position& asked_at) {
    later_name_.clear();
    running_total_.clear();
    clock_.find_order = [this, path] { return date_order_in(path); };
    read_log_records(files_, path, asked_at, top_, [&](const LogRecord& record) {
      try {
        ++rows_;
        if (record.is_broken && broken_++ == 0) first_broken_ = {path.string(), record.line};
        if (!record.is_broken) read_row(record);
      } catch (const TextError& problem) {
        throw log_error(path.string(), record.line, problem.message);
      }
    });
  }

  LogFacts finish(const std::string& name, const Position& asked_at) {
    constexpr double kMostBroken = 0.05;
    constexpr double kMostUnknown = 0.02;
    if (broken_ > 1 && broken_ > kMostBroken * rows_)
      throw log_error(first_broken_.first, first_broken_.second, msg::log_lines_broken(broken_));
    if (broken_ > 0)
      facts_.skipped[msg::rows_broken(fmt::format("{}:{}", first_broken_.first, first_broken_.second)).english()] =
          broken_;
    const auto names = ticked(map_each(facts_.unknown, [](const auto& entry) { return entry.first; }));
    if (tokens_ == 0)
      throw InputError(asked_at, names.empty() ? msg::log_has_no_counts(ticked(name))
                                               : msg::log_counts_unknown(ticked(name), listed(names)));
    if (!settings_.wants_shape_only) {
      if (unexplained_ > kMostUnknown * tokens_)
        throw InputError(asked_at, msg::log_counts_unknown(ticked(name), listed(names)));
      for (const std::string& field : unsettled_) {
        if (!settled_.contains(field)) throw InputError(asked_at, msg::log_nesting_unknown(ticked(name), field));
      }
    }
    for (const auto& [field, sum] : facts_.unknown)
      facts_.warnings.push_back(msg::log_count_left_out(ticked(field), sum));
    if (tool_calls_ > 0) facts_.warnings.push_back(msg::log_has_tool_calls(tool_calls_));
    if (has_more_) facts_.warnings.push_back(msg::log_has_more_pages());
    if (const double repeats = repeats_.release(take_); repeats > 0) skip(msg::rows_repeated(), repeats);
    return facts_;
  }

 private:
  void skip(const Message& reason, double rows = 1) { facts_.skipped[reason.english()] += rows; }

  /// Any row's `25/02/2026` settles every `01/02/2026`.
  DateOrder date_order_in(const std::filesystem::path& path) {
    DateOrder order = DateOrder::unknown;
    if (!files_.is_regular(path)) return order;
    read_log_records(files_, path, {}, top_, [&](const LogRecord& record) {
      for (const LogRole role : {LogRole::day, LogRole::time}) {
        if (order == DateOrder::unknown) order = Date::order_shown_by(RowLabels(record)[role]);
      }
    });
    return order;
  }

  bool is_skipped(const LogRecord& record, const RowLabels& labels) {
    for (const auto& [field, text] : record.cells) {
      if (field->skip_rule == nullptr) continue;
      for (const NodePtr& value : (*field->skip_rule)["is"].items) {
        if (lower(text) != value->text) continue;
        skip(verbatim((*field->skip_rule)["because"].text));
        return true;
      }
    }
    const std::string_view total = labels[LogRole::running_total];
    if (total.empty() || std::exchange(running_total_, total) != total) return false;
    skip(msg::rows_repeated());
    return true;
  }

  std::size_t group_of(const RowLabels& labels) {
    constexpr std::size_t kMostGroups = 1000;
    constexpr std::array kRoles = {LogRole::model, LogRole::project, LogRole::key};
    const LogRole role = kRoles.at(static_cast<std::size_t>(settings_.by));
    const std::string tier = lower(labels[LogRole::tier]);
    LogFacts::Group group{labels.has(role) ? std::string(labels[role]) : later_name_,
                          tier == "true" || tier == "batch"};
    if (groups_.size() >= kMostGroups && !groups_.contains(group)) group.name = "others";
    const auto [place, is_new] = groups_.try_emplace(group, groups_.size());
    // A key's last characters tell it from others, and do not give it away.
    if (is_new && role == LogRole::key && (group.name.starts_with("sk-") || group.name.size() > 30))
      group.name = "key-" + group.name.substr(group.name.size() - std::min<std::size_t>(4, group.name.size()));
    if (is_new) facts_.groups.push_back(group);
    return place->second;
  }

  void note(const RowCounts& counts) {
    for (const auto& [field, value] : counts.unknown) {
      facts_.unknown[field->name] += value;
      if (!counts.adds_up && (counts.has_input || !facts_.is_personal)) unexplained_ += value;
    }
    if (counts.unsettled != nullptr) unsettled_.insert(counts.unsettled->name);
    if (counts.settled != nullptr) settled_.insert(counts.settled->name);
    facts_.has_reads = facts_.has_reads || counts.has_reads;
    facts_.has_writes = facts_.has_writes || counts.has_writes;
    facts_.has_counts = facts_.has_counts || counts.requests;
    tool_calls_ += counts.tool_calls;
    tokens_ += counts.tokens.input + counts.tokens.output;
  }

  void read_times(const LogRecord& record, const RowLabels& labels, LogRow& row) {
    if (!labels.has(LogRole::time) && !labels.has(LogRole::day)) return;
    const Moment start = clock_.read(record, labels, LogRole::time);
    row.start = start.seconds;
    if (!start.has_time) row.length = kSecondsPerDay;
    row.is_sum = row.is_sum || !start.has_time;
    if (!labels.has(LogRole::end) || !(row.is_sum || row.requests == 0)) return;
    row.length = clock_.read(record, labels, LogRole::end).seconds - start.seconds;
    if (row.length < 0 || row.length > 366 * kSecondsPerDay) throw TextError(msg::log_period_invalid());
  }

  void read_row(const LogRecord& record) {
    const RowLabels labels(record);
    const LogRole later = settings_.by == LogSettings::By::model ? LogRole::later_model : LogRole::later_project;
    if (labels.has(later) && settings_.by != LogSettings::By::key) later_name_ = labels[later];
    if (labels.has(LogRole::more_pages)) has_more_ = labels[LogRole::more_pages] == "true";
    facts_.is_personal = facts_.is_personal || labels.has(LogRole::personal);
    if (is_skipped(record, labels)) return;
    const RowCounts counts = RowCounts::of(record);
    note(counts);
    LogRow row{.tokens = counts.tokens,
               .is_sum = counts.requests || labels.has(LogRole::sums) || settings_.request_size};
    const bool is_empty = counts.tokens.input + counts.tokens.output == 0;
    if (is_empty && record.holds_rows) return;
    // An export leaves a period without requests empty.
    if (is_empty && !row.is_sum && (!labels.has(LogRole::end) || labels.has(LogRole::id)))
      return skip(msg::rows_without_tokens());
    if (!is_empty && !counts.has_input) throw TextError(msg::log_row_lacks("input", names_of_unknown(counts)));
    if (!is_empty && !counts.has_output && !counts.unknown.empty())
      throw TextError(msg::log_row_lacks("output", names_of_unknown(counts)));
    if (!is_empty && counts.requests == 0) throw TextError(msg::log_tokens_without_requests());
    if (is_empty) row.requests = 0;
    read_times(record, labels, row);
    if (row.is_sum && !is_empty) row.requests = counts.requests ? *counts.requests : requests_in(row.tokens);
    row.group = group_of(labels);
    const std::string_view id = labels.has(LogRole::id) ? labels[LogRole::id] : labels[LogRole::running_total];
    facts_.has_ids = facts_.has_ids || !id.empty();
    if (row.is_sum || is_empty || id.empty() || !repeats_.hold(id, row)) take_(row);
  }

  static Message names_of_unknown(const RowCounts& counts) {
    const auto names = map_each(counts.unknown, [](const auto& one) { return ticked(one.first->name); });
    return names.empty() ? msg::add_that_count() : msg::say_what_they_are(listed(names));
  }

  [[nodiscard]] double requests_in(const Tokens& sums) const {
    if (!settings_.request_size && !settings_.wants_shape_only) throw TextError(msg::log_needs_request_size());
    return std::max(1.0, sums.input) / settings_.request_size.value_or(1);
  }

  const Files& files_;
  const LogSettings& settings_;
  const TakeRow& take_;
  LogFacts facts_;
  LogField top_{settings_.meanings};
  LogClock clock_{settings_.zone, facts_};
  Repeats repeats_;
  std::map<LogFacts::Group, std::size_t> groups_;
  std::set<std::string> unsettled_;
  std::set<std::string> settled_;
  std::string later_name_;
  std::string running_total_;
  std::pair<std::string, std::size_t> first_broken_;
  double rows_ = 0;
  double broken_ = 0;
  double tokens_ = 0;
  double unexplained_ = 0;
  double tool_calls_ = 0;
  bool has_more_ = false;
};

}  // namespace

LogFacts read_request_log(const Files& files, const std::filesystem::path& path, const Position& asked_at,
                          const LogSettings& settings, const TakeRow& take) {
  RowReader reader(files, settings, take);
  if (files.is_folder(path)) {
    reader.read_folder(path, asked_at);
  } else {
    reader.read_file(path, asked_at);
  }
  return reader.finish(path.string(), asked_at);
}

}  // namespace tco
