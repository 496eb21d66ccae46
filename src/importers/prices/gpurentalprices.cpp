#include <fmt/format.h>
#include <algorithm>
#include <cmath>

#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "importers/prices/feed.hpp"
#include "importers/prices/names.hpp"
#include "input/json.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

bool mentions(const Node& field, std::initializer_list<std::string_view> phrases) {
  const std::string text = squashed(field.text);
  return std::ranges::any_of(phrases,
                             [&](std::string_view phrase) { return text.find(squashed(phrase)) != std::string::npos; });
}

/// The feed once had AWS's prices from before a cut. Its rows are right where they quote AWS, and on and after this
/// day.
bool is_old_aws_row(const Node& offer, const Price& price) {
  if (price.id.seller() != "aws" || offer.find("source_quote") != nullptr || price.date >= Date(2026, 11, 28))
    return false;
  return price.gpu.starts_with("h100") ||
         (price.billed() == Price::Billing::hourly && (price.gpu.starts_with("h200") || price.gpu.starts_with("a100")));
}

std::optional<Message> why_nobody_pays(const Node& offer, const Price& price) {
  if (price.id.seller() == "gcp") return msg::google_cloud_rows();
  if (is_old_aws_row(offer, price)) return msg::aws_rows();
  if (mentions(offer["availability"],
               {"out of stock", "sold out", "unavailable", "not available", "waitlist", "coming"}))
    return msg::out_of_stock();
  if (mentions(offer["instance"], {"GPU rate only", "GPU only", "billed separately"}))
    return msg::gpu_without_machine();
  return price.value > 0 ? std::nullopt : std::optional(msg::offer_has_no_price());
}

/// A reservation's id says its term, as the built-in ones do: `monthly`, `6-month`, `1-year`.
std::pair<std::string, std::string> tier_and_billing(const Node& offer) {
  const std::string kind = provider_name(offer["kind"].text);
  // Its machines can be taken away at any time, at every priority.
  if (provider_name(offer["provider"].text) == "salad") return {kind, "spot"};
  if (kind != "reserved") return {kind, kind == "spot" || kind == "serverless" ? kind : "hourly"};
  const double months = offer["commitment"]["months"].number().value_or(0);
  if (months == 1) return {"monthly", "always-on"};
  if (months < 1) return {kind, kind};
  return {std::fmod(months, 12) == 0 ? plain_number(months / 12) + "-year" : plain_number(months) + "-month", kind};
}

/// Throws TextError if it has no date.
Price price_of_offer(const Node& offer) {
  const std::string provider = provider_name(offer["provider"].text);
  const std::string gpu = gpu_name(offer["gpu"].text, offer["vram_gb"].number().value_or(0));
  const auto [tier, billing] = tier_and_billing(offer);
  const std::string& address = offer["source_url"].text;
  return {.id = provider + "/" + gpu + "/" + tier,
          .value = offer["usd_hr"].number().value_or(0),
          .unit = Unit::parse("USD/GPU/h"),
          // A failed fetch is carried forward, so the file's own date can be too new.
          .date = Date::parse(offer["fetched_at"].text),
          .source = address + (address.empty() ? "" : " via ") + "gpurentalprices.com",
          .price_class = tier == "spot" || tier == "marketplace" ? "gpu-spot" : "gpu-rental",
          .gpu = gpu,
          .gpus = offer["min_gpus"].text,
          .billing = billing,
          .note = offer.find("commitment") != nullptr ? offer["instance"].text : "",
          .max_gpus = provider == "salad" ? "1" : ""};
}

/// A marketplace has a row for each host. Its cheapest may be odd, or gone tomorrow, so the middle one counts.
void add_middle_host(Import& import, std::vector<Price>& hosts) {
  constexpr std::size_t kFewestHosts = 3;
  if (hosts.size() < kFewestHosts) return import.skip(msg::too_few_hosts(kFewestHosts), hosts.front().id);
  Price& middle = hosts[(hosts.size() - 1) / 2];
  middle.note = fmt::format("the median of {} hosts", hosts.size());
  import.add(std::move(middle));
}

}  // namespace

Import read_gpurentalprices(const Source& source, std::optional<Date>) {
  const NodePtr root = parse_json(source);
  if (!(*root)["offers"].is_list()) throw not_this_feed(source, msg::gpurentalprices_file());
  // One provider, card and kind may have several offers. Of a price list's, the lowest stays.
  auto offers = (*root)["offers"].items;
  sort_stably(offers, {}, [](const NodePtr& offer) { return (*offer)["usd_hr"].number(); });

  Import import;
  std::map<Price::Key, std::vector<Price>> hosts;
  for (const NodePtr& offer : offers) {
    try {
      Price price = price_of_offer(*offer);
      if (const auto reason = why_nobody_pays(*offer, price)) {
        import.skip(*reason, price.id);
      } else if (mentions((*offer)["kind"], {"marketplace"}) || mentions((*offer)["instance"], {"marketplace"})) {
        hosts[price.key()].push_back(price);
      } else {
        import.add(std::move(price));
      }
    } catch (const TextError&) {
      import.skip(msg::fetch_date_missing(), (*offer)["provider"].text + "/" + (*offer)["gpu"].text);
    }
  }
  for (auto& [key, prices] : hosts) add_middle_host(import, prices);
  return import;
}

}  // namespace tco
