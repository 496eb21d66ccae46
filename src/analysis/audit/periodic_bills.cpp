#include "analysis/audit/periodic_bills.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace tco {
namespace {

using BillsByMonth = std::map<Date, double>;

/// In months, if the bills come at one interval of more than a month, and none is overdue in the month `last`.
std::optional<std::size_t> interval_of(const BillsByMonth& bills, Date last) {
  if (bills.size() < 2) return std::nullopt;
  const Date first = bills.begin()->first;
  const std::size_t interval = std::next(bills.begin())->first.months_since(first);
  Date due = first;
  for (const auto& bill : bills) {
    if (bill.first != due) return std::nullopt;
    due = due.plus_months(interval);
  }
  return interval > 1 && due > last ? std::optional(interval) : std::nullopt;
}

}  // namespace

std::map<Date, double> evening_out(const std::vector<Bill>& bills, const std::set<Date>& months, double usual,
                                   bool has_purchase) {
  const Date last = *months.rbegin();
  std::map<std::string, BillsByMonth> by_series;
  for (const Bill& bill : bills) by_series[bill.series][bill.month] += bill.amount;
  if (has_purchase && !bills.empty()) by_series.erase(std::ranges::max(bills, {}, &Bill::amount).series);
  std::map<Date, double> added;
  for (const auto& [series, paid] : by_series) {
    const auto interval = interval_of(paid, last);
    if (!interval) continue;
    double latest = paid.begin()->second;
    // A month without any row may just be left out of the sheet. The reading that is nearer the forecast is taken.
    if (!months.contains(paid.begin()->first.plus_months(1)) &&
        latest < usual * std::sqrt(static_cast<double>(*interval)))
      continue;
    for (const Date month : months) {
      const bool is_billed = paid.contains(month);
      if (is_billed) latest = paid.at(month);
      added[month] += latest / static_cast<double>(*interval) - (is_billed ? latest : 0);
    }
  }
  return added;
}

}  // namespace tco
