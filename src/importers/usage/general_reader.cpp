#include "importers/usage/general_reader.hpp"

#include <fmt/format.h>
#include <utility>
#include "core/calendar.hpp"
#include "core/pattern.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

/// The field that has the row's input.
const LogField* input_field(const StatedCounts& stated) {
  using enum LogRole;
  return stated.field(stated.has(input) ? input : stated.has(fresh) ? fresh : tool_input);
}

/// What the row calls its kind, or else the unusual place of its counts. A row of the usual sort has neither.
std::string kind_of(const RowLabels& labels, const StatedCounts& stated) {
  if (labels.has(LogRole::kind)) return printable(labels[LogRole::kind]);
  const LogField* input = input_field(stated);
  if (input == nullptr || is_listed(usage_fields()["usual_places"], input->place())) return "";
  return printable(input->name.substr(0, input->name.rfind('.')));
}

bool is_total_row(const LogRecord& record, const RowLabels& labels) {
  return std::ranges::any_of(record.cells, [&](const LogRecord::Cell& cell) {
    if (cell.field->labels.empty() || cell.text.size() > 12 || !is_letter(cell.text.front())) return false;
    const bool is_in_place = &cell == labels.cell(LogRole::time) || &cell == labels.cell(LogRole::day) ||
                             &cell == labels.cell(LogRole::model) ||
                             !(labels.has(LogRole::time) || labels.has(LogRole::day));
    return is_in_place && is_listed(usage_fields()["names_of_totals"], squashed(cell.text));
  });
}

}  // namespace

GeneralReader::Counts GeneralReader::counts_in(const LogRecord& record, std::string_view model) {
  Counts counts;
  for (const LogRecord::Cell& cell : record.cells) {
    const auto& label = cell.field->count;
    if (!label || label->role == LogRole::ignore) continue;
    const bool is_unknown = label->role == LogRole::unknown;
    const auto value = is_unknown || cell.field->is_weak() ? whole_count(cell.text) : count_in(cell);
    if (value > 0 && is_unknown) counts.unknown.emplace_back(cell.field, *value);
    if (value && !is_unknown) counts.stated.add(*cell.field, *label, *value);
  }
  static_cast<RowCounts&>(counts) = RowCounts::of(counts.stated);
  if (counts.beyond_total > 0 && holds_any(lower(model), usage_fields()["thinking_in_total"])) {
    counts.tokens.output += std::exchange(counts.beyond_total, 0);
    counts.adds_up = true;
  }
  if (counts.beyond_total != 0) {
    const auto names = map_each(counts.unknown, [](const auto& one) { return ticked(one.first->name); });
    throw TextError(msg::log_total_differs(
        ticked(counts.stated.field(LogRole::total)->name), counts.stated[LogRole::total], counts.tokens.size(),
        names.empty() ? msg::add_the_missing_count() : msg::say_what_they_are(listed(names))));
  }
  if (counts.tokens.read + counts.tokens.written > counts.tokens.input) throw TextError(msg::log_cached_over_input());
  return counts;
}

bool GeneralReader::is_skipped(const LogRecord& record, const RowLabels& labels) {
  for (const auto& [field, text] : record.cells) {
    if (field->skip_rule == nullptr || !is_listed((*field->skip_rule)["is"], lower(text))) continue;
    tally_.skip(verbatim((*field->skip_rule)["because"].text));
    return true;
  }
  if (!is_total_row(record, labels)) return false;
  total_rows_.push_back(counts_in(record, "").tokens);
  tally_.skip(msg::rows_of_sums());
  return true;
}

void GeneralReader::note(const Counts& counts) {
  const Tokens& tokens = counts.tokens;
  for (const auto& [field, value] : counts.unknown) {
    tally_.facts.unknown[field->name] += value;
    if (contains(std::array{tokens.input, tokens.output, tokens.size()}, value) && !not_copies_.contains(field->name))
      continue;
    not_copies_.insert(field->name);
    if (!counts.adds_up) unexplained_ += value;
  }
  if (counts.unsettled != nullptr) unsettled_.insert(counts.unsettled->name);
  if (counts.settled != nullptr) settled_.insert(counts.settled->name);
  tally_.note(counts, counts.stated);
  tokens_ += tokens.size();
}

void GeneralReader::note_columns(const LogRecord& record) {
  for (const auto& [field, text] : record.cells) {
    const bool is_unknown = !field->matters() || (field->count && field->count->role == LogRole::unknown &&
                                                  field->path.find("request") != std::string::npos);
    if (field->is_column && is_unknown && whole_count(text) > 1) other_columns_.insert(field);
  }
}

void GeneralReader::read(const LogRecord& record) {
  const RowLabels labels(record);
  if (labels.has(LogRole::more_pages)) has_more_ = has_more_ || labels[LogRole::more_pages] == "true";
  if (is_skipped(record, labels)) return;
  note_columns(record);
  std::size_t calls = 0;
  for (const LogRecord& step : record.steps) {
    const Counts counts = counts_in(step, labels[LogRole::model]);
    if (counts.tokens.size() > 0) add_call(record, labels, counts, &step, calls++);
  }
  if (calls == 0) add_call(record, labels, counts_in(record, labels[LogRole::model]), nullptr, 0);
}

void GeneralReader::add_call(const LogRecord& record, const RowLabels& labels, const Counts& counts,
                             const LogRecord* step, std::size_t place) {
  RowOrigin origin = tally_.origin_of(labels, step);
  origin.kind = kind_of(labels, counts.stated);
  const LogField* input = input_field(counts.stated);
  origin.shape = fmt::format("{} {} {} {}", labels.has(LogRole::model),
                             input != nullptr && step == nullptr ? input->place() : "usage", labels.has(LogRole::id),
                             labels.has(LogRole::time) || labels.has(LogRole::day));
  if (input != nullptr && input_name_.empty()) input_name_ = input->name;
  const bool is_empty = counts.tokens.size() == 0;
  const auto said = tally_.settings.meanings.find(log_path(origin.kind));
  if (said != tally_.settings.meanings.end() && said->second == LogRole::ignore)
    return tally_.skip(msg::rows_of_sums());
  note(counts);
  const auto requests =
      counts.stated.has(LogRole::requests) ? std::optional(counts.stated[LogRole::requests]) : std::nullopt;
  bool is_sum = requests || labels.has(LogRole::sums) || tally_.settings.request_size;
  if (is_empty && record.holds_rows) return;
  // An export leaves a period without requests empty.
  if (is_empty && !is_sum && (!labels.has(LogRole::end) || labels.has(LogRole::id)))
    return tally_.skip(msg::rows_without_tokens());
  if (!is_empty && (!counts.has_input || (!counts.has_output && !counts.unknown.empty()))) {
    const auto names = map_each(counts.unknown, [](const auto& one) { return ticked(one.first->name); });
    throw TextError(msg::log_row_lacks(counts.has_input ? "output" : "input",
                                       names.empty() ? msg::add_that_count() : msg::say_what_they_are(listed(names))));
  }
  if (!is_empty && requests == 0) throw TextError(msg::log_tokens_without_requests());

  const auto start = tally_.start_of(record, labels);
  is_sum = is_sum || is_empty || (start && !start->has_time);
  is_on_the_hour_ = is_on_the_hour_ && start && std::fmod(start->seconds, kSecondsPerHour / 4) == 0;
  PooledRow row{.start = start ? start->seconds : NAN, .origin = tally_.pool.origin_numbered(origin)};
  if (labels.has(LogRole::id)) {
    row.id = hash_of(labels[LogRole::id]);
    for (std::size_t i = 0; i < place; ++i) row.id = hash_of("next call", row.id);
    if (!is_sum) row.identity = PooledRow::Identity::id_and_time;
    tally_.facts.has_ids = true;
  }
  if (!is_sum) return tally_.pool.add(row, counts.tokens);
  tally_.pool.add(row, RowPool::Sum{counts.tokens, is_empty ? 0 : requests, tally_.length_of(record, labels, start)});
}

void GeneralReader::ask_about_columns() const {
  const Node& known = usage_fields();
  const auto& rows = tally_.pool.rows;
  if (tally_.facts.has_ids || std::ranges::any_of(rows, [&](const PooledRow& row) {
        return row.is_sum && tally_.pool.sum_of(row).requests > 0;
      }))
    return;
  std::set<std::string> names;
  for (const LogField* column : other_columns_) {
    const auto is_its_ending = [&](const NodePtr& word) { return column->path.ends_with(word->text); };
    static const Pattern around("^(num(berof)?|total)|count$");
    if (is_listed(known["may_count_requests"], column->path) ||
        is_listed(known["may_count_requests"], around.replace(column->path, "")) || column->count ||
        (is_on_the_hour_ && !holds_any(column->path, known["unknown"]["harmless"]) &&
         std::ranges::none_of(known["counts_no_requests"].items, is_its_ending)))
      names.insert(column->name);
  }
  if (!names.empty()) throw TextError(msg::log_column_may_count(printable(*names.begin())));
}

void GeneralReader::ask_about_running_sums() {
  constexpr std::size_t kFewestRows = 10;
  RowPool& pool = tally_.pool;
  if (pool.rows.size() < kFewestRows || !tally_.settings.meanings.empty() || tally_.facts.layouts.size() > 1) return;
  const auto by_time = [&](const PooledRow& row) { return std::isnan(row.start) ? 0 : row.start; };
  const auto [first, last] = std::ranges::minmax(pool.rows, {}, by_time);
  const double reach = static_cast<double>(pool.rows.size()) / 4;
  if (pool.tokens_of(last).output < reach * pool.tokens_of(first).output || first.start == last.start) return;
  std::ranges::stable_sort(pool.rows, {}, by_time);
  const auto falls = [&](const PooledRow& a, const PooledRow& b) {
    return pool.tokens_of(b).input <= pool.tokens_of(a).input || pool.tokens_of(b).output <= pool.tokens_of(a).output;
  };
  if (!first.is_sum && std::ranges::adjacent_find(pool.rows, falls) == pool.rows.end())
    throw TextError(msg::log_may_be_running_sums(input_name_));
}

/// They may be one total, subtotals, or both.
void GeneralReader::hold_against_total_rows() {
  Tokens ours;
  for (const PooledRow& row : tally_.pool.rows) ours += tally_.pool.tokens_of(row);
  Tokens all;
  for (const Tokens& total : total_rows_) all += total;
  const Tokens largest = std::ranges::max(total_rows_, {}, &Tokens::size);
  const Tokens stated = std::abs(largest.size() - ours.size()) < std::abs(all.size() - ours.size()) ? largest : all;
  LogFacts& facts = tally_.facts;
  facts.agrees_with_totals = ours.input == stated.input && ours.output == stated.output;
  if (!facts.agrees_with_totals)
    facts.warnings.push_back(msg::log_total_row_differs(stated.input, stated.output, ours.input, ours.output));
}

void GeneralReader::finish() {
  constexpr double kMostUnknown = 0.02;
  LogFacts& facts = tally_.facts;
  if (tokens_ == 0) return;
  // Each of the others only repeats a count that is understood.
  std::erase_if(facts.unknown,
                [&](const auto& entry) { return !not_copies_.contains(entry.first) && facts.layouts.size() == 1; });
  settle_kinds_of_row(tally_);
  if (has_more_) facts.warnings.push_back(msg::log_has_more_pages());
  if (!total_rows_.empty()) hold_against_total_rows();
  if (tally_.settings.wants_shape_only) return;
  ask_about_columns();
  ask_about_running_sums();
  if (unexplained_ > kMostUnknown * tokens_)
    throw TextError(msg::log_counts_unknown(listed(ticked(std::vector(not_copies_.begin(), not_copies_.end())))));
  for (const std::string& field : unsettled_) {
    if (!settled_.contains(field)) throw TextError(msg::log_nesting_unknown(field));
  }
}

}  // namespace tco
