#include "analysis/audit/steps_taken.hpp"

#include <algorithm>
#include <cmath>

namespace tco {
namespace {

using StepTimes = std::vector<std::size_t>;

StepTimes with_step_at(StepTimes times, std::size_t t) {
  times.push_back(t);
  return times;
}

double misfit_of(const BaseInvoices& invoices, Date start, const Variance& variance,
                 const std::vector<PaidGroup>& groups) {
  double misfit = 0;
  for (const Variance::Month& month : variance.months) {
    for (const PaidGroup& group : groups) {
      const auto paid = group.months.find(calendar_month(start, month.index));
      if (paid != group.months.end() && paid->second.spent)
        misfit += std::abs(*paid->second.spent - invoices.in(month.span, &group.parts).all);
    }
  }
  return misfit;
}

StepTimes times_that_fit(const Mix& mix, const Variance& variance,
                         const std::function<double(const StepTimes&)>& misfit_with) {
  const auto now = static_cast<std::size_t>(std::ceil(variance.months.back().span.to - 0.1));
  StepTimes taken;
  while (taken.size() < mix.steps.size()) {
    const Step& step = mix.steps[taken.size()];
    const bool has_come = step.at && *step.at < now;
    std::optional<std::size_t> best = has_come ? step.at : std::nullopt;
    double least = variance.is_estimate ? 0 : misfit_with(best ? with_step_at(taken, *best) : taken) / 2;
    if (const double misfit = has_come ? misfit_with(taken) : kNever; misfit < least)
      std::tie(best, least) = std::pair(std::optional<std::size_t>(), misfit);
    for (std::size_t t = taken.empty() ? 1 : taken.back() + 1; t < now && least > 0; ++t) {
      if (const double misfit = misfit_with(with_step_at(taken, t)); misfit < least)
        std::tie(best, least) = std::pair(t, misfit);
    }
    if (!best) break;
    taken.push_back(*best);
  }
  return taken;
}

/// What the machines cost, less what they fetch.
double wear_in(const BaseInvoices& invoices) {
  const Journal& journal = invoices.base.options.front().journal;
  double wear = 0;
  for (const Posting& posting : journal.postings) {
    const Item& item = journal.items[posting.item];
    if (item.line == line::kPurchase || item.account == Account::sales) wear += posting.amount;
  }
  return wear;
}

}  // namespace

StepsTaken StepsTaken::of(const Plan& plan, std::size_t option, const Variance& variance,
                          const std::vector<PaidGroup>& groups, const InvoicesWith& invoices_with) {
  const Mix* mix = plan.scenario.options[option].mix();
  if (mix == nullptr) return {};
  StepsTaken steps{times_that_fit(*mix, variance, [&](const StepTimes& times) {
    return misfit_of(invoices_with(times, nullptr), plan.scenario.as_of, variance, groups);
  })};
  const StepTimes& taken = steps.times;
  if (taken.size() == mix->steps.size()) return steps;

  // The next step is tried early enough to be in effect in the last month.
  const Variance::Month& last = variance.months.back();
  const auto delay = static_cast<double>(plan.sourcing[option].delays[taken.size()]);
  const std::size_t early =
      std::max(taken.empty() ? 0 : taken.back() + 1, static_cast<std::size_t>(std::max(0.0, last.span.from - delay)));
  const StepTimes with_next = with_step_at(taken, early);
  const auto running_with = [&](const StepTimes& times) {
    const BaseInvoices::Sums sums = invoices_with(times, &last).in(last.span);
    return sums.all - sums.once;
  };
  const double without = running_with(taken);
  steps.share_saved_by_next = without > 0 ? 1 - running_with(with_next) / without : 0;
  steps.wear_of_next = (wear_in(invoices_with(with_next, nullptr)) - wear_in(invoices_with(taken, nullptr))) /
                       static_cast<double>(std::max(plan.scenario.months, early + 1) - early);
  return steps;
}

}  // namespace tco
