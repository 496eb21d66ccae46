#include "importers/prices/price_list.hpp"
#include "input/json.hpp"
#include "messages/importers.hpp"

namespace tco {

namespace {

TokenPrices openrouter_tier(const Node& pricing) {
  const auto price = [&](std::string_view name) { return per_million(pricing[name].number()); };
  return {price("prompt"), price("completion"), price("input_cache_read"), price("input_cache_write"),
          price("input_cache_write_1h")};
}

}  // namespace

Import read_openrouter(const Source& source, std::optional<Date> date) {
  const NodePtr root = parse_json(source);
  const auto& models = root->is_list() ? root->items : (*root)["data"].items;
  if (models.empty() || !(*models.front())["pricing"].is_map()) throw not_this_feed(source, msg::openrouter_file());
  constexpr std::string_view kBatch = ":batch";
  Import import;
  for (const NodePtr& model : models) {
    const std::string& id = (*model)["id"].text;
    if (id.starts_with('~')) {
      import.skip(msg::model_alias(), id);
      continue;
    }
    const Node& pricing = (*model)["pricing"];
    PriceList list{.provider = "openrouter",
                   .model = id,
                   .date = date.value(),
                   .source = "https://openrouter.ai/api/v1/models",
                   .retires = retirement_from((*model)["expiration_date"])};
    if (id.ends_with(kBatch)) {
      list.model.resize(id.size() - kBatch.size());
      list.batch_input = openrouter_tier(pricing).input;
      list.batch_output = openrouter_tier(pricing).output;
    } else {
      list.usual = openrouter_tier(pricing);
      for (const NodePtr& tier : pricing["overrides"].items) {
        const auto above = (*tier)["min_prompt_tokens"].number();
        if (!above || (list.long_above && list.long_above <= above)) continue;
        list.long_above = above;
        list.for_long = openrouter_tier(*tier);
      }
      list.request = pricing["request"].number();
    }
    add_price_list(import, list);
  }
  return import;
}

}  // namespace tco
