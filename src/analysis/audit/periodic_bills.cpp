#include "analysis/audit/periodic_bills.hpp"

#include <cmath>
#include <map>
#include <optional>

#include "analysis/sensitivity/importance.hpp"
#include "core/ranges.hpp"

namespace tco {
namespace {

/// One bill a month at most, in their order.
using Series = std::vector<Bill>;

/// The largest bill is taken to be a machine's. If it falls short of the price, the others of its series are the rest.
/// Amid monthly bills it may hold one of them, so their series has no gap.
void remove_purchases(std::vector<Bill>& bills, double price) {
  if (price <= 0 || bills.empty()) return;
  const Bill largest = std::ranges::max(bills, {}, &Bill::amount);
  const auto has_bill_in = [&](std::size_t month) {
    return std::ranges::any_of(bills,
                               [&](const Bill& bill) { return bill.series == largest.series && bill.month == month; });
  };
  const bool takes_series = largest.amount < 0.9 * price ||
                            (largest.month > 0 && has_bill_in(largest.month - 1) && has_bill_in(largest.month + 1));
  std::erase_if(bills, [&](const Bill& bill) {
    return bill.series == largest.series && (takes_series || bill.amount > largest.amount / 4);
  });
}

std::vector<Series> series_in(const std::vector<Bill>& bills) {
  std::map<std::pair<std::string, std::size_t>, Bill> sums;
  for (const Bill& bill : bills) {
    if (const auto [sum, is_new] = sums.try_emplace({bill.series, bill.month}, bill); !is_new)
      sum->second.amount += bill.amount;
  }
  std::vector<Series> all;
  for (const auto& [key, bill] : sums) {
    if (all.empty() || all.back().front().series != bill.series) all.emplace_back();
    all.back().push_back(bill);
  }
  return all;
}

/// In months, if the bills come at one interval of more than a month, and none is overdue in the month `last`. From a
/// quarter on, each may be a month out.
std::optional<std::size_t> interval_of(const Series& bills, std::size_t last) {
  if (bills.size() < 2) return std::nullopt;
  std::multiset<std::size_t> gaps;
  for (std::size_t i = 1; i < bills.size(); ++i) gaps.insert(bills[i].month - bills[i - 1].month);
  const std::size_t interval = *std::next(gaps.begin(), static_cast<std::ptrdiff_t>((gaps.size() - 1) / 2));
  const std::size_t leeway = interval >= 3 ? 1 : 0;
  const bool is_regular = *gaps.begin() + leeway >= interval && *gaps.rbegin() <= interval + leeway;
  return interval > 1 && is_regular && bills.back().month + interval + leeway > last ? std::optional(interval)
                                                                                     : std::nullopt;
}

/// Months without any row may just be left out of the sheet. The reading that is nearer the forecast is taken.
bool may_be_monthly(const Series& bills, std::size_t interval, const std::set<std::size_t>& months,
                    const ForeseenBills& foreseen) {
  const Bill& first = bills.front();
  if (months.contains(first.month + 1) || (first.foreseen == 0 && months.size() > bills.size())) return false;
  return first.amount <
         (first.foreseen > 0 ? first.foreseen : foreseen.monthly) * std::sqrt(static_cast<double>(interval));
}

/// Each counts for the months that lead up to it, and the newest goes on until `last`.
std::vector<SpreadBill> at_interval(const Series& bills, std::size_t interval, std::size_t last) {
  std::vector<SpreadBill> spread;
  for (const Bill& bill : bills) {
    const std::size_t from = spread.empty() ? std::max(bill.month + 1, interval) - interval : spread.back().to + 1;
    spread.push_back({bill.series, bill.month, bill.amount, interval, from, bill.month, bills.size() == 1});
  }
  spread.back().to = last;
  return spread;
}

/// Of a series that has had one bill, if that is about a quarter's, a half year's or a year's, and lies at the start or
/// the end of such a time.
std::optional<std::size_t> interval_by_size(const Bill& bill, double monthly, const std::set<std::size_t>& months) {
  constexpr double kMostOff = 1.4;
  const std::size_t place = bill.month - *months.begin();
  for (const std::size_t interval : {3U, 6U, 12U}) {
    const double expected = monthly * static_cast<double>(interval);
    if (months.size() > 2 && bill.amount > expected / kMostOff && bill.amount < expected * kMostOff &&
        (place <= 1 || place + 1 == interval || place == interval) && bill.month + interval > *months.rbegin())
      return interval;
  }
  return std::nullopt;
}

/// Monthly bills that were paid together, after the months without a bill or before them.
std::vector<SpreadBill> paid_together(const Series& bills) {
  std::vector<SpreadBill> spread;
  for (std::size_t i = 1; i < bills.size(); ++i) {
    const Bill& before = bills[i - 1];
    const Bill& after = bills[i];
    const std::size_t gap = after.month - before.month;
    const auto fills_gap = [&](double amount, double monthly) {
      const auto months = static_cast<double>(gap);
      return gap > 1 && amount > monthly * std::sqrt(months) && amount < monthly * months * 1.5;
    };
    const bool was_late = !spread.empty() && spread.back().month == before.month;
    if (fills_gap(after.amount, before.amount / static_cast<double>(was_late ? spread.back().months_paid_for : 1))) {
      spread.push_back({after.series, after.month, after.amount, gap, before.month + 1, after.month, true});
    } else if (!was_late && fills_gap(before.amount, after.amount)) {
      spread.push_back({before.series, before.month, before.amount, gap, before.month, after.month - 1, true});
    }
  }
  return spread;
}

}  // namespace

std::vector<Bill> take_single_credits(std::vector<Bill>& bills) {
  std::map<std::size_t, double> by_month;
  std::map<double, std::size_t> times_paid;
  for (const Bill& bill : bills) {
    by_month[bill.month] += bill.amount;
    ++times_paid[bill.amount];
  }
  if (by_month.size() < 3) return {};
  const double usual = quantile_of(map_each(by_month, [](const auto& month) { return month.second; }), 0.5);
  const auto is_single = [&](const Bill& bill) {
    return bill.amount < 0 && times_paid[bill.amount] == 1 && by_month[bill.month] - bill.amount / 2 < usual;
  };
  auto credits = bills;
  std::erase_if(credits, std::not_fn(is_single));
  std::erase_if(bills, is_single);
  return credits;
}

std::vector<SpreadBill> bills_for_several_months(std::vector<Bill> bills, const std::set<std::size_t>& months,
                                                 const ForeseenBills& foreseen) {
  const std::size_t last = *months.rbegin();
  remove_purchases(bills, foreseen.once);
  double unbilled = foreseen.monthly;  // What the series with several bills leave of the forecast.
  const std::vector<Series> all = series_in(bills);
  for (const Series& series : all) {
    for (const Bill& bill : series)
      unbilled -= series.size() > 1 ? bill.amount / static_cast<double>(last + 1 - *months.begin()) : 0;
  }
  std::vector<SpreadBill> spread;
  for (const Series& series : all) {
    const Bill& first = series.front();
    const auto interval = series.size() > 1
                              ? interval_of(series, last)
                              : interval_by_size(first, first.foreseen > 0 ? first.foreseen : unbilled, months);
    const bool is_periodic = interval && (series.size() == 1 || !may_be_monthly(series, *interval, months, foreseen));
    append(spread, is_periodic ? at_interval(series, *interval, last) : paid_together(series));
  }
  return spread;
}

}  // namespace tco
