#include "starter/conditions.hpp"

#include <fmt/format.h>

#include <map>

#include "core/pattern.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "input/yaml.hpp"
#include "input/yaml_writer.hpp"

namespace tco {
namespace {

const Node& known_conditions() {
  static const NodePtr file = builtin_yaml("models/conditions.yaml");
  return *file;
}

}  // namespace

std::optional<ConditionMet> ConditionMet::by(const PriceId& id, const std::string& condition) {
  static const auto patterns = [] {
    std::map<const Node*, Pattern> all;
    for (const Member& one : known_conditions().members) {
      for (const NodePtr& row : one.value->items) all.emplace(row.get(), (*row)["prices"].text);
    }
    return all;
  }();
  for (const NodePtr& row : known_conditions()[condition].items) {
    const Node& keys = *row;
    if (patterns.at(row.get()).match(id))
      return ConditionMet{keys["through"].text, keys["factor"].number().value_or(1), keys["date"].text,
                          keys["source"].text};
  }
  return std::nullopt;
}

bool ConditionMet::is_known(const std::string& condition) { return known_conditions().find(condition) != nullptr; }

std::string meets_line(const PriceId& id, const std::vector<std::string>& conditions, std::vector<std::string> own) {
  std::string comment;
  for (const std::string& condition : conditions) {
    const auto met = ConditionMet::by(id, condition);
    if (!met) continue;
    add_once(own, condition);
    comment = fmt::format(" # Through {}, by {} on {}.", met->through, met->source, met->date);
  }
  return own.empty() ? "" : fmt::format("    meets: [{}]{}\n", join(map_each(own, yaml_scalar), ", "), comment);
}

}  // namespace tco
