#include <algorithm>

#include "importers/prices/feed.hpp"
#include "importers/prices/names.hpp"
#include "input/json.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

/// Rows that disagree with the providers' own price lists.
std::optional<Message> known_flaw(const std::string& provider, const std::string& gpu, const std::string& kind) {
  if (provider == "gcp") return msg::google_cloud_rows();
  const bool is_wrong =
      gpu.starts_with("h100") || (kind == "on-demand" && (gpu.starts_with("h200") || gpu.starts_with("a100")));
  if (provider == "aws" && is_wrong) return msg::aws_rows();
  return std::nullopt;
}

}  // namespace

Import read_gpurentalprices(const Source& source, std::optional<Date>) {
  const NodePtr root = parse_json(source);
  if (!(*root)["offers"].is_list()) throw not_this_feed(source, msg::gpurentalprices_file());
  // One provider, card and kind may have several offers. The lowest stays.
  auto offers = (*root)["offers"].items;
  std::ranges::stable_sort(
      offers, [](const NodePtr& a, const NodePtr& b) { return (*a)["usd_hr"].number() < (*b)["usd_hr"].number(); });
  Import import;
  for (const NodePtr& item : offers) {
    const Node& offer = *item;
    const std::string provider = provider_name(offer["provider"].text);
    const std::string gpu = gpu_name(offer["gpu"].text, offer["vram_gb"].number().value_or(0));
    const std::string kind = provider_name(offer["kind"].text);
    Price price{
        .id = provider + "/" + gpu + "/" + kind,
        .value = offer["usd_hr"].number().value_or(0),
        .unit = Unit::parse("USD/GPU/h"),
        .source = offer["source_url"].text + (offer["source_url"].text.empty() ? "" : " via ") + "gpurentalprices.com",
        .price_class = "gpu-rental",
        .gpu = gpu,
        .gpus = offer["min_gpus"].text,
        .billing = kind == "spot" || kind == "serverless" ? kind : "hourly"};
    try {
      // A failed fetch is carried forward, so the file's own date can be too new.
      price.date = Date::parse(offer["fetched_at"].text);
    } catch (const TextError&) {
      import.skip(msg::fetch_date_missing(), price.id);
      continue;
    }
    if (const auto flaw = known_flaw(provider, gpu, kind)) {
      import.skip(*flaw, price.id);
    } else if (price.value == 0) {
      import.skip(msg::offer_has_no_price(), price.id);
    } else {
      import.add(std::move(price));
    }
  }
  return import;
}

}  // namespace tco
