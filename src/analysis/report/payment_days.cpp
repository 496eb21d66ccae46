#include "analysis/report/payment_days.hpp"

#include <cmath>

#include "core/calendar.hpp"

namespace tco {
namespace {

constexpr double kDaysInMonth = kHoursPerMonth / kHoursPerDay;
/// What is paid at a month's end belongs to that month.
constexpr double kMoment = 1e-7;

bool is_within(const Span& span, double time) { return time >= span.calendar_from && time < span.calendar_to; }

}  // namespace

Span Span::of_days(Date as_of, std::size_t months, Date first, Date last) {
  const auto time_of = [&](Date day) {
    return std::clamp(day.days_since(as_of) * 24 / kHoursPerMonth, 0.0, static_cast<double>(months));
  };
  const auto calendar_time_of = [&](Date day) {
    if (day <= as_of || time_of(day) == static_cast<double>(months)) return time_of(day);
    std::size_t whole = 0;
    while (as_of.plus_months(whole + 1) <= day) ++whole;
    const Date start = as_of.plus_months(whole);
    const double part = day.days_since(start) / static_cast<double>(as_of.plus_months(whole + 1).days_since(start));
    return std::min(static_cast<double>(whole) + part, static_cast<double>(months));
  };
  const Date end = last.plus_days(1);
  return {time_of(first), time_of(end), calendar_time_of(first), calendar_time_of(end)};
}

double Span::share_of(const Posting& posting) const {
  if (posting.timing == Timing::running) return share_of(posting.month_index());
  const auto time = static_cast<double>(posting.paid_at);
  return is_within(*this, posting.paid_at > posting.month_index() ? time - kMoment : time) ? 1 : 0;
}

Date day_at(Date as_of, double months) {
  return as_of.plus_days(static_cast<int>(std::floor(months * kDaysInMonth + 1e-9)));
}

Date last_day(Date as_of, std::size_t months) { return day_at(as_of, static_cast<double>(months) - kMoment); }

Date calendar_month(Date as_of, std::size_t month) { return as_of.first_of_month().plus_months(month); }

PaymentDays::PaymentDays(const Journal& journal, std::size_t months) : months_(months) {
  for (const Posting& posting : journal.postings) {
    if (!posting.is_cash()) continue;
    const Item& item = journal.items[posting.item];
    const auto when = posting.timing == Timing::running         ? &Month::spread
                      : posting.paid_at > posting.month_index() ? &Month::at_end
                                                                : &Month::at_start;
    auto& month = months_.at(posting.month_index());
    const double vat = item.is_invoiced() ? item.vat_share : 0;
    month.at(static_cast<std::size_t>(item.account)).*when += std::abs(posting.amount) * (1 - vat);
    month.at(static_cast<std::size_t>(Account::vat)).*when += std::abs(posting.amount) * vat;
    if (item.is_invoiced()) month.back().*when += std::abs(posting.amount);
  }
}

double PaymentDays::share_in(const Span& span, std::size_t month, std::optional<Account> account) const {
  Month paid = months_[month].at(account ? static_cast<std::size_t>(*account) : kAccounts);
  // Other futures may pay what the base case does not.
  if (paid.at_start + paid.at_end + paid.spread == 0)
    (account == Account::capital || account == Account::sales ? paid.at_start : paid.spread) = 1;
  const auto start = static_cast<double>(month);
  return ((is_within(span, start) ? paid.at_start : 0) + (is_within(span, start + 1 - kMoment) ? paid.at_end : 0) +
          paid.spread * span.share_of(month)) /
         (paid.at_start + paid.at_end + paid.spread);
}

}  // namespace tco
