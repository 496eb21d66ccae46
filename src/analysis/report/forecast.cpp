#include "analysis/report/forecast.hpp"

#include <mutex>

#include "simulation/histogram.hpp"
#include "simulation/moments.hpp"
#include "simulation/simulate.hpp"

namespace tco {
namespace {

std::vector<Forecast::Period> fiscal_years(const Scenario& scenario) {
  const Date as_of = scenario.as_of;
  const Date end = last_day(as_of, scenario.months);
  Date start(as_of.year() - (as_of.month() < scenario.paperwork.fiscal_year_start ? 1 : 0),
             scenario.paperwork.fiscal_year_start, 1);
  std::vector<Forecast::Period> years;
  for (; start <= end; start = start.plus_months(12)) {
    const Date first = std::max(start, as_of);
    const Date last = std::min(start.plus_months(12).plus_days(-1), end);
    years.push_back({Span::of_days(as_of, scenario.months, first, last), first, last});
  }
  return years;
}

class ForecastCollector {
 public:
  ForecastCollector(std::vector<Forecast::Period*> periods, const Journal& journal, std::size_t months)
      : periods_(std::move(periods)),
        invoiced_(periods_.size()),
        days_(journal, months),
        months_(months),
        sums_(months) {}

  void add(std::uint64_t batch, Outcomes& outcomes) {
    std::vector<ByTrial> so_far(months_ + 1);
    Sums sums(months_);
    for (std::size_t month = 0; month < months_; ++month) {
      so_far[month + 1] = invoiced_by({0, static_cast<double>(month + 1)}, month, so_far[month], outcomes);
      for (std::size_t i = 0; i < kAccounts; ++i)
        sums[month].at(i) = sum_of({outcomes.paid(0, month, static_cast<Account>(i)), outcomes.trials});
    }
    const auto until = [&](double time, double calendar_time) {
      auto month = static_cast<std::size_t>(std::min(time, calendar_time));
      ByTrial sum = so_far[month];
      for (; static_cast<double>(month) < std::max(time, calendar_time); ++month)
        sum = invoiced_by({0, time, 0, calendar_time}, month, sum, outcomes);
      return sum;
    };
    const std::lock_guard lock(mutex_);
    for (std::size_t i = 0; i < periods_.size(); ++i) {
      ByTrial invoiced = until(periods_[i]->span.to, periods_[i]->span.calendar_to);
      const ByTrial before = until(periods_[i]->span.from, periods_[i]->span.calendar_from);
      for (std::size_t trial = 0; trial < outcomes.trials; ++trial) invoiced[trial] -= before[trial];
      invoiced_[i].add({invoiced.data(), outcomes.trials});
    }
    // Sums of doubles depend on their order.
    waiting_.emplace(batch, std::move(sums));
    for (; !waiting_.empty() && waiting_.begin()->first == next_batch_; ++next_batch_) {
      for (std::size_t month = 0; month < months_; ++month) {
        for (std::size_t i = 0; i < kAccounts; ++i) sums_[month].at(i) += waiting_.begin()->second[month].at(i);
      }
      waiting_.erase(waiting_.begin());
    }
  }

  void finish() {
    for (std::size_t i = 0; i < periods_.size(); ++i) {
      Forecast::Period& period = *periods_[i];
      const Histogram& invoiced = invoiced_[i];
      for (std::size_t month = 0; month < months_; ++month) {
        for (std::size_t account = 0; account < kAccounts; ++account)
          period.expected.at(account) += days_.share_in(period.span, month, static_cast<Account>(account)) *
                                         sums_[month].at(account) / static_cast<double>(invoiced.count());
      }
      period.p5 = invoiced.percentile(5).value();
      period.p50 = invoiced.percentile(50).value();
      period.p80 = invoiced.percentile(80).value();
      period.p95 = invoiced.percentile(95).value();
    }
  }

 private:
  using Sums = std::vector<std::array<double, kAccounts>>;  ///< By month.

  using ByTrial = std::array<double, Outcomes::kCapacity>;

  /// `before`, and what is invoiced in the month within that span.
  [[nodiscard]] ByTrial invoiced_by(const Span& span, std::size_t month, ByTrial before, Outcomes& outcomes) const {
    for (const Account account : {Account::capital, Account::running, Account::vat}) {
      const double* paid = outcomes.paid(0, month, account);
      const double share = days_.share_in(span, month, account);
      for (std::size_t trial = 0; trial < outcomes.trials; ++trial) before[trial] += share * paid[trial];
    }
    return before;
  }

  std::vector<Forecast::Period*> periods_;
  std::vector<Histogram> invoiced_;
  PaymentDays days_;
  std::size_t months_;
  std::mutex mutex_;
  Sums sums_;
  std::map<std::uint64_t, Sums> waiting_;
  std::uint64_t next_batch_ = 0;
};

}  // namespace

Forecast Forecast::of(const Result& result, std::size_t option, Detail detail, const Execution& execution) {
  const std::size_t count = result.plan.scenario.months;
  Forecast forecast{fiscal_years(result.plan.scenario), Period{Span{0, static_cast<double>(count)}}};
  for (std::size_t month = 0; month < count && detail == Detail::by_month; ++month) {
    const auto start = static_cast<double>(month);
    forecast.months.push_back({Span{start, start + 1}});
    forecast.so_far.push_back({Span{0, start + 1}});
  }
  std::vector<Period*> periods = {&forecast.all};
  for (auto* some : {&forecast.years, &forecast.months, &forecast.so_far}) {
    for (Period& period : *some) periods.push_back(&period);
  }
  RunSettings run = result.run;
  if (!result.plan.is_uncertain()) run.trials = 1;
  ForecastCollector collector(periods, result.base.options[option].journal, count);
  run_trials(result.plan, run, {option}, {.account_months = count}, execution,
             [&](std::uint64_t batch, Outcomes& outcomes) { collector.add(batch, outcomes); });
  collector.finish();
  return forecast;
}

}  // namespace tco
