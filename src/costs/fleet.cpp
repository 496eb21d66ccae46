#include "costs/fleet.hpp"

#include <limits>

#include "core/lane_math.hpp"

namespace tco::inline TCO_CPU {

Fleet::Fleet(const Context& context, ItemList& items, const OnPrem& spec) : context_(context), spec_(spec) {
  for (const NamedValue& part : spec.purchase) {
    purchase_items_.push_back(
        items.priced(line::kPurchase, spec.purchase.size() > 1 ? part.name : "", "machine", part.value));
  }
  if (const auto& resale = spec.resale) {
    resale_moves_ = context.values.varies_by_month(resale->share) || context.values.varies_by_month(resale->initial);
    resale_is_money_ = context.plan.scenario[resale->share].unit.measure == Measure::money;
    retirement_item_ = items.share_of_money(line::kResale, "retired machines");
  }
  worth_item_ = items.share_of_money(spec.resale ? line::kResale : line::kResidual, "machines in service");
}

void Fleet::read_resale_terms() {
  if (!spec_.resale) return;
  Lanes share = context_.values[spec_.resale->share];
  if (resale_is_money_) share = ratio_or_zero(share, first_price_);
  initial_ = max(context_.values[spec_.resale->initial], share);
  const Lanes ratio = ratio_or_zero(share, initial_);
  constexpr double kLogOfNothing = -1e6;
  log_monthly_retention_ = select(ratio < std::numeric_limits<double>::min(), splat(kLogOfNothing),
                                  log(ratio) / static_cast<double>(spec_.resale->after));
  monthly_retention_ = exp(log_monthly_retention_);
}

Lanes Fleet::fetches(std::size_t age) const {
  return initial_ * exp(log_monthly_retention_ * static_cast<double>(age));
}

/// Sums the cohorts afresh, so that no rounding is left over from the ones that have gone.
void Fleet::recount() {
  valued_at_ = context_.values.t();
  owned = paid = worth_ = paid_times_end_of_life_ = Lanes{};
  for (const Cohort& cohort : cohorts_) {
    owned += cohort.count;
    paid += cohort.paid;
    paid_times_end_of_life_ += cohort.paid * static_cast<double>(cohort.bought_at + spec_.lifetime);
    if (spec_.resale) worth_ += cohort.paid * fetches(valued_at_ - cohort.bought_at);
  }
}

void Fleet::retire() {
  if (spec_.resale)
    context_.ledger.post(Timing::upfront, retirement_item_, cohorts_.front().paid, -fetches(spec_.lifetime));
  cohorts_.erase(cohorts_.begin());
  recount();
}

void Fleet::buy(const Lanes& count) {
  const std::size_t t = context_.values.t();
  Lanes price{};
  for (std::size_t i = 0; i < purchase_items_.size(); ++i) {
    const Lanes& part = context_.values[spec_.purchase[i].value];
    context_.ledger.post(Timing::upfront, purchase_items_[i], count, part);
    price += part;
  }
  const Lanes first_purchases = select(first_price_ > 0.0, Lanes{}, count);
  if (resale_is_money_ && any_positive(first_purchases)) {
    first_price_ = select(first_purchases > 0.0, price, first_price_);
    read_resale_terms();
  }
  const Lanes bill = count * price;
  cohorts_.push_back({count, bill, t});
  owned += count;
  paid += bill;
  paid_times_end_of_life_ += bill * static_cast<double>(t + spec_.lifetime);
  worth_ += bill * initial_;
}

void Fleet::start_month(const Lanes& needed) {
  const std::size_t t = context_.values.t();
  if (t == 0) {
    cohorts_.clear();
    first_price_ = Lanes{};
    read_resale_terms();
    recount();
  }
  if (!cohorts_.empty() && t - cohorts_.front().bought_at >= spec_.lifetime) retire();
  if (lanes_greater(needed, owned) != 0) buy(max(0.0, needed - owned));
}

void Fleet::post_worth() {
  const std::size_t t = context_.values.t();
  if (!spec_.resale) {
    const Lanes paid_times_life_left = paid_times_end_of_life_ - paid * static_cast<double>(t);
    worth_ = paid_times_life_left * (1 / static_cast<double>(spec_.lifetime));
  } else if (resale_moves_) {
    read_resale_terms();
    recount();
  } else if (valued_at_ < t) {
    worth_ *= monthly_retention_;
    valued_at_ = t;
  }
  context_.ledger.post_share(Timing::exit, worth_item_, paid, -worth_);
}

Lanes Fleet::aged(std::size_t months) const {
  Lanes count{};
  for (const Cohort& cohort : cohorts_) {
    if (context_.values.t() - cohort.bought_at < months) break;
    count += cohort.count;
  }
  return count;
}

}  // namespace tco::inline TCO_CPU
