#include "importers/usage/logged_prices.hpp"

#include "core/pattern.hpp"
#include "core/ranges.hpp"
#include "importers/prices/names.hpp"
#include "input/yaml.hpp"

namespace tco {
namespace {

/// `claude-opus` for `claude-opus-4-5`.
std::string family_of(const std::string& model) {
  static const Pattern version(R"(-[0-9.]+(?=-|$))");
  return version.replace(model, "");
}

}  // namespace

std::optional<std::string> price_list_of(const std::string& logged, const PriceBook& prices, Date day) {
  const std::array names = {model_name(logged), listed_model_name(logged)};
  for (const std::string& model : names) {
    for (const char* maker : PriceId::kMakers) {
      if (std::string list = std::string(maker) + "/" + model; prices.prices_tokens(list, day)) return list;
    }
  }
  if (logged.empty()) return std::nullopt;
  const Price* newest = nullptr;
  for (const auto& [id, history] : prices.all()) {
    const Price* price = id.is_of_input() ? newest_in(history, day) : nullptr;
    if (price == nullptr || !contains(names, price->model) || !prices.prices_tokens(price->list_id(), day)) continue;
    const auto rank = [](const Price* one) { return std::pair(!one->is_being_retired() && !one->disputed, one->date); };
    if (newest == nullptr || rank(price) > rank(newest)) newest = price;
  }
  return newest != nullptr ? std::optional(newest->list_id()) : std::nullopt;
}

std::optional<std::string> price_list_of_family(const std::string& logged, const PriceBook& prices, Date day) {
  const std::string family = family_of(listed_model_name(logged));
  std::optional<std::pair<Date, PriceId>> newest;
  for (const auto& [id, history] : prices.all()) {
    const Price& first = history.front();
    if (family.empty() || !id.is_of_input() || !id.is_of_a_maker()) continue;
    if (family_of(first.model) == family && prices.prices_tokens(first.list_id(), day))
      newest = std::max(newest, std::optional(std::pair(first.date, first.list_id())));
  }
  return newest ? std::optional(newest->second) : std::nullopt;
}

LogSettings::LongPrompts long_prompts_in(const PriceBook& prices, Date day, const std::optional<std::string>& list) {
  return [&prices, day, list](const std::string& model) -> std::optional<std::vector<double>> {
    auto own = list ? list : price_list_of(model, prices, day);
    if (!own && !model.empty()) own = price_list_of_family(model, prices, day);
    if (!own) return std::nullopt;
    const Price* dearer = prices.part_of_list(*own, "long-input", day);
    return dearer != nullptr && dearer->above ? std::vector{*dearer->above} : std::vector<double>();
  };
}

std::optional<TierFactor> TierFactor::of(const std::string& tier, const std::string& list) {
  static const NodePtr table = builtin_yaml("models/service-tiers.yaml");
  for (const NodePtr& row : table->items) {
    const Node& keys = *row;
    if (contains(keys["tiers"].texts(), tier) && Pattern(keys["lists"].text).match(list))
      return TierFactor{keys["factor"].number().value(), keys["date"].text, keys["source"].text};
  }
  return std::nullopt;
}

}  // namespace tco
