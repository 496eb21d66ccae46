
#include "core/calendar.hpp"
#include "core/lane_math.hpp"
#include "core/ranges.hpp"
#include "costs/contract_terms.hpp"
#include "costs/rules.hpp"

namespace tco::inline TCO_CPU {
namespace {

class ApiRules final : public Rules {
 public:
  ApiRules(const Context& context, ItemList& items, const Api& spec, const Supply& supply)
      : agreed_(context, items, spec.agreement, line::kTokens),
        context_(context),
        spec_(spec),
        effort_(supply.sizing->effort),
        subscription_(spec.subscription && (supply.duty == Duty::own || !spec.main_prices().has_prices() ||
                                            spec.subscription->has_assumed_prices)
                          ? &*spec.subscription
                          : nullptr) {
    const auto& traffic = context.plan.scenario.workload.traffic;
    for (std::size_t i = 0; i < traffic.size(); ++i)
      tariffs_.push_back(tariff_for(traffic[i], spec.prices_of(i), items.of_stream(i)));
    if (subscription_ == nullptr) return;
    fee_item_ = items.priced(line::kSubscription, "", "month", subscription_->price, kHoursPerMonth);
    if (subscription_->term > 1) term_item_ = items.in_money(line::kCommitment, "rest of the plan's year", "month");
    allowance_item_ = items.share_of_money(line::kTokens, kWithinAllowance);
  }

  void run_month(const MonthOfWork& work) override {
    const auto& traffic = context_.plan.scenario.workload.traffic;
    Lanes bill{};
    Covered covered{};
    if (has_upgrades_ && agreed_.is_renewed()) after_upgrades_ = 1.0 / context_.demand.api_gain;
    for (std::size_t i = 0; i < traffic.size(); ++i) {
      const bool is_covered = subscription_ != nullptr && subscription_->covers[i];
      if (!work.includes(i) || (is_covered && !subscription_->allowance)) continue;
      Lanes requests = work.requests(context_.plan, context_.demand, i);
      if (effort_[i]) requests *= context_.values[*effort_[i]];
      if (is_covered) {
        post_covered(i, requests, covered);
      } else {
        post_stream(i, requests, bill);
      }
    }
    if (subscription_ != nullptr) {
      context_.ledger.post(Timing::running, fee_item_, splat(kHoursPerMonth),
                           fee_ = context_.values[subscription_->price]);
      if (subscription_->allowance) bill += post_allowance(covered);
    }
    agreed_.settle(bill);
  }

  void post_exit(Timing timing) override {
    agreed_.post_exit(timing);
    if (subscription_ == nullptr || subscription_->term == 1) return;
    const auto months =
        static_cast<double>(ContractTerms{context_, subscription_->term}.months_owed(context_.elapsed()));
    context_.ledger.post(timing, term_item_, splat(months), fee_ * kHoursPerMonth);
  }

 private:
  /// The month's use under a subscription.
  struct Covered {
    Lanes bill;
    Lanes use;  ///< As the allowance counts it.
    Lanes capped_use;
  };

  /// One price over another.
  struct Ratio {
    ValueId upper;
    ValueId lower;
  };
  struct Charge {
    ValueId price;
    ItemId item;
    std::vector<Ratio> ratios{};  ///< They multiply the price.
    bool is_of_tokens = false;
  };
  struct TokenCharges {
    std::optional<Charge> fresh;
    std::optional<Charge> written;
    std::optional<Charge> written_1h;
    std::optional<Charge> cached;
    std::optional<Charge> output;
  };
  /// What one stream is billed.
  struct Tariff {
    const ApiPrices* list = nullptr;
    TokenCharges usual{};
    std::optional<TokenCharges> for_long{};
    std::optional<Charge> audio{};
    std::optional<Charge> request{};
  };
  using TierPart = std::optional<ValueId> PriceTier::*;

  /// A price that a tier lacks is the usual one, in the ratio of the two prices of input.
  static std::optional<Charge> token_charge(const Stream& stream, const ApiPrices& list, TierPart part, bool is_long,
                                            const char* what, ItemList& items) {
    const PriceTier& usual = list.usual;
    const PriceTier& batch = list.for_batch;
    const bool is_output = part == &PriceTier::output;
    std::optional<ValueId> price =
        part != &PriceTier::input && (usual.*part || is_output) ? usual.*part : list.input_price_of(stream);
    if (!price) return std::nullopt;
    std::vector<Ratio> ratios;
    if (is_long && list.for_long.*part) {
      price = list.for_long.*part;
    } else if (is_long) {
      ratios.push_back({*list.for_long.input, *usual.input});
    }
    if (stream.is_batch && batch.input && usual.input) {
      if (!is_long && batch.*part && price == usual.*part) {
        price = batch.*part;
      } else {
        ratios.push_back(is_output && batch.output ? Ratio{*batch.output, *usual.output}
                                                   : Ratio{*batch.input, *usual.input});
      }
    }
    const std::string name = stream.name + (is_long ? " long " : " ") + what;
    return Charge{*price, items.priced(line::kTokens, name, "Mtok", *price, 1e6), ratios, true};
  }

  [[nodiscard]] Tariff tariff_for(const Stream& stream, const ApiPrices& list, ItemList items) const {
    const bool writes = (list.usual.cache_write || list.for_long.cache_write || list.hour_cache) &&
                        (stream.written || !context_.plan[stream.cached].is_always_zero());
    const auto tier = [&](bool is_long) {
      TokenCharges charges;
      charges.fresh = token_charge(stream, list, &PriceTier::input, is_long, "input", items);
      if (writes) charges.written = token_charge(stream, list, &PriceTier::cache_write, is_long, "cache writes", items);
      if (writes && list.hour_cache)
        charges.written_1h =
            token_charge(stream, list, &PriceTier::cache_write_1h, is_long, "cache writes for an hour", items);
      charges.cached = token_charge(stream, list, &PriceTier::cached, is_long, "cached", items);
      charges.output = token_charge(stream, list, &PriceTier::output, is_long, "output", items);
      return charges;
    };
    Tariff tariff{&list};
    if (!stream.audio) tariff.usual = tier(false);
    if (stream.task == Llm::Task::text && list.for_long.input && list.usual.input) tariff.for_long = tier(true);
    if (const auto price = stream.audio ? list.audio_price : std::nullopt)
      tariff.audio = Charge{*price, items.priced(line::kTokens, stream.name + " audio", "min", *price, 1.0 / 60)};
    if (const auto price = list.request_price)
      tariff.request = Charge{*price, items.priced(line::kTokens, stream.name + " requests", "request", *price, 1)};
    return tariff;
  }

  TCO_INLINE void post_charge(std::size_t stream, const Charge& charge, const Lanes& quantity, Lanes& bill) {
    Lanes price = context_.values[charge.price];
    for (const Ratio& ratio : charge.ratios)
      price *= select(context_.values[ratio.lower] > 0.0, context_.values[ratio.upper] / context_.values[ratio.lower],
                      splat(1.0));
    if (const auto& factor = tariffs_[stream].list->factor) price *= context_.values[*factor];
    if (has_upgrades_ && charge.is_of_tokens && (subscription_ == nullptr || !subscription_->covers[stream]))
      price *= after_upgrades_;
    if (const auto& fee = tariffs_[stream].list->fee) price *= 1.0 + context_.values[*fee];
    if (context_.plan.scenario.workload.traffic[stream].is_batch) price *= 1.0 - context_.values[spec_.batch_discount];
    context_.ledger.post(Timing::running, charge.item, quantity, price);
    if (needs_bill_) bill += quantity * price;
  }

  void post_writes(std::size_t i, const TokenCharges& charges, const Lanes& tokens, Lanes& bill) {
    if (!charges.written_1h) return post_charge(i, *charges.written, tokens, bill);
    const Lanes for_an_hour = tokens * context_.values[*tariffs_[i].list->hour_cache];
    post_charge(i, *charges.written, tokens - for_an_hour, bill);
    post_charge(i, *charges.written_1h, for_an_hour, bill);
  }

  void post_tokens(std::size_t i, const TokenCharges& charges, const Lanes& requests, Lanes& bill) {
    const StreamDemand& stream = context_.demand.streams[i];
    const auto& share = context_.plan.scenario.workload.traffic[i].written;
    if (charges.written && share) {
      post_charge(i, *charges.fresh, requests * stream.fresh * (1.0 - context_.values[*share]), bill);
      post_writes(i, charges, requests * stream.fresh * context_.values[*share], bill);
    } else if (charges.written) {
      post_writes(i, charges, requests * stream.fresh, bill);
    } else if (charges.fresh) {
      post_charge(i, *charges.fresh, requests * stream.fresh, bill);
    }
    if (charges.cached && stream.has_cached)
      post_charge(i, *charges.cached, requests * (stream.input - stream.fresh), bill);
    if (charges.output)
      post_charge(i, *charges.output, requests * stream.output * context_.values[spec_.output_factor], bill);
  }

  TCO_INLINE void post_stream(std::size_t i, const Lanes& requests, Lanes& bill) {
    const StreamDemand& stream = context_.demand.streams[i];
    const Tariff& tariff = tariffs_[i];
    if (tariff.for_long && any_positive(stream.input - tariff.list->long_above)) {
      const Lanes long_ones = select(stream.input > tariff.list->long_above, requests, Lanes{});
      post_tokens(i, tariff.usual, requests - long_ones, bill);
      post_tokens(i, *tariff.for_long, long_ones, bill);
    } else {
      post_tokens(i, tariff.usual, requests, bill);
    }
    if (tariff.audio) post_charge(i, *tariff.audio, requests * stream.audio, bill);
    if (tariff.request) post_charge(i, *tariff.request, requests, bill);
  }

  /// A measured allowance is an amount of use, so it counts at the prices of the start. Any other is money.
  void post_covered(std::size_t i, const Lanes& requests, Covered& covered) {
    Lanes bill{};
    post_stream(i, requests, bill);
    covered.bill += bill;
    const auto& movement = tariffs_[i].list->movement;
    if (movement && context_.plan[*subscription_->allowance].is_estimate)
      bill = ratio_or_zero(bill, context_.values[*movement]);
    (subscription_->is_capped[i] ? covered.capped_use : covered.use) += bill;
  }

  /// Returns what is left to pay.
  Lanes post_allowance(const Covered& covered) {
    const Lanes least = subscription_->at_least ? context_.values[*subscription_->at_least] * kHoursPerMonth : Lanes{};
    const Lanes allowance = context_.values[*subscription_->allowance] * kHoursPerMonth;
    const Lanes within =
        min(covered.use + min(covered.capped_use, max(least, allowance * subscription_->cap)), max(least, allowance));
    const Lanes free = covered.bill * ratio_or_zero(within, covered.use + covered.capped_use);
    context_.ledger.post_share(Timing::running, allowance_item_, covered.bill, -free);
    return covered.bill - free;
  }

  Lanes fee_{};  ///< The subscription's, in the latest month.
  AgreedBill agreed_;
  Lanes after_upgrades_{};  ///< What is left of a token's price.
  const Context& context_;
  const Api& spec_;
  const std::vector<std::optional<ValueId>>& effort_;
  const Subscription* subscription_;
  bool needs_bill_ = subscription_ != nullptr || agreed_.has_effect();
  bool has_upgrades_ = context_.plan.scenario.workload.upgrades.has_value();
  std::vector<Tariff> tariffs_;  ///< By stream.
  ItemId fee_item_;
  ItemId term_item_;
  ItemId allowance_item_;
};

}  // namespace

std::unique_ptr<Rules> make_api_rules(const Context& context, ItemList items, const Supply& supply) {
  return std::make_unique<ApiRules>(context, items, *context.plan.scenario.options[supply.provider].api(), supply);
}

}  // namespace tco::inline TCO_CPU
