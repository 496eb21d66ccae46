#include "analysis/audit/paid_groups.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "analysis/audit/periodic_bills.hpp"
#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "findings/arrangement.hpp"
#include "messages/analysis.hpp"

namespace tco {
namespace {

using Part = BaseInvoices::Part;

/// A ledger writes `Scaleway SAS` for `Scaleway`, or the option's own name.
bool names_supplier(const std::string& written, const Plan& plan, std::size_t provider) {
  constexpr std::size_t kShortest = 3;
  const Option& option = plan.scenario.options[provider];
  const std::string text = squashed(written);
  const std::string seller = squashed(Arrangement::of_order(plan, provider).supplier.value_or(""));
  const bool is_its_seller = std::min(text.size(), seller.size()) >= kShortest &&
                             (text.find(seller) != std::string::npos || seller.find(text) != std::string::npos);
  return is_its_seller || contains(std::array{seller, squashed(option.name), squashed(option.label),
                                              squashed(option.title.value_or(""))},
                                   text);
}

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

class GroupFinder {
 public:
  GroupFinder(const Plan& plan, std::size_t option, const BaseInvoices& foreseen, const PriceBook& book)
      : plan_(plan), option_(option), foreseen_(foreseen), book_(book) {}

  /// Those that name more come first, and take their parts first.
  std::vector<PaidGroup> find(const std::vector<Actuals::Row>& rows, std::vector<Diagnostic>& warnings) {
    std::map<std::pair<int, std::vector<Part>>, std::vector<const Actuals::Row*>> by_parts;
    std::map<std::tuple<std::string, std::string, std::string>, std::vector<Part>> named;
    for (const Actuals::Row& row : rows) {
      if (!row.supplier.empty()) suppliers_.insert(row.supplier);
    }
    for (const Actuals::Row& row : rows) {
      const auto [known, is_new] = named.try_emplace({row.supplier, row.stream, row.line});
      if (is_new) known->second = parts_named(row, warnings);
    }
    for (const Actuals::Row& row : rows) {
      const int names = (row.supplier.empty() ? 0 : 1) + (row.stream.empty() ? 0 : 1);
      by_parts[{pays_status_quo(row) ? 1 : -names, pooled(named.at({row.supplier, row.stream, row.line}), row)}]
          .push_back(&row);
    }
    std::vector<PaidGroup> groups;
    std::vector<Part> taken;
    for (const auto& [key, some] : by_parts) {
      PaidGroup& group = groups.emplace_back(PaidGroup{suppliers_of(some), some.front()->stream, key.second});
      std::erase_if(group.parts, [&](const Part& part) { return contains(taken, part); });
      append(taken, group.parts);
      group.is_of_status_quo = pays_status_quo(*some.front());
      group.is_of_a_stranger = key.second.empty() && !group.is_of_status_quo && !group.supplier.empty();
      auto assumed = some;
      std::erase_if(assumed, [&](const Actuals::Row* row) { return !assumed_.contains(row->supplier); });
      group.assumed = suppliers_of(assumed);
      add_months(group, some);
      even_out(group, some, rows);
    }
    return groups;
  }

 private:
  /// Whether the row names the supplier of what the plan was to replace, and none of the plan's own.
  [[nodiscard]] bool pays_status_quo(const Actuals::Row& row) const {
    const auto names = [&](const Supply& supply) { return names_supplier(row.supplier, plan_, supply.provider); };
    const auto today = plan_.scenario.status_quo;
    return today && !row.supplier.empty() && std::ranges::any_of(plan_.sourcing[*today].supplies, names) &&
           std::ranges::none_of(plan_.sourcing[option_].supplies, names);
  }

  [[nodiscard]] std::vector<Part> owned_parts() const {
    auto parts = foreseen_.parts;
    std::erase_if(parts, [&](const Part& part) { return plan_.scenario.options[part.provider].on_prem() == nullptr; });
    return parts;
  }

  /// One utility bills for all machines, so beside such a supplier their dealers' rows count for all of them too.
  [[nodiscard]] std::vector<Part> pooled(const std::vector<Part>& parts, const Actuals::Row& row) const {
    const bool is_of_a_machine = !parts.empty() && std::ranges::all_of(parts, [&](const Part& part) {
      return plan_.scenario.options[part.provider].on_prem() != nullptr;
    });
    return pools_machines_ && is_of_a_machine && row.stream.empty() ? owned_parts() : parts;
  }

  [[nodiscard]] bool names_any_option(const std::string& supplier) const {
    for (std::size_t i = 0; i < plan_.scenario.options.size(); ++i) {
      if (plan_.scenario.options[i].mix() == nullptr && names_supplier(supplier, plan_, i)) return true;
    }
    return false;
  }

  void even_out(PaidGroup& group, const std::vector<const Actuals::Row*>& own,
                const std::vector<Actuals::Row>& all) const {
    std::vector<Bill> bills;
    for (const Actuals::Row* row : own) {
      if (row->amount.value_or(0) != 0)
        bills.push_back({squashed(row->supplier) + "/" + row->line, row->month(),
                         in_own_currency(*row, plan_.scenario.currency, book_)});
    }
    const auto months = map_each(all, &Actuals::Row::month);
    group.evened_out = evening_out(bills, std::ranges::min(months), std::ranges::max(months),
                                   foreseen_.in(horizon(), &group.parts).once > 0);
  }

  [[nodiscard]] Span horizon() const { return {0, static_cast<double>(plan_.scenario.months)}; }

  /// What those parts are to invoice on the row's line. Nothing if the plan has no such line.
  [[nodiscard]] std::optional<double> foreseen_on_line(const Actuals::Row& row, const std::vector<Part>& parts) const {
    for (const auto& [line, amount] : foreseen_.in(horizon(), &parts).lines) {
      if (lower(line) == row.line) return amount;
    }
    return std::nullopt;
  }

  /// If so, a supplier that the plan does not know cannot be a reseller of one of them.
  [[nodiscard]] bool names_every_service() const {
    return std::ranges::all_of(plan_.sourcing[option_].supplies, [&](const Supply& supply) {
      return plan_.scenario.options[supply.provider].on_prem() != nullptr ||
             std::ranges::any_of(suppliers_,
                                 [&](const std::string& name) { return names_supplier(name, plan_, supply.provider); });
    });
  }

  /// A machine's power, housing and upkeep are not paid to its dealer, but to suppliers that the plan does not know.
  std::vector<Part> parts_of_a_stranger(const Actuals::Row& row, std::vector<Diagnostic>& warnings) {
    const auto owned = owned_parts();
    const auto on_its_line = foreseen_on_line(row, owned);
    if (on_its_line.value_or(0) != 0) {
      pools_machines_ = true;
      return owned;
    }
    const bool is_taken_so = !owned.empty() && names_every_service() && !on_its_line && !names_any_option(row.supplier);
    if (is_taken_so) assumed_.insert(row.supplier);
    pools_machines_ = pools_machines_ || is_taken_so;
    if (warned_of_.insert(row.supplier).second)
      warnings.push_back({row.where, (is_taken_so ? msg::supplier_taken_for_machines
                                                  : msg::actuals_name_no_supplier)(ticked(row.supplier))});
    return is_taken_so ? owned : std::vector<Part>();
  }

  std::vector<Part> parts_named(const Actuals::Row& row, std::vector<Diagnostic>& warnings) {
    if (pays_status_quo(row)) return {};
    const auto streams = map_each(plan_.scenario.workload.traffic, &Stream::name);
    const std::size_t stream =
        index_of(map_each(streams, [](const std::string& name) { return squashed(name); }), squashed(row.stream));
    const bool is_job =
        contains(map_each(plan_.scenario.workload.jobs, [](const Job& job) { return squashed(job.name); }),
                 squashed(row.stream));
    if (!row.stream.empty() && stream == streams.size() && !is_job)
      throw InputError(row.where, msg::actuals_name_no_stream(ticked(row.stream), suggestion(row.stream, streams)));
    auto parts = foreseen_.parts;
    const auto& supplies = plan_.sourcing[option_].supplies;
    // Where the plan has one supplier and does not say who, any name is that one's.
    const bool may_be_any = supplies.size() == 1 && !Arrangement::of_order(plan_, supplies.front().provider).supplier;
    std::erase_if(parts, [&](const Part& part) {
      return !row.supplier.empty() && !may_be_any && !names_supplier(row.supplier, plan_, part.provider);
    });
    if (parts.empty()) parts = parts_of_a_stranger(row, warnings);
    std::erase_if(
        parts, [&](const Part& part) { return !row.stream.empty() && part.stream.value_or(streams.size()) != stream; });
    return parts;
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
  std::set<std::string> suppliers_;  ///< As the rows name them.
  std::set<std::string> warned_of_;
  std::set<std::string> assumed_;  ///< To be paid for the machines.
  bool pools_machines_ = false;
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
