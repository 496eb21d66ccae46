#include "scenario/edit/overlay.hpp"

#include <span>
#include <unordered_map>

#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "messages/scenario.hpp"
#include "scenario/keys.hpp"
#include "scenario/read/reading.hpp"

namespace tco {
namespace {

std::vector<std::string> keys_of(const Node& map) { return map_each(map.members, &Member::key); }

/// Whether the mapping is a section or named amounts, which cannot merge with one value's mapping.
bool holds_parts(const Node& map) {
  return !looks_like_value(map) && std::ranges::any_of(map.members, [](const Member& member) {
    return sections::own_cost().find(member.key) == nullptr && sections::job().find(member.key) == nullptr;
  });
}

/// Makes room in a value's mapping for a new number in the form `form`. It goes on moving as a snapshot did.
void drop_old_number(Node& value, const std::string& form) {
  const auto snapshot = std::ranges::find(value.members, "snapshot", &Member::key);
  if (snapshot != value.members.end() && form != "snapshot" && value.find("moves") == nullptr) snapshot->key = "moves";
  std::erase_if(value.members, [&](const Member& member) {
    if (member.key == form || (member.key == "weights" && form == "choice")) return false;
    if (form == "use") return sections::value().find(member.key) != nullptr;
    return is_form_key(member.key) || member.key == "weights" || member.key == "date" || member.key == "source" ||
           (form == "snapshot" && member.key == "tracks");
  });
}

/// These keys change what a number means, so that losing one by accident gives a wrong total.
void warn_of_lost_keys(const Node& old_value, const Node& new_value, const Position& where, const std::string& key,
                       Diagnostics& diagnostics) {
  if (!looks_like_value(new_value)) return;
  std::vector<std::string> lost;
  for (const char* name : {"trend", "volatility", "jumps", "moves", "at", "every", "from", "until", "after", "initial",
                           "idle", "method"}) {
    if (old_value.find(name) != nullptr && new_value.find(name) == nullptr) lost.push_back(ticked(name));
  }
  if (old_value.find("snapshot") != nullptr && new_value.find("snapshot") == nullptr &&
      new_value.find("moves") == nullptr)
    lost.emplace_back("snapshot's movement");
  if (lost.empty()) return;
  const Message own_key = looks_like_value(old_value) ? verbatim(ticked(key + ".value")) : msg::its_own_key();
  diagnostics.warn(where, msg::replaces_whole_value(ticked(key), listed(lost), own_key));
}

/// Walks down a path beside the table of keys, which says what each step is.
class PathSetter {
 public:
  PathSetter(NodePtr value, Diagnostics& diagnostics) : value_(std::move(value)), diagnostics_(diagnostics) {}

  /// `key` describes `node`, if the table knows it. `node` is null if the scenario does not have it yet.
  NodePtr set(const NodePtr& node, const Key* key, std::span<const std::string> steps) {
    if (node && node->is_list()) return set_item(*node, key, steps);
    Node map = as_mapping(node, key, steps.front());
    const std::string& step = steps.front();
    const bool holds_names = key != nullptr && key->holds_names() && sections::value().find(step) == nullptr;
    if (is_form_key(step) && !holds_names && looks_like_value(map)) drop_old_number(map, step);
    auto member = std::ranges::find_if(map.members, [&](const Member& one) { return one.key == step; });
    if (member == map.members.end()) {
      if (!may_add(map, steps, holds_names)) return node ? node : share(std::move(map));
      member = map.members.insert(member, {step, value_->where, nullptr});
    }
    if (steps.size() == 1) {
      if (member->value) warn_of_lost_keys(*member->value, *value_, value_->where, step, diagnostics_);
      member->value = value_;
    } else {
      const Key entry = holds_names ? entry_of(*key) : Key{};
      member->value = set(member->value, holds_names ? &entry : section_of(key).find(step), steps.subspan(1));
    }
    if (member->value->kind == Node::Kind::null) map.members.erase(member);
    return share(std::move(map));
  }

 private:
  static const Section& section_of(const Key* key) {
    return key != nullptr && key->section != nullptr ? *key->section : sections::value();
  }

  static Key entry_of(const Key& holder) {
    return {.type = holder.section != nullptr ? Key::Type::section : Key::Type::value, .section = holder.section};
  }

  [[nodiscard]] Node as_mapping(const NodePtr& node, const Key* key, const std::string& step) const {
    Node map{.kind = Node::Kind::map, .where = node ? node->where : value_->where};
    if (!node || node->kind == Node::Kind::empty || node->kind == Node::Kind::null) return map;
    const Section& section = section_of(key);
    const bool steps_into_section =
        &section != &sections::value() && !section.plain_key.empty() && section.find(step) != nullptr;
    if (node->is_map() && !(steps_into_section && looks_like_value(*node))) return *node;
    map.members.push_back({std::string(steps_into_section ? section.plain_key : "value"), node->where, node});
    return map;
  }

  /// A slip in a name would otherwise add a second job, cost or option beside the one that was meant.
  bool may_add(const Node& map, std::span<const std::string> steps, bool holds_names) {
    const std::string& step = steps.front();
    if (value_->kind == Node::Kind::null) {
      diagnostics_.error(value_->where, msg::nothing_to_remove(ticked(step), suggestion(step, keys_of(map))));
      return false;
    }
    const auto meant = holds_names ? nearest(step, keys_of(map)) : std::nullopt;
    if (!meant) return true;
    if (steps.size() == 1) {
      diagnostics_.warn(value_->where, msg::adds_similar_name(ticked(step), ticked(*meant)));
      return true;
    }
    diagnostics_.error(value_->where, msg::name_is_a_slip(ticked(step), ticked(*meant)));
    return false;
  }

  NodePtr set_item(Node list, const Key* key, std::span<const std::string> steps) {
    for (std::size_t i = 0; i < list.items.size(); ++i) {
      if (steps.front() != std::to_string(i)) continue;
      list.items[i] = steps.size() == 1 ? value_ : set(list.items[i], key, steps.subspan(1));
      if (list.items[i]->kind == Node::Kind::null)
        list.items.erase(list.items.begin() + static_cast<std::ptrdiff_t>(i));
      return share(std::move(list));
    }
    diagnostics_.error(value_->where, msg::list_lacks_item(counted(list.items.size(), "item"), ticked(steps.front())));
    return share(std::move(list));
  }

  NodePtr value_;
  Diagnostics& diagnostics_;
};

}  // namespace

NodePtr merge_over(const NodePtr& base, const NodePtr& top, Diagnostics& diagnostics) {
  if (base->is_scalar() && top->is_map() && !looks_like_value(*top) && !holds_parts(*top)) {
    return merge_over(share({.kind = Node::Kind::map, .where = base->where, .members = {{"value", base->where, base}}}),
                      top, diagnostics);
  }
  if (!base->is_map() || !top->is_map()) return top;
  if (looks_like_value(*base) ? holds_parts(*top) : looks_like_value(*top) && holds_parts(*base)) return top;

  Node merged = *base;
  merged.where = top->where;
  for (const Member& member : top->members) {
    if (is_form_key(member.key) && member.value->kind != Node::Kind::null) drop_old_number(merged, member.key);
  }
  std::unordered_map<std::string, std::size_t> index_of;
  for (std::size_t i = 0; i < merged.members.size(); ++i) index_of[merged.members[i].key] = i;
  for (const Member& member : top->members) {
    if (const auto found = index_of.find(member.key); found != index_of.end()) {
      Member& old = merged.members[found->second];
      const bool replaces = member.value->is_scalar() || member.value->find("use") != nullptr;
      const NodePtr value = merge_over(old.value, member.value, diagnostics);
      if (replaces) warn_of_lost_keys(*old.value, *value, member.value->where, member.key, diagnostics);
      old = {member.key, member.where, value};
    } else if (member.value->kind != Node::Kind::null) {
      merged.members.push_back(member);
    } else if (base->find(member.key) == nullptr) {
      diagnostics.warn(member.where,
                       msg::base_has_nothing_to_remove(ticked(member.key), suggestion(member.key, keys_of(*base))));
    }
  }
  std::erase_if(merged.members, [](const Member& member) { return member.value->kind == Node::Kind::null; });
  return share(std::move(merged));
}

NodePtr set_path(const NodePtr& root, const std::string& path, const NodePtr& value, Diagnostics& diagnostics) {
  const auto steps = split(path, '.');
  if (steps.size() > limits::kDepth || contains(steps, "")) {
    diagnostics.error(value->where, msg::not_a_path(ticked(path)));
    return root;
  }
  if (!root->is_map()) return root;
  const Key top{.type = Key::Type::section, .section = &sections::scenario()};
  return PathSetter(value, diagnostics).set(root, &top, steps);
}

}  // namespace tco
