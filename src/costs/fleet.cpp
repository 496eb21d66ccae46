#include "costs/fleet.hpp"

#include <array>
#include <limits>

#include "core/lane_math.hpp"

namespace tco::inline TCO_CPU {

using Assets = Ledger::Assets;

Fleet::Fleet(const Context& context, ItemList& items, const OnPrem& spec) : context_(context), spec_(spec) {
  for (const NamedValue& part : spec.purchase) {
    purchase_items_.push_back(
        items.priced(line::kPurchase, spec.purchase.size() > 1 ? part.name : "", "machine", part.value));
  }
  if (const auto& resale = spec.resale) {
    resale_moves_ = context.values.varies_by_month(resale->share) || context.values.varies_by_month(resale->initial);
    resale_is_money_ = context.plan[resale->share].unit.measure == Measure::money;
    retirement_item_ = items.share_of_money(line::kResale, "retired machines");
  }
  if (spec.financing) contracts_ = std::make_unique<Contracts>(context, items, *spec.financing);
  if (spec.already_owned)
    kept_item_ = items.priced(line::kOwned, "the sale that is given up", "machine", spec.already_owned->worth);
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

Lanes Fleet::fetches(long age) const { return initial_ * exp(log_monthly_retention_ * static_cast<double>(age)); }

/// Sums the cohorts afresh, so that no rounding is left over from the ones that have gone.
void Fleet::recount() {
  valued_at_ = now();
  owned = paid = valued_ = worth_ = valued_times_end_of_life_ = Lanes{};
  for (const Cohort& cohort : cohorts_) {
    owned += cohort.count;
    paid += cohort.paid;
    valued_ += cohort.valued;
    valued_times_end_of_life_ +=
        cohort.valued * (static_cast<double>(cohort.bought_at) + static_cast<double>(spec_.lifetime));
    if (spec_.resale) worth_ += cohort.valued * fetches(valued_at_ - cohort.bought_at);
  }
}

Lanes Fleet::book_value(const Cohort& cohort) const {
  const auto& tax = context_.plan.scenario.tax;
  return tax && !spec_.is_leased()
             ? cohort.paid * (1 - tax->depreciation.written_off(cohort.bought_at, now(), spec_.lifetime))
             : Lanes{};
}

void Fleet::keep_books(Timing of_sale) {
  Lanes on_books{};
  for (const Cohort& cohort : cohorts_) on_books += book_value(cohort);
  context_.ledger.book(&Assets::depreciation, book_value_ - on_books);
  context_.ledger.book(of_sale == Timing::exit ? &Assets::gain_if_sold : &Assets::gains, worth_ - on_books);
  book_value_ = on_books;
}

void Fleet::retire() {
  const Cohort& oldest = cohorts_.front();
  Lanes proceeds{};
  if (spec_.resale) {
    const Lanes share = fetches(now() - oldest.bought_at);
    proceeds = oldest.valued * share;
    context_.ledger.post(Timing::upfront, retirement_item_, oldest.valued, -share);
    context_.ledger.exempt(Timing::upfront, -proceeds);
  }
  context_.ledger.book(&Assets::gains, proceeds - book_value(oldest));
  book_value_ = book_value_ - book_value(oldest);

  // Trials that retire nothing keep their sums, or their rounding would depend on the others in the block.
  const auto is_retiring = oldest.count > 0.0;
  const std::array sums = {&paid, &valued_, &worth_, &valued_times_end_of_life_};
  const std::array before = {paid, valued_, worth_, valued_times_end_of_life_};
  cohorts_.erase(cohorts_.begin());
  recount();
  for (std::size_t i = 0; i < sums.size(); ++i) *sums[i] = select(is_retiring, *sums[i], before[i]);
}

Lanes Fleet::price_now() const {
  Lanes price{};
  for (const NamedValue& part : spec_.purchase) price += context_.values[part.value];
  return price;
}

/// Keeping a machine gives up its sale, and the tax on that.
void Fleet::keep(const AlreadyOwned& machines) {
  const Lanes count = splat(machines.machines);
  const Lanes worth = count * context_.values[machines.worth];
  const auto age = static_cast<long>(machines.age);
  first_price_ = price_now();
  read_resale_terms();
  const Lanes share_left =
      spec_.resale ? fetches(age) : splat(1 - static_cast<double>(age) / static_cast<double>(spec_.lifetime));
  cohorts_.push_back({count, count * (machines.paid ? context_.values[*machines.paid] : first_price_),
                      ratio_or_zero(worth, share_left), -age});
  book_value_ = book_value(cohorts_.back());
  context_.ledger.post(Timing::forgone, kept_item_, count, context_.values[machines.worth]);
  context_.ledger.book(&Assets::gains, book_value_ - worth);
}

void Fleet::buy(const Lanes& count) {
  const Lanes price = price_now();
  const Lanes first_purchases = select(first_price_ > 0.0, Lanes{}, count);
  if (resale_is_money_ && any_positive(first_purchases)) {
    first_price_ = select(first_purchases > 0.0, price, first_price_);
    read_resale_terms();
  }
  const Lanes bill = count * price;
  cohorts_.push_back({count, bill, bill, now()});
  owned += count;
  paid += bill;
  if (contracts_) contracts_->sign(count, bill);
  if (spec_.is_leased()) return;

  for (std::size_t i = 0; i < purchase_items_.size(); ++i)
    context_.ledger.post(Timing::upfront, purchase_items_[i], count, context_.values[spec_.purchase[i].value]);
  context_.ledger.exempt(Timing::upfront, bill);
  book_value_ += bill;
  valued_ += bill;
  valued_times_end_of_life_ += bill * (static_cast<double>(now()) + static_cast<double>(spec_.lifetime));
  worth_ += bill * initial_;
}

void Fleet::start_month(const Lanes& needed) {
  if (context_.elapsed() == 0) {
    cohorts_.clear();
    first_price_ = book_value_ = Lanes{};
    if (contracts_) contracts_->forget();
    read_resale_terms();
    if (spec_.already_owned) keep(*spec_.already_owned);
    recount();
  }
  while (!cohorts_.empty() && now() - cohorts_.front().bought_at >= static_cast<long>(spec_.lifetime)) retire();
  if (any_positive(needed - owned)) buy(max(0.0, needed - owned));
  if (contracts_) contracts_->post_in_advance();
}

void Fleet::post_dated() {
  if (contracts_) contracts_->post_dated();
}

void Fleet::post_worth(Timing timing) {
  if (contracts_) contracts_->post_exit(timing);
  if (spec_.is_leased()) return;
  if (!spec_.resale) {
    worth_ =
        (valued_times_end_of_life_ - valued_ * static_cast<double>(now())) * (1 / static_cast<double>(spec_.lifetime));
  } else if (resale_moves_) {
    read_resale_terms();
    recount();
  } else if (valued_at_ < now()) {
    worth_ *= monthly_retention_;
    valued_at_ = now();
  }
  context_.ledger.post_share(timing, worth_item_, valued_, -worth_);
  context_.ledger.exempt(timing, -worth_);
  if (context_.plan.scenario.tax) keep_books(timing);
}

Lanes Fleet::aged(std::size_t months) const {
  Lanes count{};
  for (const Cohort& cohort : cohorts_) {
    if (now() - cohort.bought_at < static_cast<long>(months)) break;
    count += cohort.count;
  }
  return count;
}

}  // namespace tco::inline TCO_CPU
