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
        subscription_(spec.subscription && (duty == Duty::own || !spec.has_prices()) ? &*spec.subscription : nullptr),
        prices_{spec.input_price, spec.cached_price ? spec.cached_price : spec.input_price, spec.output_price,
                spec.request_price} {
    constexpr std::array<const char*, kCharges> kLabels = {" input", " cached", " output", " requests"};
    for (const Stream& stream : context.plan.scenario.workload.traffic) {
      auto& of_stream = items_.emplace_back();
      for (std::size_t i = 0; i < kCharges; ++i) {
        const bool per_request = i + 1 == kCharges;
        if (const auto price = prices_[i]) {
          of_stream[i] = items.priced(line::kTokens, stream.name + kLabels[i], per_request ? "request" : "Mtok", *price,
                                      per_request ? 1 : 1e6);
        }
      }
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
  /// Fresh input, cached input, output and requests.
  static constexpr std::size_t kCharges = 4;

  TCO_INLINE void post_charge(std::size_t stream, std::size_t charge, const Lanes& quantity, Lanes& bill) {
    Lanes price = context_.values[*prices_[charge]];
    if (context_.plan.scenario.workload.traffic[stream].is_batch) price *= 1.0 - context_.values[spec_.batch_discount];
    context_.ledger.post(Timing::running, items_[stream][charge], quantity, price);
    if (needs_bill_) bill += quantity * price;
  }

  TCO_INLINE void post_stream(std::size_t i, const Lanes& requests, Lanes& bill) {
    const StreamDemand& stream = context_.demand.streams[i];
    if (prices_[0]) post_charge(i, 0, requests * stream.fresh, bill);
    if (prices_[1] && stream.has_cached) post_charge(i, 1, requests * (stream.input - stream.fresh), bill);
    if (prices_[2]) post_charge(i, 2, requests * stream.output * context_.values[spec_.output_factor], bill);
    if (prices_[3]) post_charge(i, 3, requests, bill);
  }

  AgreedBill agreed_;
  const Context& context_;
  const Api& spec_;
  const Subscription* subscription_;
  bool needs_bill_ = subscription_ != nullptr || agreed_.has_effect();
  std::array<std::optional<ValueId>, kCharges> prices_;
  std::vector<std::array<ItemId, kCharges>> items_;  ///< By stream.
  ItemId fee_item_;
  ItemId allowance_item_;
};

}  // namespace

std::unique_ptr<Rules> make_api_rules(const Context& context, ItemList items, const Supply& supply) {
  return std::make_unique<ApiRules>(context, items, *context.plan.scenario.options[supply.provider].api(), supply.duty);
}

}  // namespace tco::inline TCO_CPU
