#include "importers/usage/log_clock.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "messages/importers.hpp"

namespace tco {

RowLabels::RowLabels(const LogRecord& record) {
  std::array<int, kLogRoles> ranks{};
  for (const LogRecord::Cell& one : record.cells) {
    for (const auto& [role, rank] : one.field->labels) {
      const auto i = static_cast<std::size_t>(role);
      if (cells_.at(i) == nullptr || rank > ranks.at(i)) std::tie(cells_.at(i), ranks.at(i)) = std::pair(&one, rank);
    }
  }
}

Moment LogClock::read(const LogRecord& record, const RowLabels& labels, LogRole role) {
  const bool has_day = labels.has(LogRole::day);
  const LogRecord::Cell& cell = *labels.cell(labels.has(role) ? role : LogRole::day);
  // A date in one column goes with a time of day in another.
  const std::string text = has_day && labels.has(role) && cell.text.find(':') <= 2
                               ? fmt::format("{} {}", labels[LogRole::day], cell.text)
                               : cell.text;
  try {
    if (const auto number = to_number(replace_all(text, ",", "."))) return from_number(*number, record, *cell.field);
    if (!order_ && text.find_first_of("/-.") <= 2) order_ = find_order();
    Moment moment = Moment::parse(text, order_.value_or(DateOrder::unknown));
    if (!moment.offset && labels.has(LogRole::utc)) moment.offset = 0;
    return on_local_clock(moment);
  } catch (const TextError& problem) {
    throw TextError(msg::about(ticked(cell.field->name), problem.message));
  }
}

Moment LogClock::from_number(double number, const LogRecord& record, const LogField& field) {
  constexpr double kYear2001 = 1e9;
  constexpr double kSpan = 10;
  if (number < 0) throw TextError(msg::log_time_negative());
  const auto has = [&](std::string_view name) {
    return std::ranges::any_of(record.cells, [&](const LogRecord::Cell& cell) { return cell.field->name == name; });
  };
  // Mooncake counts milliseconds, and BurstGPT seconds.
  const bool is_in_ms = lower(field.name).ends_with("ms") || has("input_length");
  for (const double unit : {1.0, 1e3, 1e6, 1e9}) {
    if (number / unit >= kYear2001 && number / unit < kSpan * kYear2001 && !(is_in_ms && unit == 1))
      return on_local_clock({number / unit, 0, true});
  }
  if (number > kSpan * kYear2001) throw TextError(msg::log_time_unknown());
  const bool is_like_a_serial = number > 36'526 && number < 55'000;
  if (facts_.clock == LogFacts::Clock::none && !is_in_ms && is_like_a_serial && !has("request_tokens"))
    throw TextError(msg::log_time_is_ambiguous());
  settle(LogFacts::Clock::relative);
  return {is_in_ms ? number / 1e3 : number, std::nullopt, true};
}

Moment LogClock::on_local_clock(Moment moment) {
  using enum LogFacts::Clock;
  if (!moment.offset) {
    settle(as_written);
    return moment;
  }
  if (facts_.clock == none) facts_.offset = *moment.offset;
  facts_.offsets_differ = facts_.offsets_differ || *moment.offset != facts_.offset;
  settle(zone_ ? local : facts_.offset == 0 ? utc : first_offset);
  const double instant = moment.seconds - *moment.offset;
  moment.seconds = instant + (zone_ ? zone_(instant) : facts_.offset);
  moment.offset = moment.seconds - instant;
  return moment;
}

void LogClock::settle(LogFacts::Clock clock) {
  if (facts_.clock != LogFacts::Clock::none && facts_.clock != clock) throw TextError(msg::log_clocks_differ());
  facts_.clock = clock;
}

}  // namespace tco
