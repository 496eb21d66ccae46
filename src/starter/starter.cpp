#include "starter/starter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/currency.hpp"
#include "core/quantity.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "input/yaml.hpp"
#include "input/yaml_writer.hpp"
#include "messages/starter.hpp"

namespace tco {
namespace {

/// Each id's newest price, unless nobody can count on it, it is being retired, or the rest of its class has long left
/// it behind.
std::vector<const Price*> reliable_prices(const PriceBook& book, Date day, const Node& unreliable) {
  constexpr int kMostDaysBehind = 180;
  std::vector<const Price*> prices;
  std::map<std::string, Date> newest;
  for (const auto& [id, history] : book.all()) {
    const Price* price = newest_in(history, day);
    const std::string ending = id.substr(id.find_last_of("/-") + 1);
    if (price == nullptr || price->value <= 0 || price->is_being_retired() || price->disputed ||
        price->billing == "spot" ||
        std::ranges::any_of(unreliable.items, [&](const NodePtr& word) { return word->text == ending; }))
      continue;
    prices.push_back(price);
    if (!price->where.source) newest[price->price_class] = std::max(newest[price->price_class], price->date);
  }
  std::erase_if(
      prices, [&](const Price* price) { return newest[price->price_class].days_since(price->date) > kMostDaysBehind; });
  return prices;
}

class StarterWriter {
 public:
  StarterWriter(const Needs& needs, const PriceBook& book, const Catalogue& catalogue, Date day)
      : needs_(needs),
        book_(book),
        catalogue_(catalogue),
        day_(day),
        llm_(needs.llm),
        country_(needs.country ? country_code(*needs.country) : ""),
        currency_(results_currency()),
        quantization_(needs.quantization
                          ? Quantization::named(*needs.quantization)
                          : llm_.format({}).value_or(Quantization::named(llm_.expert_bits > 0 ? "MXFP4" : "INT4"))) {}

  Starter write() {
    Starter starter{heading()};
    const std::string tariff = electricity(starter.notes);
    for (const Price* price : reliable_prices(book_, day_, usual_["unreliable"])) {
      const auto gpu = card_of(*price);
      std::optional<Offer> offer;
      if (gpu && !price->unit.is_per(per::kTime)) offer = rig(*price, *gpu, tariff);
      if (gpu && (price->billing == "hourly" || price->billing == "always-on")) offer = rental(*price, *gpu);
      if (price->model == llm_.id && price->id.ends_with("/input"))
        offer = api(price->id.substr(0, price->id.rfind('/')));
      if (offer) starter.offers.push_back(std::move(*offer));
    }
    return starter;
  }

 private:
  [[nodiscard]] std::string results_currency() const {
    if (needs_.currency) {
      if (const auto code = currency_code(*needs_.currency)) return *code;
      throw TextError(msg::not_a_currency(ticked(*needs_.currency)));
    }
    for (const Member& currency : usual_["currencies"].members) {
      for (const NodePtr& country : currency.value->items) {
        if (country->text == country_ && book_.exchange_rate("USD", currency.key, day_)) return currency.key;
      }
    }
    return "USD";
  }

  /// A range in USD, as round figures in the results' currency.
  [[nodiscard]] std::string money(const Node& range, std::string_view per = "") const {
    const auto rate = book_.exchange_rate("USD", currency_, day_);
    const QuantityText ends = parse_quantity(range.text);
    const auto round = [&](double dollars) {
      return plain_number(to_number(fmt::format("{:.1e}", dollars * (rate ? rate->value : 1))).value(), 2);
    };
    return fmt::format("{} to {} {}{}", round(ends.low.value), round(ends.high.value().value), rate ? currency_ : "USD",
                       per);
  }

  [[nodiscard]] std::string heading() const {
    const auto given = [](const std::optional<std::string>& text, std::string_view usual, std::string_view unit,
                          std::string_view remark) {
      const std::string comment = fmt::format("{} {}", text ? "" : "Assumed.", remark);
      const std::string written = text.value_or(std::string(usual));
      const bool has_unit = !unit.empty() && !parse_quantity(written, {.is_count = true}).low.unit.is_bare();
      return yaml_scalar(std::string(trim(fmt::format("{} {}", written, has_unit ? "" : unit)))) + " # " +
             std::string(trim(comment));
    };
    const std::uint64_t users = needs_.users.value_or(10);
    const auto longest = [](const std::optional<std::string>& tokens) {
      return tokens ? parse_quantity(*tokens, {.is_count = true}).low.value : 1000;
    };
    const double context =
        std::max(8192.0, std::exp2(std::ceil(std::log2(2 * (longest(needs_.input) + longest(needs_.output))))));
    return fmt::format(
        R"(name: {}
as_of: {} # The day of the decision. No later price is used.
currency: {}
horizon: {}
discount_rate: 4 %/year # Assumed.
workload:
  model: {}
  quantization: {}
  context: {:.0f} tokens # Assumed. The longest request.
  latency: {{first_token: 5 s, speed: 15 tokens/s}} # Assumed. For 95 % of the busiest hour's requests.
  users: {}{}
  traffic:
    chat:
      requests: {}
      input: {}
      output: {}
      curve: office-hours # Assumed. `tco workload` learns all four from a log.
  growth: 0 to 30 %/year # Assumed.
options:
)",
        yaml_scalar(fmt::format("{} for {}", llm_.id, counted(users, "user"))), day_.iso(), currency_,
        given(needs_.horizon, "3 years", "", "How far ahead costs are counted."), yaml_scalar(needs_.model),
        given(needs_.quantization, quantization_.name, "", "An API may serve more bits, or fewer."),
        std::min(context, llm_.context > 0 ? llm_.context : context), users, needs_.users ? "" : " # Assumed.",
        given(needs_.requests, "20 to 80", "/user/day", "An average over the whole week."),
        given(needs_.input, "800 to 2000", "tokens", "In the average request."),
        given(needs_.output, "200 to 500", "tokens", "In the average answer."));
  }

  [[nodiscard]] std::string electricity(std::vector<Message>& notes) const {
    for (const std::string& place : {country_, country_.substr(0, 2)}) {
      const std::string id = fmt::format("electricity/{}/household", place);
      if (book_.find(id, day_) != nullptr)
        return fmt::format("{{snapshot: {}}} # Assumed to be yours; `tco prices list electricity {}` has others.", id,
                           place);
      notes.push_back(country_.empty()   ? msg::no_country_given()
                      : place.size() > 2 ? msg::no_tariff_for_state(upper(place))
                                         : msg::no_tariff_for_country(upper(place)));
      if (place.size() <= 2) break;
    }
    return money(usual_["electricity"], "/kWh") + " # Assumed.";
  }

  /// A price that does not say which variant of a card it is for gets the slower.
  [[nodiscard]] std::optional<Gpu> card_of(const Price& price) const {
    for (const Gpu& gpu : gpus_) {
      if (!price.gpu.empty() && (gpu.id == price.gpu || gpu.id == price.gpu + "-pcie")) return gpu;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::string staff(std::string_view kind) const {
    const Node& hours = usual_["staff"][kind];
    return fmt::format("    staff: {{setup: {}, time: {}, rate: {}}} # Assumed.\n", hours["setup"].text,
                       hours["time"].text, money(usual_["staff_rate"], "/h"));
  }

  static std::string looked_up(const Price& price) {
    return fmt::format("{{snapshot: {}}} # {} on {}", yaml_scalar(price.id), price.with_its_unit(), price.date.iso());
  }

  /// The counts of cards in which a price is on offer.
  static std::vector<int> counts_for(const Price& price) {
    const auto quoted = static_cast<int>(to_number(price.gpus).value_or(1));
    if (!price.unit.is_per(per::kGpu)) return {quoted};
    std::vector<int> counts = {1, 2, 4, 8};
    std::erase_if(counts,
                  [&](int count) { return count < quoted || count > to_number(price.max_gpus).value_or(count); });
    return counts;
  }

  static std::string option_name(const std::string& text) { return replace_all(replace_all(text, ".", "-"), "/", "-"); }

  [[nodiscard]] Offer rig(const Price& price, const Gpu& gpu, const std::string& tariff) const {
    Offer offer{"on-prem", gpu.id, {}};
    const bool is_whole = !price.unit.is_per(per::kGpu);
    for (const int count : counts_for(price)) {
      const Node& host = usual_["host"][gpu.host == Gpu::Host::desktop ? "desktop" : "server"][std::to_string(count)];
      // A module without a slot needs its maker's whole server.
      if (!is_whole && (!host.is_scalar() || !gpu.link.is_pcie)) continue;
      const std::string name = option_name(fmt::format("buy-{}x{}", count, gpu.id));
      offer.sizes.push_back(
          {name,
           fmt::format(R"(  {}:
    kind: on-prem
    gpu: {} # Its speed and power are estimated; `tco check` shows them.
    gpus: {}
    purchase:
      {}: {}
{}    lifetime: 4 years # Assumed.
    resale: 15 to 45 % # Assumed, at the end of that lifetime.
    electricity: {}
    maintenance: 2 to 6 %/year # Assumed.
{})",
                       yaml_scalar(name), yaml_scalar(gpu.id), count, is_whole ? "machine" : "cards", looked_up(price),
                       is_whole ? "" : "      host: " + money(host) + " # Assumed. All but the cards.\n", tariff,
                       staff("on-prem"))});
    }
    return offer;
  }

  [[nodiscard]] Offer rental(const Price& price, const Gpu& gpu) const {
    const std::string seller = split(price.id, '/').front();
    Offer offer{"cloud", seller, {}};
    const Price* fee = book_.find(price.id.substr(0, price.id.rfind('/')) + "/setup", day_);
    const double disk = 50 * std::ceil(1 + 2 * llm_.parameters * quantization_.bits / 8 / kGB / 50);
    for (const int count : counts_for(price)) {
      const std::string name = option_name(fmt::format("{}-{}x{}", seller, count, gpu.id));
      std::string yaml = fmt::format(
          "  {}:\n    kind: cloud\n    gpu: {}{}\n    gpus: {}\n    billing: {}\n    rate: {}\n", yaml_scalar(name),
          yaml_scalar(gpu.id), gpu.id == price.gpu ? "" : " # Assumed: the price does not say which variant.", count,
          price.billing == "hourly" ? "hourly # Assumed to be switched off in hours without traffic." : price.billing,
          looked_up(price));
      if (price.billing == "hourly")
        yaml += fmt::format("    storage: {{size: {} GB, price: {}}} # Assumed.\n", disk,
                            money(usual_["storage"], "/GB/month"));
      if (fee != nullptr) yaml += fmt::format("    costs:\n      setup-fee: {}\n", looked_up(*fee));
      offer.sizes.push_back({name, yaml + staff("cloud")});
    }
    return offer;
  }

  [[nodiscard]] std::optional<Offer> api(const std::string& list) const {
    const Price& input = book_.at(list + "/input", day_);
    const Price* output = book_.find(list + "/output", day_);
    if (output == nullptr || output->is_being_retired() || output->disputed) return std::nullopt;
    const auto steps = split(list, '/');
    const std::string& host = steps[steps.size() > 2 ? 1 : 0];
    const std::string name = option_name(host + "-api");
    return Offer{
        "api",
        host,
        {{name, fmt::format("  {}:\n    kind: api\n    prices: {{snapshot: {}}} # {} in and {} out on {}{}\n{}",
                            yaml_scalar(name), yaml_scalar(list), plain_number(input.value), output->with_its_unit(),
                            input.date.iso(), input.note.empty() ? "" : "; " + printable(input.note), staff("api"))}}};
  }

  NodePtr assumed_ = builtin_yaml("models/starter.yaml");
  const Node& usual_ = *assumed_;
  const Needs& needs_;
  const PriceBook& book_;
  const Catalogue& catalogue_;
  std::vector<Gpu> gpus_ = catalogue_.gpus();
  Date day_;
  Llm llm_;
  std::string country_;
  std::string currency_;
  Quantization quantization_;
};

}  // namespace

std::string country_code(const std::string& written) {
  std::string code = lower(trim(written));
  if (code == "uk") return "gb";
  if (code.size() == 2 || (code.size() == 5 && code[2] == '-')) return code;
  throw TextError(msg::not_a_country(ticked(written)));
}

Starter Starter::of(const Needs& needs, const PriceBook& prices, const Catalogue& catalogue, Date day) {
  return StarterWriter(needs, prices, catalogue, day).write();
}

}  // namespace tco
