#include "importers/prices/price_list.hpp"
#include "input/json.hpp"
#include "messages/importers.hpp"

namespace tco {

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
    const auto price = [&](std::string_view name) { return per_million(pricing[name].number()); };
    PriceList list{.provider = "openrouter",
                   .model = id,
                   .date = date.value(),
                   .source = "https://openrouter.ai/api/v1/models",
                   .retires = retirement_from((*model)["expiration_date"])};
    if (id.ends_with(kBatch)) {
      list.model.resize(id.size() - kBatch.size());
      list.batch_input = price("prompt");
      list.batch_output = price("completion");
    } else {
      list.input = price("prompt");
      list.output = price("completion");
      list.cached = price("input_cache_read");
      list.request = pricing["request"].number();
    }
    add_price_list(import, list);
  }
  return import;
}

}  // namespace tco
