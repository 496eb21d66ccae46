#include "importers/prices/price_list.hpp"
#include "input/json.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

std::optional<double> base_price(const Node& price) { return price.is_map() ? price["base"].number() : price.number(); }

/// Of several tiers for long prompts, the first counts.
const Node& long_tier(const Node& price) {
  const Node& tiers = price["tiers"];
  return tiers.items.empty() ? tiers : *tiers.items.front();
}

TokenPrices genai_tier(const Node& prices, bool is_long) {
  const auto price = [&](std::string_view key) {
    const auto tiered = is_long ? long_tier(prices[key])["price"].number() : std::nullopt;
    return tiered ? tiered : base_price(prices[key]);
  };
  return {price("input_mtok"), price("output_mtok"), price("cache_read_mtok"), price("cache_write_mtok"),
          price("cache_write_1h_mtok")};
}

PriceList genai_list(const Node& provider, const Node& model, const Node& prices, Date date) {
  const auto per_thousand = prices["requests_kcount"].number();
  return {.provider = provider["id"].text == "aws" ? "bedrock" : provider["id"].text,
          .model = model["id"].text,
          .date = date,
          .source = "https://github.com/pydantic/genai-prices",
          .usual = genai_tier(prices, false),
          .for_long = genai_tier(prices, true),
          .long_above = long_tier(prices["input_mtok"])["start"].number(),
          .request = per_thousand ? std::optional(*per_thousand / 1000) : std::nullopt,
          .note = prices["input_mtok"]["tiers"].items.size() > 1 ? "dearer still for the longest prompts" : "",
          .retires = std::string(model["deprecated"].text == "true" ? Price::kDeprecated : "")};
}

/// Adds the model's batch prices, and then the list. A variant's `start_date` may be no more than the day on which it
/// was checked, so the first counts even before that day.
void add_with_batch_prices(Import& import, const Node& model, PriceList list) {
  for (const NodePtr& variant : model["price_variants"].items) {
    const Node& when = (*variant)["when"];
    if (when.members.size() != 1 || when["processing"].text != "batch") continue;
    const std::string& start = (*variant)["constraint"]["start_date"].text;
    if ((list.batch_input || list.batch_output) && !start.empty() && Date::parse(start) > list.date) continue;
    list.batch_input = base_price((*variant)["prices"]["input_mtok"]);
    list.batch_output = base_price((*variant)["prices"]["output_mtok"]);
  }
  add_price_list(import, list);
}

/// Later entries win where their constraint holds. Of prices by the hour of the day, the dearest counts.
void add_constrained_prices(Import& import, const Node& provider, const Node& model, Date date) {
  std::optional<PriceList> current;
  for (const NodePtr& entry : model["prices"].items) {
    const Node& constraint = (*entry)["constraint"];
    PriceList list = genai_list(provider, model, (*entry)["prices"], date);
    if (constraint.find("start_time") != nullptr) {
      if (!current || list.usual.output > current->usual.output) current = list;
      current->note = "cheaper in some hours of the day";
    } else if (const Date start =
                   constraint.find("start_date") != nullptr ? Date::parse(constraint["start_date"].text) : date;
               start <= date) {
      current = list;
    } else {
      list.date = start;
      list.note = std::string(Price::kAnnounced) + date.iso();
      add_price_list(import, list);
    }
  }
  if (current) add_with_batch_prices(import, model, *current);
}

}  // namespace

Import read_genai_prices(const Source& source, std::optional<Date> date) {
  const NodePtr root = parse_json(source);
  // Version 2 is the list of providers, and version 3 holds it.
  const auto& providers = root->is_list() ? root->items : (*root)["providers"].items;
  if (providers.empty() || !(*providers.front())["models"].is_list())
    throw not_this_feed(source, msg::genai_prices_file());
  Import import;
  for (const NodePtr& provider : providers) {
    for (const NodePtr& model : (*provider)["models"].items) {
      const std::string entry = (*provider)["id"].text + "/" + (*model)["id"].text;
      try {
        if ((*provider)["id"].text == "openrouter") {
          import.skip(msg::left_to_openrouter(), entry);
        } else if ((*model)["prices"].is_list()) {
          add_constrained_prices(import, *provider, *model, date.value());
        } else {
          add_with_batch_prices(import, *model, genai_list(*provider, *model, (*model)["prices"], date.value()));
        }
      } catch (const TextError&) {
        import.skip(msg::start_date_invalid(), entry);
      }
    }
  }
  return import;
}

}  // namespace tco
