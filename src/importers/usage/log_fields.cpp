#include "importers/usage/log_fields.hpp"

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "input/yaml.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

const Node& usage_fields() {
  static const NodePtr file = builtin_yaml("models/usage-fields.yaml");
  return *file;
}

LogRole role_named(const std::string& name) {
  static const auto names = split(
      "time day end id model project key tier later_model later_project running_total personal utc sums more_pages "
      "requests input fresh "
      "tool_input output total read_inside read_beside read_either write_inside write_beside write_5m write_1h "
      "reasoning_inside "
      "reasoning_beside reasoning_either tool_calls ignore",
      ' ');
  return static_cast<LogRole>(index_of(names, name));
}

bool is_listed(const Node& list, const std::string& word) {
  return std::ranges::any_of(list.items, [&](const NodePtr& item) { return item->text == word; });
}

bool holds_any(const std::string& text, const Node& parts) {
  return std::ranges::any_of(parts.items,
                             [&](const NodePtr& part) { return text.find(part->text) != std::string::npos; });
}

LogField::Holds holding_of(const std::string& word, bool is_at_top) {
  using enum LogField::Holds;
  const Node& known = usage_fields();
  if (is_listed(known["passed_over"], word)) return nothing;
  if (is_listed(known["passed_over"], word + "*")) return nothing_in_a_list;
  if (is_listed(known["steps"], word)) return steps;
  return is_at_top && is_listed(known["rows"], word)    ? rows
         : is_at_top && is_listed(known["parts"], word) ? parts
                                                        : fields;
}

}  // namespace

CountMeanings::value_type parse_count_meaning(const std::string& text) {
  using enum LogRole;
  const std::map<std::string, LogRole> roles = {{"input", tool_input},   {"output", reasoning_beside},
                                                {"cached", read_beside}, {"cached-part", read_inside},
                                                {"requests", requests},  {"part", ignore}};
  const auto words = split(text, '=');
  if (words.size() != 2 || !roles.contains(lower(words[1]))) throw TextError(msg::count_meaning_invalid(ticked(text)));
  return {squashed(split(words[0], '.').back()), roles.at(lower(words[1]))};
}

LogField& LogField::operator[](const std::string& key) {
  constexpr std::size_t kMostKeys = 2000;
  if (const auto found = below_.find(key); found != below_.end()) return *found->second;
  // So many keys are data, and not names.
  if (below_.size() >= kMostKeys && !key.empty()) return (*this)[""];
  const Node& known = usage_fields();
  LogField& field = *(below_[key] = std::make_unique<LogField>(own_));
  const auto words = map_each(split(key, '.'), [](const std::string& word) { return squashed(word); });
  field.name = name.empty() ? key : name + "." + key;
  field.path_ = (path_.empty() ? "" : path_ + ".") + join(words, ".");
  field.is_in_step = is_in_step || holds == Holds::steps;
  field.holds = key.empty() ? Holds::nothing : holding_of(words.back(), name.empty());
  field.may_hold_json = is_listed(known["json_in_text"], field.path_);
  if (const Member* rule = known["skipped"].find(field.path_)) field.skip_rule = rule->value.get();
  for (const Member& label : known["labels"].members) {
    const auto paths = map_each(label.value->items, [](const NodePtr& item) { return item->text; });
    if (contains(paths, field.path_))
      field.labels.push_back({role_named(label.key), -static_cast<int>(index_of(paths, field.path_))});
  }
  if (field.labels.empty() && !holds_any(field.path_, known["sums_so_far"])) field.find_count(words.back());
  return field;
}

void LogField::find_count(const std::string& word) {
  const Node& known = usage_fields();
  if (const auto own = own_.find(word); own != own_.end()) {
    count = {own->second, 0};
    adds_up = true;
    return;
  }
  std::size_t longest = 0;
  for (const Member& role : known["counts"].members) {
    for (const NodePtr& ending : role.value->items) {
      if (ending->text.size() <= longest || !(path_ == ending->text || path_.ends_with("." + ending->text))) continue;
      longest = ending->text.size();
      count = {role_named(role.key), holds_any(path_, known["preferred"]) ? 1 : 0};
    }
  }
  for (const Member& role : known["weak_counts"].members) {
    if (is_listed(*role.value, path_)) count = {role_named(role.key), -1};
  }
  const Node& unknown = known["unknown"];
  const bool looks_like_one =
      holds_any(word, unknown["signs"]) || holds_any(path_.substr(0, path_.size() - word.size()), unknown["inside"]);
  if (!count && looks_like_one && !holds_any(word, unknown["harmless"])) count = {LogRole::unknown, 0};
  adds_up = is_in_step || (count && count->role == LogRole::tool_calls);
}

}  // namespace tco
