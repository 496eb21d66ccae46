#include "analysis/audit/review.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/audit/base_invoices.hpp"
#include "core/calendar.hpp"
#include "core/ranges.hpp"

namespace tco {
namespace {

using MonthOfBills = Variance::Month;

/// A rule goes by the bills as they came, however long their months were. Staff time is as foreseen, if they lack it.
std::optional<Date> month_of_high_bills(const Plan& plan, const SpendRule& rule, const Record& record,
                                        const Variance& variance, double since) {
  std::size_t in_a_row = 0;
  for (std::size_t i = 0; i < variance.months.size(); ++i) {
    const MonthOfBills& month = variance.months[i];
    double staff = 0;
    for (std::size_t t = 0; t < record.forecast.size() && !variance.counts_staff; ++t)
      staff +=
          t > 0 || record.forecast.size() == 1 ? record.forecast[t].own[Account::internal] * month.span.share_of(t) : 0;
    const auto rate = plan.scenario.exchange_rate_of(rule.above);
    const bool is_high =
        month.span.from >= since - 0.5 &&
        month.running + staff > plan[rule.above].median() * (rate ? plan[*rate].median() : 1) * kHoursPerMonth;
    const bool follows = i > 0 && variance.months[i - 1].index + 1 == month.index;
    in_a_row = !is_high ? 0 : follows ? in_a_row + 1 : 1;
    if (in_a_row >= rule.months) return calendar_month(plan.scenario.as_of, month.index);
  }
  return std::nullopt;
}

/// Of a watched amount of traffic by the actuals, or of a watched price by the newest.
std::optional<Date> month_past_limit(const Plan& plan, std::size_t option, const ValueRule& rule,
                                     const Variance& variance, const Audit& audit) {
  const auto is_past = [&](double seen) {
    return rule.is_above ? seen > plan[rule.limit].median() : seen < plan[rule.limit].median();
  };
  const auto in_own_terms = [&](ValueId id, double amount) {
    const auto rate = plan.scenario.exchange_rate_of(id);
    return amount * plan[id].gpus * (rate ? plan[*rate].median() : 1);
  };
  if (rule.item && !plan.scenario.workload.is_job(*rule.item)) {
    const BaseInvoices foreseen(plan, option);
    const auto users = plan[rule.limit].per_user();
    for (const MonthOfBills& month : variance.months) {
      const double hours = (month.span.to - month.span.from) * kHoursPerMonth * (users ? plan[*users].median() : 1);
      const auto& volume = month.volume_by_stream[*rule.item];
      if (volume && is_past(*volume * foreseen.demand_in(month.span, rule.item).requests / hours))
        return calendar_month(plan.scenario.as_of, month.index);
    }
    return std::nullopt;
  }
  double seen = 0;
  std::optional<Date> newest;
  for (const ValueId id : rule.watched) {
    const auto price = std::ranges::find_if(
        audit.prices, [&](const AuditedPrice& one) { return one.drift && plan[id].is_at(one.input.path); });
    seen += in_own_terms(id, price != audit.prices.end() ? price->drift->refreshed : plan[id].median());
    if (price != audit.prices.end()) newest = std::max(price->drift->newest.date, newest.value_or(plan.scenario.as_of));
  }
  return newest && is_past(seen / in_own_terms(rule.limit, 1)) ? std::optional(calendar_month(*newest, 0))
                                                               : std::nullopt;
}

/// With each latest bill that stands out taken at that one of its levels.
Variance with_jumps_at(Variance variance, double Variance::Jump::*level) {
  for (Variance::Group& group : variance.groups) {
    if (group.jump) group.recent_level = (*group.jump).*level;
  }
  return variance;
}

}  // namespace

Mix with_steps_taken(Mix mix, const std::vector<std::size_t>& times) {
  mix.steps.resize(times.size());
  for (std::size_t i = 0; i < times.size(); ++i)
    mix.steps[i] = {
        .where = mix.steps[i].where, .at = times[i], .routes = mix.steps[i].routes, .cost = mix.steps[i].cost};
  return mix;
}

std::optional<DueStep> DueStep::of(const Plan& plan, const Record& record, const Variance& variance,
                                   const Audit& audit) {
  const Scenario& scenario = plan.scenario;
  const std::size_t option = index_of(map_each(scenario.options, &Option::name), record.chosen);
  const Mix* mix = scenario.options[option].mix();
  const std::size_t next = variance.steps_taken.size();
  if (mix == nullptr || next == mix->steps.size() || audit.on > last_day(scenario.as_of, scenario.months))
    return std::nullopt;
  const Step& step = mix->steps[next];
  std::optional<Date> month;
  if (step.on_spend)
    month = month_of_high_bills(plan, *step.on_spend, record, variance,
                                next > 0 ? static_cast<double>(variance.steps_taken.back()) : 0);
  if (step.on_value) month = month_past_limit(plan, option, *step.on_value, variance, audit);
  if (step.at && scenario.as_of.plus_months(*step.at) <= audit.on)
    month = std::min(month.value_or(audit.on), calendar_month(scenario.as_of, *step.at));
  return month ? std::optional(DueStep{next, *month, variance.next_step_saves}) : std::nullopt;
}

bool Review::may_not_have_moved() const {
  return !variance.unpaid.empty() && std::ranges::any_of(variance.groups, [](const Variance::Group& group) {
    return group.spent > 1.1 * group.foreseen;
  });
}

std::optional<std::string> Review::doubtful_suppliers() const {
  for (const Variance::Group& group : variance.groups) {
    if (!group.assumed.empty() && group.recent_level > 1.1 && from_today && from_today->should_switch())
      return group.assumed;
  }
  return std::nullopt;
}

Review::Advice Review::advice() const {
  if (doubtful_suppliers()) return Advice::ask;
  if (if_it_is_work || open_bill || may_not_have_moved() || variance.still_paid || variance.stranger ||
      variance.surplus)
    return Advice::ask;
  if (from_today && from_today->should_switch()) return Advice::switch_over;
  return due_step ? Advice::take_step : Advice::stay;
}

std::optional<Date> Review::runs_out() const {
  const Terms& terms = findings.terms;
  double left = sum_approved;
  for (const MonthOfBills& month : variance.months) {
    left -= month.spent;
    if (left < -0.005 * sum_approved) return calendar_month(terms.as_of, month.index);
  }
  const double time = variance.months.back().span.to + left / std::max(1e-9, variance.recent_running);
  // The months' lengths alone move a rate by a few per cent.
  return time < 0.95 * static_cast<double>(terms.months) ? std::optional(day_at(terms.as_of, time)) : std::nullopt;
}

Review Review::of(const Study& study, const Record& record, const Audit& audit, const Actuals& actuals,
                  const PriceBook& book, std::optional<double> worth, std::vector<Diagnostic>& warnings,
                  const Execution& execution) {
  const Plan plan = study.plan();
  Review review{Findings::before_trials(study.read()), record.chosen,
                Variance::of(record, plan, actuals, book, audit.on, warnings)};
  review.sum_approved = record.sum_to_approve
                            ? *record.sum_to_approve
                            : *Record::of(study, study.simulate(execution), record.chosen, execution).sum_to_approve;
  review.due_step = DueStep::of(plan, record, review.variance, audit);
  const auto from_today = [&](const Variance& variance, FromToday::Reading reading = FromToday::Reading::as_prices) {
    return FromToday::of(study.read(), record.chosen, audit, variance, review.due_step, reading, worth, execution);
  };
  review.from_today = from_today(review.variance);
  if (!review.from_today || review.may_not_have_moved()) return review;
  const auto& groups = review.variance.groups;
  if (const auto group = std::ranges::find_if(groups, [](const auto& one) { return one.jump.has_value(); });
      group != groups.end()) {
    const OpenBill bill{group->jump->month, *from_today(with_jumps_at(review.variance, &Variance::Jump::level)),
                        *from_today(with_jumps_at(review.variance, &Variance::Jump::level_before))};
    if (bill.if_it_recurs.should_switch() != bill.if_not.should_switch()) review.open_bill = bill;
  }
  if (std::ranges::any_of(groups, [](const auto& one) { return one.work_for_its_level() && one.recent_level != 1; })) {
    const auto as_work = from_today(review.variance, FromToday::Reading::as_work);
    if (as_work->should_switch() != review.from_today->should_switch()) review.if_it_is_work = as_work;
  }
  return review;
}

}  // namespace tco
