#include "starter/market.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "core/pattern.hpp"
#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "core/text.hpp"

namespace tco {
namespace {

using PricesOnOffer = std::vector<const Price*>;

double in_dollars(const StartingPoint& start, const Price& price) {
  const auto rate =
      price.unit.currency == "USD" ? std::nullopt : start.prices.exchange_rate(price.unit.currency, "USD", start.day);
  return price.base_value() * (rate ? rate->value : 1);
}

/// Leaves out those far below the median of their `market`, where that has three or more.
PricesOnOffer without_lone_prices(const StartingPoint& start, PricesOnOffer prices,
                                  const std::function<std::string(const Price&)>& market,
                                  const std::function<double(const Price&)>& amount) {
  std::map<std::string, std::vector<double>> amounts;
  for (const Price* price : prices) amounts[market(*price)].push_back(amount(*price));
  for (auto& entry : amounts) std::ranges::sort(entry.second);
  std::erase_if(prices, [&](const Price* price) {
    const auto& all = amounts[market(*price)];
    return all.size() >= 3 && amount(*price) < *start.usual["least_share_of_market"].number() * all[all.size() / 2];
  });
  return prices;
}

}  // namespace

const Gpu* card_of(const Price& price, const std::vector<Gpu>& gpus) {
  for (const Gpu& gpu : gpus) {
    if (!price.gpu.empty() && (gpu.id == price.gpu || gpu.id == price.gpu + "-pcie")) return &gpu;
  }
  return nullptr;
}

double rent_of_a_card(const StartingPoint& start, const Price& price) {
  return in_dollars(start, price) / (price.unit.is_per(per::kGpu) ? 1 : to_number(price.gpus).value_or(1));
}

std::vector<const Price*> dependable_rents(const StartingPoint& start) {
  PricesOnOffer rents = start.on_offer;
  std::erase_if(rents, [](const Price* price) { return price->gpu.empty() || !price->unit.is_per(per::kTime); });
  const auto market = [](const Price& price) {
    const bool is_cut_price = price.billed() == Price::Billing::spot || price.billed() == Price::Billing::reserved;
    return replace_all(replace_all(price.gpu, "-sxm", ""), "-pcie", "") + (is_cut_price ? price.billing : "");
  };
  rents = without_lone_prices(start, rents, market, [&](const Price& price) { return rent_of_a_card(start, price); });
  const Pattern may_be_gone(start.usual["may_be_gone"].text);
  std::erase_if(rents, [&](const Price* price) {
    if (price->where.source) return false;  // It is the user's own quote.
    return may_be_gone.match(price->id) || (start.scale == StartingPoint::Scale::service &&
                                            contains(start.usual["marketplaces"].texts(), price->id.seller()));
  });
  return rents;
}

std::vector<const Price*> dependable_lists(const StartingPoint& start) {
  const auto output_of = [&](const Price& input) { return start.prices.find(input.id.with_part("output"), start.day); };
  // A reseller's price for a model is that of its cheapest host on that day.
  const auto is_of_any_host = [&](const Price& input) {
    return input.id.seller() == "openrouter" && split(input.id, '/').size() == 3 && input.model != start.needs.llm.id;
  };
  PricesOnOffer lists = start.on_offer;
  std::erase_if(lists, [&](const Price* price) {
    const Price* output = price->id.is_of_input() ? output_of(*price) : nullptr;
    return output == nullptr || output->is_being_retired() || output->disputed ||
           price->model.find("preview") != std::string::npos || is_of_any_host(*price);
  });
  constexpr double kInputsAnOutput = 3;
  return without_lone_prices(start, lists, &Price::model, [&](const Price& input) {
    return kInputsAnOutput * in_dollars(start, input) + in_dollars(start, *output_of(input));
  });
}

std::vector<const Price*> usual_purchases(const StartingPoint& start) {
  std::map<std::string, PricesOnOffer> by_item;
  for (const Price* price : start.on_offer) {
    if (price->gpu.empty() || price->unit.is_per(per::kTime)) continue;
    const bool is_of_a_market = price->unit.is_per(per::kGpu) && !price->where.source;
    by_item[is_of_a_market ? price->gpu + (price->id.part().starts_with("used") ? " used" : "")
                           : std::string(price->id)]
        .push_back(price);
  }
  return map_each(by_item, [&](const auto& entry) {
    PricesOnOffer prices = entry.second;
    const auto is_foreign = [&](const Price* price) { return price->unit.currency != start.currency; };
    if (!std::ranges::all_of(prices, is_foreign)) std::erase_if(prices, is_foreign);
    sort_stably(prices, {}, [&](const Price* price) { return in_dollars(start, *price); });
    return prices[(prices.size() - 1) / 2];
  });
}

}  // namespace tco
