#include "analysis/audit/base_invoices.hpp"

#include <numeric>

#include "core/ranges.hpp"

namespace tco {

BaseInvoices::BaseInvoices(const Plan& plan, std::size_t option) : base(BaseCase::of(plan, {option})), option_(option) {
  const Journal& journal = base.options.front().journal;
  const std::size_t streams = plan.scenario.workload.traffic.size();
  for (const Item& item : journal.items) {
    const Option& provider = plan.scenario.options[item.provider.value_or(option)];
    const bool is_elastic = provider.cloud() != nullptr && provider.cloud()->is_elastic();
    is_by_use_.push_back(
        contains(std::array{line::kTokens, line::kOverflow, line::kElectricity, line::kCooling, line::kEgress},
                 item.line) ||
        (is_elastic && item.line == line::kRental));
  }
  // An API's discount and fee go by each stream's bill, and a machine's costs by its tokens.
  for (const Posting& posting : journal.postings) {
    const Item& item = journal.items[posting.item];
    if (!item.stream || posting.amount <= 0) continue;
    weights_.try_emplace({item.provider.value_or(option), posting.month_index()}, streams)
        .first->second[*item.stream] += posting.amount;
  }
  for (const Supply& supply : plan.sourcing[option].supplies) {
    add_once(parts, {supply.provider});
    for (std::size_t i = 0; i < streams; ++i) {
      if (supply.work[i]) add_once(parts, {supply.provider, i});
    }
    for (std::size_t month = 0; month < base.demand.size(); ++month) {
      auto tokens = map_each(base.demand[month].streams, &MonthOfDemand::tokens);
      for (std::size_t i = 0; i < streams; ++i) tokens[i] *= supply.work[i] ? 1 : 0;
      weights_.try_emplace({supply.provider, month}, tokens);
    }
  }
  add_once(parts, {option});
}

double BaseInvoices::share_of(const Posting& posting, const std::vector<Part>& some) const {
  const Item& item = base.options.front().journal.items[posting.item];
  const std::size_t provider = item.provider.value_or(option_);
  const auto weights = weights_.find({provider, posting.month_index()});
  const double all = item.stream || weights == weights_.end()
                         ? 0
                         : std::accumulate(weights->second.begin(), weights->second.end(), 0.0);
  if (all == 0) return contains(some, Part{provider, item.stream}) ? 1 : 0;
  double own = 0;
  for (std::size_t i = 0; i < weights->second.size(); ++i)
    own += contains(some, Part{provider, i}) ? weights->second[i] : 0;
  return own / all;
}

BaseInvoices::Sums BaseInvoices::in(const Span& span, const std::vector<Part>* some) const {
  const Journal& journal = base.options.front().journal;
  Sums sums;
  for (const Posting& posting : journal.postings) {
    const Item& item = journal.items[posting.item];
    if (!posting.is_cash() || !item.is_invoiced() || span.share_of(posting) == 0) continue;
    const double amount = posting.amount * span.share_of(posting) * (some != nullptr ? share_of(posting, *some) : 1);
    sums.all += amount;
    sums.lines[item.line] += amount;
    if (posting.timing != Timing::running) sums.once += amount;
    if (item.line == line::kPurchase) sums.purchases += amount;
    if (item.line == line::kRental) sums.rent += amount;
    if (posting.timing == Timing::running && is_by_use_[posting.item]) sums.by_use += amount;
    if (item.label == kWithinAllowance) sums.covered -= amount;
    if (!item.exchange_rate) continue;
    sums.foreign[item.currency].first += amount / posting.exchange_rate;
    sums.foreign[item.currency].second += amount;
  }
  return sums;
}

MonthOfDemand BaseInvoices::demand_in(const Span& span, std::optional<std::size_t> stream) const {
  MonthOfDemand sum;
  for (std::size_t month = 0; month < base.demand.size(); ++month) {
    const MonthOfDemand& demand = stream ? base.demand[month].streams[*stream] : base.demand[month];
    sum.requests += demand.requests * span.share_of(month);
    sum.tokens += demand.tokens * span.share_of(month);
  }
  return sum;
}

double BaseInvoices::rented_hours_in(const Span& span, const std::vector<Part>& some) const {
  const Journal& journal = base.options.front().journal;
  double hours = 0;
  for (const Posting& posting : journal.postings) {
    const Item& item = journal.items[posting.item];
    const bool is_rent =
        item.unit == "h" && item.is_invoiced() && (item.line == line::kRental || item.line == line::kOverflow);
    if (is_rent && posting.is_cash()) hours += posting.quantity * span.share_of(posting) * share_of(posting, some);
  }
  return hours;
}

}  // namespace tco
