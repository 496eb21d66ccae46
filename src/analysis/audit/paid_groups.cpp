#include "analysis/audit/paid_groups.hpp"

#include <algorithm>
#include <set>

#include "analysis/audit/payees.hpp"
#include "analysis/audit/periodic_bills.hpp"
#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "core/text.hpp"
#include "messages/analysis.hpp"

namespace tco {
namespace {

using Part = BaseInvoices::Part;

/// All that those rows name, the largest payment's first.
std::string suppliers_of(std::vector<const Actuals::Row*> rows) {
  sort_stably(rows, std::greater(), [](const Actuals::Row* row) { return row->amount.value_or(0); });
  std::vector<std::string> names;
  std::set<std::string> seen;
  for (const Actuals::Row* row : rows) {
    if (seen.insert(squashed(row->supplier)).second) names.push_back(row->supplier);
  }
  return join(names, ", ");
}

/// Of the group's streams, the most work that any routes give to its suppliers. Nothing if they only take what is left
/// over.
MonthOfDemand demand_of(const PaidGroup& group, const Plan& plan, std::size_t option, const BaseInvoices& foreseen,
                        const Span& span) {
  MonthOfDemand sum;
  for (const std::size_t stream : group.streams()) {
    double share = 0;
    for (const Routes& routes : plan.sourcing[option].stages) {
      double rest = 1;
      double own = 0;
      for (const Share& one : routes.by_item[stream]) rest -= one.share ? plan[*one.share].median() : 0;
      for (const Share& one : routes.by_item[stream])
        own += !contains(group.providers(), one.member) || one.is_fallback ? 0
               : one.share                                                 ? plan[*one.share].median()
                                                                           : rest;
      share = std::max(share, own);
    }
    sum.requests += share * foreseen.demand_in(span, stream).requests;
    sum.tokens += share * foreseen.demand_in(span, stream).tokens;
  }
  return sum;
}

std::string series_of(const Actuals::Row& row) { return squashed(row.supplier) + "/" + row.line; }

class GroupFinder {
 public:
  GroupFinder(const Plan& plan, std::size_t option, const BaseInvoices& foreseen, const PriceBook& book)
      : plan_(plan), option_(option), foreseen_(foreseen), book_(book) {}

  /// Those that name more come first, and take their parts first.
  std::vector<PaidGroup> find(const std::vector<Actuals::Row>& rows, std::vector<Diagnostic>& warnings) {
    std::map<std::pair<int, std::vector<Part>>, std::vector<const Actuals::Row*>> by_parts;
    const auto payees = payees_of(rows, plan_, option_, foreseen_, warnings);
    const auto payee = [&](const Actuals::Row* row) -> const Payee& {
      return payees[static_cast<std::size_t>(row - rows.data())];
    };
    for (const Actuals::Row& row : rows) {
      const int names = (row.supplier.empty() ? 0 : 1) + (row.stream.empty() ? 0 : 1);
      by_parts[{payee(&row).is_status_quo ? 1 : -names, payee(&row).parts}].push_back(&row);
    }
    std::set<std::size_t> months;
    for (const Actuals::Row& row : rows) months.insert(index_of_month(row));
    std::vector<PaidGroup> groups;
    std::vector<Part> taken;
    for (const auto& [key, some] : by_parts) {
      PaidGroup& group = groups.emplace_back(PaidGroup{suppliers_of(some), some.front()->stream, key.second});
      std::erase_if(group.parts, [&](const Part& part) { return contains(taken, part); });
      append(taken, group.parts);
      group.is_of_status_quo = payee(some.front()).is_status_quo;
      group.is_of_a_stranger = key.second.empty() && !group.is_of_status_quo && !group.supplier.empty();
      auto assumed = some;
      std::erase_if(assumed, [&](const Actuals::Row* row) { return !payee(row).is_assumed; });
      group.assumed = suppliers_of(assumed);
      add_months(group, some);
      even_out(group, some, months, warnings);
    }
    return groups;
  }

 private:
  [[nodiscard]] std::size_t index_of_month(const Actuals::Row& row) const {
    return row.month().months_since(plan_.scenario.as_of);
  }
  [[nodiscard]] Date start_of(std::size_t month) const { return calendar_month(plan_.scenario.as_of, month); }
  [[nodiscard]] Span span_of(std::size_t first, std::size_t last) const {
    return Span::of_days(plan_.scenario.as_of, plan_.scenario.months, start_of(first), start_of(last).last_of_month());
  }

  void even_out(PaidGroup& group, const std::vector<const Actuals::Row*>& rows, const std::set<std::size_t>& months,
                std::vector<Diagnostic>& warnings) const {
    const Span span = span_of(0, *months.rbegin());
    const BaseInvoices::Sums due = foreseen_.in(span, &group.parts);
    std::map<std::string, double> by_line;
    for (const auto& [line, amount] : due.lines) by_line[lower(line)] += amount / span.to;
    std::vector<Bill> bills;
    for (const Actuals::Row* row : rows) {
      if (row->amount.value_or(0) != 0)
        bills.push_back({series_of(*row), index_of_month(*row), in_own_currency(*row, plan_.scenario.currency, book_),
                         by_line[row->line]});
    }
    for (const Bill& credit : take_single_credits(bills))
      group.evened_out[start_of(credit.month)].paid += credit.amount;
    for (const SpreadBill& bill : bills_for_several_months(bills, months, {(due.all - due.once) / span.to, due.once}))
      spread(group, bill, rows, warnings);
  }

  void spread(PaidGroup& group, const SpreadBill& bill, std::vector<const Actuals::Row*> rows,
              std::vector<Diagnostic>& warnings) const {
    group.evened_out[start_of(bill.month)].paid += bill.amount;
    for (std::size_t month = bill.from; month <= bill.to; ++month)
      group.evened_out[start_of(month)].rate += bill.amount / static_cast<double>(bill.months_paid_for);
    std::erase_if(rows, [&](const Actuals::Row* row) {
      return !row->amount || index_of_month(*row) != bill.month || series_of(*row) != bill.series;
    });
    if (bill.is_guess) warnings.push_back({rows.front()->where, msg::payment_taken_for_months(bill.months_paid_for)});
    if (std::ranges::any_of(rows,
                            [](const auto* row) { return row->requests || row->tokens || row->hours || row->usage; }))
      spread_volume(group, bill);
  }

  /// The volume on a bill is that of all its months, unless the others have their own.
  void spread_volume(PaidGroup& group, const SpreadBill& bill) const {
    const PaidGroup::Month billed = group.months.at(start_of(bill.month));
    for (std::size_t month = bill.from; month <= bill.to; ++month) {
      const auto other = group.months.find(start_of(month));
      if (other != group.months.end() && other->second.volume.has_value() != (month == bill.month)) return;
    }
    const auto foreseen_in = [&](const Span& span) {
      const double requests = foreseen_.demand_in(span).requests;
      return billed.is_in_hours || requests == 0 ? span.to - span.from : requests;
    };
    const double usual = foreseen_in(span_of(bill.from, bill.month)) / static_cast<double>(bill.month + 1 - bill.from);
    const double volume = billed.volume.value_or(1) * foreseen_in(span_of(bill.month, bill.month)) / usual /
                          static_cast<double>(bill.months_paid_for);
    for (std::size_t month = bill.from; month <= bill.to; ++month) {
      PaidGroup::Month& one = group.months[start_of(month)];
      one = {one.spent, volume, billed.is_in_hours};
    }
  }

  /// Tokens tell more than requests, but a log of one stream brings its own lengths.
  void add_months(PaidGroup& group, const std::vector<const Actuals::Row*>& rows) const {
    const Scenario& scenario = plan_.scenario;
    std::map<Date, std::vector<const Actuals::Row*>> by_month;
    for (const Actuals::Row* row : rows) by_month[row->month()].push_back(row);
    for (const auto& [start, some] : by_month) {
      PaidGroup::Month& month = group.months[start];
      for (const Actuals::Row* row : some) {
        if (row->amount) month.spent = month.spent.value_or(0) + in_own_currency(*row, scenario.currency, book_);
      }
      const bool is_by_requests = scenario.workload.traffic.size() == 1 && !month.spent;
      for (const auto used : {is_by_requests ? &Actuals::Row::requests : &Actuals::Row::tokens, &Actuals::Row::requests,
                              &Actuals::Row::hours, &Actuals::Row::usage}) {
        if (month.volume) break;
        month.is_in_hours = used == &Actuals::Row::hours || (used == &Actuals::Row::usage && group.streams().empty());
        month.volume = volume_of(group, some, used, month.is_in_hours);
      }
    }
  }

  [[nodiscard]] std::optional<double> volume_of(const PaidGroup& group, const std::vector<const Actuals::Row*>& rows,
                                                std::optional<double> Actuals::Row::*used, bool is_in_hours) const {
    double done = 0;
    std::optional<std::pair<Date, Date>> days;
    for (const Actuals::Row* row : rows) {
      if (!(row->*used)) continue;
      done += *(row->*used);
      days = std::pair(std::min(row->first, days ? days->first : row->first),
                       std::max(row->last, days ? days->second : row->last));
    }
    if (!days) return std::nullopt;
    const Span span = Span::of_days(plan_.scenario.as_of, plan_.scenario.months, days->first, days->second);
    const MonthOfDemand demand = demand_of(group, plan_, option_, foreseen_, span);
    const double expected = is_in_hours                     ? foreseen_.rented_hours_in(span, group.parts)
                            : used == &Actuals::Row::tokens ? demand.tokens
                                                            : demand.requests;
    return expected > 0 ? std::optional(done / expected) : std::nullopt;
  }

  const Plan& plan_;
  std::size_t option_;
  const BaseInvoices& foreseen_;
  const PriceBook& book_;
};

}  // namespace

std::vector<std::size_t> PaidGroup::streams() const {
  std::vector<std::size_t> all;
  for (const Part& part : parts) {
    if (part.stream) add_once(all, *part.stream);
  }
  return all;
}

std::vector<std::size_t> PaidGroup::providers() const {
  std::vector<std::size_t> all;
  for (const Part& part : parts) add_once(all, part.provider);
  return all;
}

double in_own_currency(const Actuals::Row& row, const std::string& currency, const PriceBook& book) {
  if (row.currency.empty() || row.currency == currency) return *row.amount;
  if (const auto rate = book.exchange_rate(row.currency, currency, row.last)) return *row.amount * rate->value;
  throw InputError(row.where, msg::actuals_need_exchange_rate(row.currency, row.first.iso().substr(0, 7), currency));
}

std::vector<PaidGroup> paid_groups(const std::vector<Actuals::Row>& rows, const Plan& plan, std::size_t option,
                                   const BaseInvoices& foreseen, const PriceBook& book,
                                   std::vector<Diagnostic>& warnings) {
  return GroupFinder(plan, option, foreseen, book).find(rows, warnings);
}

}  // namespace tco
