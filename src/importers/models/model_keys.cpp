#include "importers/models/model_keys.hpp"

#include <cmath>

#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "input/yaml.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

double whole_figure(const Node& value, std::string_view key) {
  constexpr double kLargest = 1e10;
  const double number = value.text == "true" ? 1 : value.text == "false" ? 0 : value.number().value_or(-1);
  if (number >= 0 && number <= kLargest && number == std::floor(number)) return number;
  throw InputError(value.where, msg::config_figure_invalid(key));
}

bool name_holds_any(const std::string& key, std::string_view list) {
  static const NodePtr file = builtin_yaml("models/config-keys.yaml");
  return std::ranges::any_of((*file)[list].items,
                             [&](const NodePtr& part) { return key.find(part->text) != std::string::npos; });
}

}  // namespace

const Node& ModelKeys::operator[](std::string_view key) const {
  read_.emplace(key);
  return keys_[key];
}

bool ModelKeys::is_set(std::string_view key) const {
  const Node& value = keys_[key];
  return !value.items.empty() || !value.members.empty() ||
         (!value.text.empty() && value.text != "false" && value.number() != 0);
}

double ModelKeys::number(std::initializer_list<std::string_view> keys, double fallback) const {
  pass_over(keys);
  for (const std::string_view key : keys) {
    if (keys_[key].kind != Node::Kind::empty && keys_[key].kind != Node::Kind::null)
      return whole_figure(keys_[key], key);
  }
  return fallback;
}

double ModelKeys::needed(std::string_view key, double fallback) const {
  if (const double found = number({key}, fallback); found > 0) return found;
  throw InputError(keys_.where, msg::config_lacks_key(key));
}

std::size_t ModelKeys::layer_count(std::string_view key, double fallback) const {
  const double count = needed(key, fallback);
  if (count > limits::kLayers) throw InputError(keys_[key].where, msg::too_many_layers(limits::kLayers));
  return static_cast<std::size_t>(count);
}

std::vector<NodePtr> ModelKeys::by_layer(std::string_view key, std::size_t layers) const {
  if (!keys_[key].is_list()) return {};
  std::vector<NodePtr> items = (*this)[key].items;
  if (items.size() < layers) throw InputError(keys_[key].where, msg::too_few_entries(key, items.size(), layers));
  items.resize(layers);
  return items;
}

std::vector<double> ModelKeys::numbers_by_layer(std::string_view key, std::size_t layers, double fallback) const {
  if (keys_[key].is_list())
    return map_each(by_layer(key, layers), [&](const NodePtr& item) { return whole_figure(*item, key); });
  std::vector<double> same(layers, number({key}, fallback));
  return same;
}

void ModelKeys::pass_over(std::initializer_list<std::string_view> keys) const {
  for (const std::string_view key : keys) read_.emplace(key);
}

void ModelKeys::refuse(std::string_view key) const {
  const Member* member = keys_.find(key);
  throw InputError(member != nullptr ? member->where : keys_.where, msg::cache_key_unknown(ticked(key)));
}

void ModelKeys::refuse_unread(std::size_t layers) const {
  constexpr std::size_t kFewestInAPattern = 8;
  for (const Member& member : keys_.members) {
    if (read_.contains(member.key) || !is_set(member.key) || name_holds_any(lower(member.key), "harmless")) continue;
    const bool is_by_layer = layers >= kFewestInAPattern && member.value->items.size() == layers;
    if (is_by_layer || name_holds_any(lower(member.key), "signs")) refuse(member.key);
  }
}

}  // namespace tco
