#include <array>

#include "core/calendar.hpp"
#include "costs/contract_terms.hpp"
#include "costs/rules.hpp"

namespace tco::inline TCO_CPU {
namespace {

class ApiRules final : public Rules {
 public:
  ApiRules(const Context& context, ItemList& items, const Api& spec, Duty duty)
      : agreed_(context, items, spec.agreement, line::kTokens),
        context_(context),
        spec_(spec),
        subscription_(spec.subscription && (duty == Duty::own || !spec.has_prices()) ? &*spec.subscription : nullptr) {
    for (const Stream& stream : context.plan.scenario.workload.traffic) {
      const auto charge = [&](std::optional<ValueId> price, const char* what, const char* unit, double size) {
        return price
                   ? std::optional(Charge{*price, items.priced(line::kTokens, stream.name + what, unit, *price, size)})
                   : std::nullopt;
      };
      const auto of_tokens = [&](std::optional<ValueId> price, const char* what) {
        return charge(stream.audio ? std::nullopt : price, what, "Mtok", 1e6);
      };
      tariffs_.push_back({of_tokens(spec.input_price_of(stream), " input"),
                          of_tokens(spec.cached_price ? spec.cached_price : spec.input_price, " cached"),
                          of_tokens(spec.output_price, " output"),
                          charge(stream.audio ? spec.audio_price : std::nullopt, " audio", "min", 1.0 / 60),
                          charge(spec.request_price, " requests", "request", 1)});
    }
    if (subscription_ == nullptr) return;
    fee_item_ = items.priced(line::kSubscription, "", "month", subscription_->price, kHoursPerMonth);
    allowance_item_ = items.share_of_money(line::kTokens, "within the allowance");
  }

  void run_month(const MonthOfWork& work) override {
    const auto& traffic = context_.plan.scenario.workload.traffic;
    Lanes bill{};
    Lanes covered{};
    for (std::size_t i = 0; i < traffic.size(); ++i) {
      const bool is_covered = subscription_ != nullptr && subscription_->covers[i];
      if (!work.includes(i) || (is_covered && !subscription_->allowance)) continue;
      post_stream(i, work.requests(context_.plan, context_.demand, i), is_covered ? covered : bill);
    }
    if (subscription_ != nullptr) {
      context_.ledger.post(Timing::running, fee_item_, splat(kHoursPerMonth), context_.values[subscription_->price]);
      if (subscription_->allowance) {
        const Lanes free = min(covered, context_.values[*subscription_->allowance] * kHoursPerMonth);
        context_.ledger.post_share(Timing::running, allowance_item_, covered, -free);
        bill += covered - free;
      }
    }
    agreed_.settle(bill);
  }

  void post_exit(Timing timing) override { agreed_.post_exit(timing); }

 private:
  struct Charge {
    ValueId price;
    ItemId item;
  };

  /// What one stream is billed.
  struct Tariff {
    std::optional<Charge> fresh;
    std::optional<Charge> cached;
    std::optional<Charge> output;
    std::optional<Charge> audio;
    std::optional<Charge> request;
  };

  TCO_INLINE void post_charge(std::size_t stream, const Charge& charge, const Lanes& quantity, Lanes& bill) {
    Lanes price = context_.values[charge.price];
    if (context_.plan.scenario.workload.traffic[stream].is_batch) price *= 1.0 - context_.values[spec_.batch_discount];
    context_.ledger.post(Timing::running, charge.item, quantity, price);
    if (needs_bill_) bill += quantity * price;
  }

  TCO_INLINE void post_stream(std::size_t i, const Lanes& requests, Lanes& bill) {
    const StreamDemand& stream = context_.demand.streams[i];
    const Tariff& tariff = tariffs_[i];
    if (tariff.fresh) post_charge(i, *tariff.fresh, requests * stream.fresh, bill);
    if (tariff.cached && stream.has_cached)
      post_charge(i, *tariff.cached, requests * (stream.input - stream.fresh), bill);
    if (tariff.output)
      post_charge(i, *tariff.output, requests * stream.output * context_.values[spec_.output_factor], bill);
    if (tariff.audio) post_charge(i, *tariff.audio, requests * stream.audio, bill);
    if (tariff.request) post_charge(i, *tariff.request, requests, bill);
  }

  AgreedBill agreed_;
  const Context& context_;
  const Api& spec_;
  const Subscription* subscription_;
  bool needs_bill_ = subscription_ != nullptr || agreed_.has_effect();
  std::vector<Tariff> tariffs_;  ///< By stream.
  ItemId fee_item_;
  ItemId allowance_item_;
};

}  // namespace

std::unique_ptr<Rules> make_api_rules(const Context& context, ItemList items, const Supply& supply) {
  return std::make_unique<ApiRules>(context, items, *context.plan.scenario.options[supply.provider].api(), supply.duty);
}

}  // namespace tco::inline TCO_CPU
