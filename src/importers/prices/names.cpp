#include "importers/prices/names.hpp"

#include <map>
#include <vector>

#include "core/number.hpp"
#include "core/pattern.hpp"
#include "core/text.hpp"
#include "input/yaml.hpp"

namespace tco {
namespace {

std::string rewrite(const std::string& rule_set, std::string_view name) {
  using Rules = std::vector<std::pair<Pattern, std::string>>;
  static const std::map<std::string, Rules> all = [] {
    std::map<std::string, Rules> read;
    const NodePtr file = builtin_yaml("models/price-names.yaml");
    for (const Member& set : file->members) {
      for (const NodePtr& rule : set.value->items)
        read[set.key].emplace_back(rule->items[0]->text, rule->items[1]->text);
    }
    return read;
  }();
  constexpr std::size_t kLongestName = 200;
  if (name.size() > kLongestName) return "";
  std::string text = lower(trim(name));
  for (const auto& [pattern, replacement] : all.at(rule_set)) text = pattern.replace(text, replacement);
  return text;
}

}  // namespace

std::string provider_name(std::string_view in_feed) { return rewrite("providers", in_feed); }
std::string gpu_name(std::string_view in_feed, double memory_gb) {
  return rewrite("gpus", std::string(in_feed) + "@" + plain_number(memory_gb));
}
std::string model_name(std::string_view in_feed) { return rewrite("models", in_feed); }
std::string listed_model_name(std::string_view in_log) { return rewrite("logged_models", model_name(in_log)); }

std::string base_model_name(std::string_view in_id) { return rewrite("model_variants", in_id); }

}  // namespace tco
