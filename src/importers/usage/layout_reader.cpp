#include "importers/usage/layout_reader.hpp"

#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

const LogRecord::Cell* cell_in(const LogRecord& record, std::size_t slot) {
  const auto found = std::ranges::find_if(record.cells, [&](const auto& cell) { return cell.field->slot == slot; });
  return found == record.cells.end() ? nullptr : &*found;
}

/// The first of these that the row has.
const LogRecord::Cell* cell_in(const LogRecord& record, const std::vector<std::size_t>& slots) {
  for (const std::size_t slot : slots) {
    if (const LogRecord::Cell* cell = cell_in(record, slot)) return cell;
  }
  return nullptr;
}

bool meets(const LogRecord& record, const RowRule::Condition& condition) {
  const LogRecord::Cell* cell = cell_in(record, condition.slot);
  if (cell == nullptr) return contains(condition.values, "");
  return contains(condition.values, cell->text) || condition.values.front() == "*";
}

bool holds_counts(const LogRecord& record) {
  const auto is_count = [](const LogRecord::Cell& cell) {
    return cell.field->count && cell.field->count->role != LogRole::ignore && whole_count(cell.text) > 0;
  };
  return std::ranges::any_of(record.cells, is_count) || std::ranges::any_of(record.steps, holds_counts);
}

bool is_under(const std::string& path, const std::string& place) {
  return place.empty() || (path.starts_with(place) && path[place.size()] == '.');
}

std::uint32_t session_named(std::string_view name) { return static_cast<std::uint32_t>(hash_of(name)); }

void fill_from(RowOrigin& origin, const RowOrigin& context) {
  if (origin.name.empty()) origin.name = context.name;
  if (origin.model.empty()) origin.model = context.model;
  if (origin.tiers.empty()) origin.tiers = context.tiers;
}

}  // namespace

void LayoutReader::start_file(const std::string& path) {
  first_of_file_ = tally_.pool.rows.size();
  session_ = session_named(path);
  contexts_.clear();
  has_session_ = false;
  tally_.facts.is_personal = tally_.facts.is_personal || layout_.is_personal;
  tally_.facts.has_ids = true;
}

void LayoutReader::read(const LogRecord& record) {
  bool is_known = false;
  bool is_counted = false;
  for (const RowRule& rule : layout_.rules) {
    if (!std::ranges::all_of(rule.when, [&](const auto& condition) { return meets(record, condition); })) continue;
    if (!apply(rule, record)) continue;
    is_known = true;
    is_counted = is_counted || rule.is <= RowRule::Is::sums || rule.stands_in;
  }
  if (is_counted || !holds_counts(record)) return;
  if (is_known) return tally_.skip(msg::rows_of_sums());
  constexpr std::size_t kMostKinds = 20;
  std::vector<std::string> names;
  for (const std::size_t slot : layout_.kind) {
    if (const LogRecord::Cell* cell = cell_in(record, slot)) names.push_back(printable(cell->text));
  }
  const std::string kind = names.empty() ? "?" : join(names, " ");
  ++unknown_kinds_[unknown_kinds_.size() < kMostKinds || unknown_kinds_.contains(kind) ? kind : "…"];
}

bool LayoutReader::apply(const RowRule& rule, const LogRecord& record) {
  if (rule.is == RowRule::Is::context) read_context(rule, record);
  if (rule.is == RowRule::Is::context || rule.is == RowRule::Is::copy) return true;
  std::vector<Call> calls = calls_in(rule, record);
  if (calls.empty()) return false;
  std::erase_if(calls, [](const Call& call) { return call.tokens.size() == 0; });
  if (calls.empty() && rule.is <= RowRule::Is::sums) tally_.skip(msg::rows_without_tokens());

  if (const LogRecord::Cell* parent = cell_in(record, rule.parent); parent != nullptr && !calls.empty())
    parents_.push_back(hash_of(parent->text));

  PooledRow row;
  if (const LogRecord::Cell* id = cell_in(record, rule.id)) {
    row = {.id = hash_of(id->text), .identity = PooledRow::Identity::id};
  }
  for (const std::size_t slot : rule.id_in_session) {
    if (const LogRecord::Cell* part = cell_in(record, slot))
      row = {.id = hash_of(part->text, row.id), .identity = PooledRow::Identity::id_in_session};
  }
  for (const Call& call : calls) {
    add_call(rule, record, row, call);
    // The first call keeps the row's id, which it shares with the rows that were written before the other calls.
    row.id = hash_of("next call", row.id);
  }
  return true;
}

void LayoutReader::read_context(const RowRule& rule, const LogRecord& record) {
  const RowLabels labels(record);
  const auto start = tally_.start_of(record, labels);
  if (const RowOrigin origin = tally_.origin_of(labels); origin != RowOrigin())
    contexts_.emplace_back(start ? start->seconds : 0, origin);
  if (const LogRecord::Cell* own = cell_in(record, rule.session)) {
    has_session_ = true;
    if (rule.starts_session) session_ = session_named(own->text);
    tally_.pool.join_sessions(session_, session_named(own->text));
  }
  if (const LogRecord::Cell* parent = cell_in(record, rule.forked_from)) {
    tally_.pool.join_sessions(session_, session_named(parent->text));
    totals_.note_fork(session_);
  }
  if (start) totals_.note_time(session_, start->seconds);
}

std::optional<LayoutReader::Call> LayoutReader::call_in(const LogRecord& record, const RowRule::Place& place) {
  StatedCounts stated;
  for (const auto& [role, slots] : place.counts) {
    const LogRecord::Cell* cell = cell_in(record, slots);
    if (const auto value = cell != nullptr ? count_in(*cell) : std::nullopt)
      stated.add(*cell->field, {role, 0}, *value);
  }
  for (const LogRecord::Cell& cell : record.cells) {
    const LogField& field = *cell.field;
    const auto repeats_it = [&](const std::string& path) { return is_under(field.path, path); };
    if (!field.count || field.slot || !is_under(field.path, place.path) ||
        std::ranges::any_of(layout_.repeated_under, repeats_it))
      continue;
    using enum LogRole;
    const double value = whole_count(cell.text).value_or(0);
    if (value == 0 || contains(std::array{ignore, total, reasoning_inside, tool_calls, requests}, field.count->role))
      continue;
    if (field.is_the_users) {
      stated.add(field, *field.count, value);
    } else {
      tally_.facts.unknown[field.name] += value;
    }
  }
  RowCounts counts = RowCounts::of(stated);
  const bool is_of_output_alone = place.counts.size() == 1;
  if (!(is_of_output_alone ? counts.has_output : counts.has_input)) return std::nullopt;
  if (counts.beyond_total != 0) ++not_adding_up_;
  // A cache that is larger than the input can be no part of it.
  Tokens& tokens = counts.tokens;
  if (tokens.read + tokens.written > tokens.input) tokens.input += tokens.read + tokens.written;
  tally_.note(counts, stated);
  const LogRecord::Cell* requests = place.requests ? cell_in(record, *place.requests) : nullptr;
  return Call{nullptr, tokens, requests != nullptr ? count_in(*requests) : std::nullopt};
}

std::vector<LayoutReader::Call> LayoutReader::calls_in(const RowRule& rule, const LogRecord& record) {
  const std::optional<Call> whole = call_in(record, rule.own);
  std::vector<Call> calls;
  Tokens all;
  for (const LogRecord& step : record.steps) {
    auto call = rule.in_steps ? call_in(step, *rule.in_steps) : std::nullopt;
    if (!call) continue;
    call->step = &step;
    all += call->tokens;
    calls.push_back(*call);
  }
  if (all.size() == 0) return whole ? std::vector{*whole} : calls;
  // What only the row says is shared out among its steps.
  for (Call& call : calls) {
    if (!whole) break;
    if (!call.requests && whole->requests) call.requests = *whole->requests * call.tokens.size() / all.size();
    if (all.written_1h == 0 && whole->tokens.written > 0)
      call.tokens.written_1h = std::round(call.tokens.written * whole->tokens.written_1h / whole->tokens.written);
  }
  return calls;
}

void LayoutReader::add_call(const RowRule& rule, const LogRecord& record, PooledRow row, const Call& call) {
  const RowLabels labels(record);
  const auto start = tally_.start_of(record, labels);
  if (start) row.start = start->seconds;
  row.session = labels.has(LogRole::session) ? session_named(labels[LogRole::session]) : session_;
  RowOrigin origin = tally_.origin_of(labels, call.step);
  if (rule.is > RowRule::Is::sums && !contexts_.empty() && rule.stands_in) fill_from(origin, contexts_.back().second);
  row.origin = tally_.pool.origin_numbered(origin);
  const std::optional<double> requests = call.requests > 0 ? call.requests : std::nullopt;
  if (rule.is > RowRule::Is::sums) return totals_.add(rule, row, {call.tokens, requests});
  if (rule.is == RowRule::Is::sums) {
    const double length = rule.days > 0 ? rule.days * kSecondsPerDay : tally_.length_of(record, labels, start);
    return tally_.pool.add(row, RowPool::Sum{call.tokens, requests, length});
  }
  row.is_echo = rule.is == RowRule::Is::echo;
  row.is_early = rule.early_output && call.tokens.output <= rule.early_output->most &&
                 cell_in(record, rule.early_output->unless) == nullptr;
  row.may_include_cache = rule.cache != RowRule::Cache::as_counted;
  row.usually_includes_cache = rule.cache == RowRule::Cache::usually_inside;
  tally_.pool.add(row, call.tokens);
}

void LayoutReader::finish_file() {
  // A part that was rotated off its session's file has running totals that start in the other part.
  const auto names_forks = [](const RowRule& rule) { return !rule.forked_from.empty(); };
  if (!has_session_ && std::ranges::any_of(layout_.rules, names_forks)) totals_.note_fork(session_);
  fill_in_context();
  settle_caches();
}

/// By their times, so that the order of the rows does not matter.
void LayoutReader::fill_in_context() {
  if (contexts_.empty()) return;
  sort_stably(contexts_, {}, [](const auto& context) { return context.first; });
  for (std::size_t i = 1; i < contexts_.size(); ++i) fill_from(contexts_[i].second, contexts_[i - 1].second);
  // The first model to be named is that of any request before it too. A tier holds only from when it is chosen.
  for (std::size_t i = contexts_.size() - 1; i > 0; --i)
    fill_from(contexts_[i - 1].second, {contexts_[i].second.name, contexts_[i].second.model});
  RowPool& pool = tally_.pool;
  for (std::size_t i = first_of_file_; i < pool.rows.size(); ++i) {
    PooledRow& row = pool.rows[i];
    const auto after = std::partition_point(contexts_.begin() + 1, contexts_.end(),
                                            [&](const auto& context) { return !(context.first > row.start); });
    RowOrigin origin = pool.origin(row.origin);
    fill_from(origin, after[-1].second);
    row.origin = pool.origin_numbered(origin);
  }
}

/// One row whose cache is larger than its input shows that the cache comes on top, for that model in this file. Where
/// it does, nearly every row of an agent shows it.
void LayoutReader::settle_caches() {
  constexpr double kRowsThatWouldShowIt = 5;
  struct Evidence {
    double with_cache = 0;
    bool is_on_top = false;
  };
  RowPool& pool = tally_.pool;
  std::map<std::uint32_t, Evidence> by_origin;
  for (std::size_t i = first_of_file_; i < pool.rows.size(); ++i) {
    if (!pool.rows[i].may_include_cache) continue;
    const Tokens tokens = pool.tokens_of(pool.rows[i]);
    Evidence& seen = by_origin[pool.rows[i].origin];
    if (tokens.read > 0) ++seen.with_cache;
    seen.is_on_top = seen.is_on_top || 2 * (tokens.read + tokens.written) > tokens.input;
  }
  for (std::size_t i = first_of_file_; i < pool.rows.size() && !by_origin.empty(); ++i) {
    PooledRow& row = pool.rows[i];
    const Evidence& seen = by_origin[row.origin];
    if (!row.may_include_cache || seen.is_on_top) continue;
    if (!row.usually_includes_cache && seen.with_cache < kRowsThatWouldShowIt) continue;
    Tokens tokens = pool.tokens_of(row);
    tokens.input -= tokens.read + tokens.written;
    RowPool::set_tokens(row, tokens);
  }
}

void LayoutReader::finish() {
  std::ranges::sort(parents_);
  const auto is_parent = [&](const PooledRow& row) { return std::ranges::binary_search(parents_, row.id); };
  if (const auto sums = std::erase_if(tally_.pool.rows, is_parent); sums > 0)
    tally_.skip(msg::rows_of_sums(), static_cast<double>(sums));
  for (const auto& [kind, rows] : unknown_kinds_) {
    tally_.skip(msg::rows_of_unknown_kind(ticked(kind)), rows);
    tally_.facts.warnings.push_back(msg::log_kind_left_out(rows, ticked(kind), layout_.title));
  }
  if (not_adding_up_ > 0) tally_.facts.warnings.push_back(msg::log_rows_do_not_add_up(not_adding_up_));
}

}  // namespace tco
