#include <fmt/format.h>

#include <set>

#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "messages/scenario.hpp"
#include "scenario/read/read_parts.hpp"

namespace tco {
namespace {

/// Every name by which a correlation may refer to a value, and that value's stream.
std::map<std::string, std::string> streams_by_name(const Reading& reading) {
  std::map<std::string, std::string> streams;
  for (const Value& value : reading.scenario.values) {
    streams.emplace(value.path.text(), value.stream);
    streams.emplace(value.stream, value.stream);
  }
  for (const auto& [name, cursor] : reading.assumptions) {
    const Cursor* target = &cursor;
    for (std::size_t step = 0; step < limits::kDepth; ++step) {
      const Member* use = target->node->find("use");
      const auto next = use != nullptr ? reading.assumptions.find(use->value->text) : reading.assumptions.end();
      if (next == reading.assumptions.end()) break;
      target = &next->second;
    }
    const auto& values = reading.scenario.values;
    const auto user = std::ranges::find_if(values, [&](const Value& value) { return value.assumption == target->key; });
    const bool is_snapshot = user != values.end() && target->node->find("snapshot") != nullptr;
    streams[name] = streams[cursor.stream] = is_snapshot ? user->stream : target->stream;
  }
  return streams;
}

std::optional<std::string> read_stream_name(Reading& reading, const Cursor& cursor,
                                            const std::map<std::string, std::string>& streams) {
  const auto name = reading.text(cursor);
  if (!name) return std::nullopt;
  if (const auto found = streams.find(*name); found != streams.end()) return found->second;
  std::vector<std::string> all;
  std::vector<std::string> below;
  for (const auto& known : streams) (known.first.starts_with(*name + ".") ? below : all).push_back(known.first);
  reading.error(cursor.where(), msg::unknown_correlated_value(
                                    ticked(*name), below.empty() ? suggestion(*name, all)
                                                                 : msg::name_one_value(ticked(below.front()))));
  return std::nullopt;
}

std::optional<Link> read_link(Reading& reading, const Fields& fields,
                              const std::map<std::string, std::string>& streams) {
  const auto rho = fields.known("rho");
  const auto between = fields.at("between");
  if (!between) return std::nullopt;
  if (between->node->items.size() != 2) {
    reading.error(between->where(), msg::between_needs_two());
    return std::nullopt;
  }
  const auto a = read_stream_name(reading, between->item(0), streams);
  const auto b = read_stream_name(reading, between->item(1), streams);
  if (!a || !b || !rho) return std::nullopt;
  if (*a == *b) {
    reading.error(between->where(), msg::between_same_value());
    return std::nullopt;
  }
  reading.add_setting(*between, fmt::format("[{}, {}]", *a, *b));
  return Link{std::min(*a, *b), std::max(*a, *b), *rho};
}

void check_consistency(Reading& reading, const std::vector<Correlation>& correlations) {
  const auto links = map_each(correlations, &Correlation::link);
  for (const auto& names : factorise(links).contradictions) {
    const auto is_involved = [&](const std::string& name) { return std::ranges::binary_search(names, name); };
    std::vector<std::string> entries;
    Position last;
    for (const auto& [link, where] : correlations) {
      if (!is_involved(link.a) || !is_involved(link.b)) continue;
      entries.push_back(fmt::format("`{}` with `{}` at {}", link.a, link.b, plain_number(link.rho)));
      last = where;
    }
    reading.error(last, msg::correlations_impossible(listed(entries)));
  }
}

}  // namespace

std::vector<Correlation> read_correlations(Reading& reading, const Fields& scenario) {
  const auto list = scenario.at("correlations");
  if (!list) return {};
  const Section& section = *scenario.key("correlations").section;
  if (!list->node->is_list()) {
    reading.error(list->where(), msg::correlations_not_a_list(section.example));
    return {};
  }
  const auto streams = streams_by_name(reading);
  std::vector<Correlation> correlations;
  std::set<std::string> names;
  std::set<std::pair<std::string, std::string>> pairs;
  for (std::size_t i = 0; i < list->node->items.size(); ++i) {
    const Cursor entry = list->item(i);
    const auto link = read_link(reading, Fields(reading, entry, section), streams);
    if (!link) continue;
    if (!pairs.emplace(link->a, link->b).second) {
      reading.error(entry.where(), msg::correlation_repeated(link->a, link->b));
      continue;
    }
    names.insert({link->a, link->b});
    if (names.size() > limits::kCorrelatedValues) {
      reading.error(entry.where(), msg::too_many_correlations(limits::kCorrelatedValues));
      return {};
    }
    correlations.push_back({*link, entry.where()});
  }
  check_consistency(reading, correlations);
  return correlations;
}

}  // namespace tco
