#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <utility>

#include "analysis/audit/paid_groups.hpp"
#include "analysis/audit/recent_bills.hpp"
#include "analysis/audit/review.hpp"
#include "analysis/audit/steps_taken.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "findings/arrangement.hpp"
#include "messages/analysis.hpp"

namespace tco {
namespace {

std::string month_name(Date month) { return month.iso().substr(0, 7); }

class VarianceFinder {
 public:
  VarianceFinder(const Record& record, const Plan& plan, const Actuals& actuals, const PriceBook& book,
                 std::vector<Diagnostic>& warnings)
      : record_(record),
        plan_(plan),
        scenario_(plan.scenario),
        actuals_(actuals),
        book_(book),
        warnings_(warnings),
        option_(index_of(map_each(scenario_.options, &Option::name), record.chosen)),
        as_planned_(plan, option_),
        days_(as_planned_.base.options.front().journal, scenario_.months) {}

  Variance find(Date on) {
    take_rows(on);
    groups_ = paid_groups(rows_, plan_, option_, as_planned_, book_, warnings_);
    add_months();
    steps_ = StepsTaken::of(plan_, option_, found_, groups_, [&](const auto& steps, const Variance::Month* exact) {
      return as_it_went(steps, true, exact);
    });
    found_.steps_taken = steps_.times;
    split_difference();
    sum_months();
    return found_;
  }

 private:
  /// Those within the horizon. Beside payments, a log counts only in their months.
  void take_rows(Date on) {
    const Date first = calendar_month(scenario_.as_of, 0);
    const Date last = last_day(scenario_.as_of, scenario_.months);
    std::set<Date> outside;
    for (const Actuals::Row& row : actuals_.rows) {
      const bool is_inside = row.last >= scenario_.as_of && row.first <= last;
      if (is_inside) rows_.push_back(row);
      if (!is_inside && outside.insert(row.month()).second)
        warnings_.push_back(
            {row.where, msg::actuals_outside_horizon(month_name(row.month()), month_name(first), month_name(last))});
    }
    if (rows_.empty()) throw InputError({}, msg::no_actuals_within_horizon(month_name(first), month_name(last)));
    std::vector<Date> paid;
    for (const Actuals::Row& row : rows_) {
      if (row.amount) add_once(paid, row.month());
      found_.counts_staff = found_.counts_staff || row.line == line::kStaff;
    }
    found_.is_estimate = paid.empty();
    std::erase_if(rows_, [&](const Actuals::Row& row) { return !paid.empty() && !contains(paid, row.month()); });
    if (const Actuals::Row latest = std::ranges::max(rows_, {}, &Actuals::Row::first); latest.month() > on)
      warnings_.push_back({latest.where, msg::actuals_after_the_audit(month_name(latest.month()), on.iso())});
  }

  /// Those whose costs were for the most part paid in other months, and that so may have no row.
  [[nodiscard]] std::vector<Date> months_paid_in_others() const {
    std::map<Date, double> paid;
    for (const PaidGroup& group : groups_) {
      for (const auto& [start, evening] : group.evened_out) paid[start] += evening.rate;
    }
    std::vector<Date> months;
    for (const auto& [start, amount] : paid) {
      const Span span = Span::of_days(scenario_.as_of, scenario_.months, start, start.last_of_month());
      if (amount > as_planned_.in(span).all / 2) months.push_back(start);
    }
    return months;
  }

  /// The record's forecast, laid on the days that the rows of each calendar month cover.
  void add_months() {
    std::map<Date, std::pair<Date, Date>> covered;
    for (const Actuals::Row& row : rows_) {
      if (!row.amount && !found_.is_estimate) continue;
      auto& [first, last] = covered.try_emplace(row.month(), row.first, row.last).first->second;
      std::tie(first, last) = std::pair(std::min(first, row.first), std::max(last, row.last));
      if (row.amount) found_.lines[row.line].first += in_own_currency(row, scenario_.currency, book_);
    }
    for (const Date start : months_paid_in_others()) covered.try_emplace(start, start, start.last_of_month());
    for (const auto& [start, days] : covered) {
      Variance::Month& month = found_.months.emplace_back();
      month.index = start.months_since(scenario_.as_of);
      month.span = Span::of_days(scenario_.as_of, scenario_.months, days.first, days.second);
      const Date last = std::min(days.second, last_day(scenario_.as_of, scenario_.months));
      month.share =
          (last.days_since(std::max(days.first, scenario_.as_of)) + 1.0) / start.plus_months(1).days_since(start);
      for (std::size_t t = 0; t < scenario_.months; ++t) {
        const Forecast::Period& own = record_.forecast[t].own;
        const double share = days_.share_in(month.span, t);
        const double staff =
            found_.counts_staff ? own[Account::internal] * days_.share_in(month.span, t, Account::internal) : 0;
        month.forecast += own.invoiced() * share + staff;
        month.band = {month.band.low + own.p5 * share + staff, month.band.high + own.p95 * share + staff};
        if (staff != 0) found_.lines[std::string(line::kStaff)].second += staff;
      }
      for (const auto& [line, amount] : as_planned_.in(month.span).lines) found_.lines[line].second += amount;
      add_use(month, start);
      // A month may be billed whole, however long it is.
      const auto running_in = [&](const Span& span) { return as_planned_.in(span).all - as_planned_.in(span).once; };
      const auto whole = static_cast<double>(month.index);
      leeway_.push_back(days.first == start && days.second == start.last_of_month()
                            ? running_in({whole, whole + 1}) - running_in(month.span)
                            : 0);
      month.band = with_leeway(month.band, leeway_.back());
    }
  }

  static Bounds with_leeway(const Bounds& band, double leeway) {
    return {band.low + std::min(0.0, leeway), band.high + std::max(0.0, leeway)};
  }

  void add_use(Variance::Month& month, Date start) const {
    month.volume_by_stream.resize(scenario_.workload.traffic.size());
    double largest = -1;
    for (const PaidGroup& group : groups_) {
      const auto paid = group.months.find(start);
      if (paid == group.months.end()) continue;
      month.spent += paid->second.spent.value_or(0);
      if (!paid->second.volume) continue;
      if (std::exchange(largest, std::max(largest, paid->second.spent.value_or(0))) < paid->second.spent.value_or(0))
        month.volume = paid->second.volume;
      for (const std::size_t stream : group.streams()) {
        if (!paid->second.is_in_hours && !month.volume_by_stream[stream])
          month.volume_by_stream[stream] = paid->second.volume;
      }
    }
  }

  /// With those steps, and with the work that was done. The model's months that reach into `exact` take that month's
  /// work.
  [[nodiscard]] BaseInvoices as_it_went(const std::vector<std::size_t>& steps, bool has_volumes,
                                        const Variance::Month* exact = nullptr) const {
    Scenario scenario = scenario_;
    if (const Mix* mix = scenario_.options[option_].mix())
      scenario.options[option_].source = with_steps_taken(*mix, steps);
    for (std::size_t stream = 0; stream < scenario.workload.traffic.size() && has_volumes; ++stream) {
      Value& value = scenario.values[scenario.workload.amount_of(stream).index];
      rescale_from(value, 0, 1, scenario.months);
      for (std::size_t t = 0; t < scenario.months; ++t) {
        const auto nearest = std::ranges::max_element(found_.months, {}, [&](const Variance::Month& one) {
          return one.span.share_of(t) * (&one == exact ? 1e9 : 1);
        });
        if (nearest->span.share_of(t) > 0) value.schedule.values[t] *= nearest->volume_by_stream[stream].value_or(1);
      }
      value.distribution = Distribution::known(value.schedule.values.front());
    }
    if (const auto& log = actuals_.logged;
        has_volumes && found_.is_estimate && scenario.workload.traffic.size() == 1 && log->input > 0) {
      double requests = 0;
      for (const Actuals::Row& row : actuals_.rows) requests += row.requests.value_or(0);
      const Stream& stream = scenario.workload.traffic.front();
      for (const auto& [id, number] : {std::pair(stream.input, log->input / requests),
                                       {stream.output, log->output / requests},
                                       {stream.cached, log->read / log->input}}) {
        scenario.values[id.index].distribution = Distribution::known(number);
        scenario.values[id.index].draw_bounds = Bounds();
      }
    }
    return {Plan::of(std::move(scenario)), option_};
  }

  [[nodiscard]] double exchange_effect(const BaseInvoices::Sums& sums, const Variance::Month& month) {
    double effect = 0;
    for (const auto& [currency, amounts] : sums.foreign) {
      const auto rate = book_.exchange_rate(currency, scenario_.currency,
                                            calendar_month(scenario_.as_of, month.index).last_of_month());
      if (!rate || rate->date <= scenario_.as_of) continue;
      effect += amounts.first * rate->value - amounts.second;
      found_.exchange = found_.exchange.value_or(0);
    }
    return effect;
  }

  /// Requests of several suppliers together cannot tell a dearer price from more of the dearer work.
  [[nodiscard]] bool mixes_suppliers(const PaidGroup& group) const {
    std::vector<std::string> sellers;
    for (const BaseInvoices::Part& part : group.parts) {
      if (part.stream && contains(plan_.sourcing[option_].stages[found_.steps_taken.size()].members, part.provider))
        add_once(sellers,
                 Arrangement::of_order(plan_, part.provider).supplier.value_or(scenario_.options[part.provider].name));
    }
    return sellers.size() > 1 && group.streams().size() > 1 && !found_.is_estimate;
  }

  void split_month(Variance::Month& month, const PaidGroup& group, const BaseInvoices& foreseen,
                   const BaseInvoices& went, Variance::Group& sums, RecentBills& ratios) {
    const auto entry = group.months.find(calendar_month(scenario_.as_of, month.index));
    const PaidGroup::Month paid = entry != group.months.end() ? entry->second : PaidGroup::Month();
    const BaseInvoices::Sums base = foreseen.in(month.span, &group.parts);
    const BaseInvoices::Sums due = paid.is_in_hours ? base : went.in(month.span, &group.parts);
    const double more_rent = paid.is_in_hours ? base.rent * (paid.volume.value_or(1) - 1) : 0;
    const double exchange = exchange_effect(due, month) * (due.all != 0 ? 1 + more_rent / due.all : 1);
    if (found_.exchange) *found_.exchange += exchange;
    double at_foreseen_prices = due.all + more_rent;
    const double spent = found_.is_estimate ? at_foreseen_prices + exchange : paid.spent.value_or(0);
    // The volume may call for a machine that nobody bought, which is no fall in prices.
    const double further = due.purchases - base.purchases;
    const bool lacks_machine = !found_.is_estimate && further > 0 && spent < at_foreseen_prices - further / 2;
    if (lacks_machine) warnings_.push_back({rows_.front().where, msg::actuals_lack_a_machine()});
    at_foreseen_prices -= lacks_machine ? further : 0;
    const double once = due.once - (lacks_machine ? further : 0);
    if (found_.is_estimate) month.spent += spent;
    const auto evening = group.evened_out.find(calendar_month(scenario_.as_of, month.index));
    const bool is_evened = evening != group.evened_out.end();
    const double as_if_monthly = spent + (is_evened ? evening->second.rate * month.share - evening->second.paid : 0);
    const auto one_off = ratios.one_offs.add(as_if_monthly, once, at_foreseen_prices + exchange - once);
    month.running += as_if_monthly - spent - one_off.foreseen;
    if (one_off.surplus > 0) ratios.surpluses.push_back({&month, one_off.surplus});
    sums.spent += spent;
    sums.foreseen += base.all;
    sums.goes_by_use = base.by_use > (base.all - base.once) / 2;
    sums.covered_share = base.covered > 0 ? (base.by_use + base.covered) / (base.all - base.once) : 0;
    if (const double running = at_foreseen_prices + exchange - once;
        running > 0 && once == 0 && one_off.foreseen == 0 && (paid.spent || is_evened) && month.share > 0.5) {
      const bool may_be_whole = month.share == 1 && !(paid.volume && sums.goes_by_use);
      const double level = as_if_monthly / running;
      ratios.levels.push_back({&month, running, level, level * (may_be_whole ? month.span.to - month.span.from : 1)});
    }
    if (!paid.volume) return;
    ratios.volumes.push_back(*paid.volume);
    if (mixes_suppliers(group)) return;
    sums.volume = sums.volume.value_or(0) + at_foreseen_prices - base.all;
    if (!found_.is_estimate) sums.price = sums.price.value_or(0) + spent - at_foreseen_prices - exchange;
  }

  void split_difference() {
    const BaseInvoices foreseen = as_it_went(found_.steps_taken, false);
    std::vector<RecentBills> ratios(groups_.size());
    found_.groups = map_each(groups_, [](const PaidGroup& group) {
      return Variance::Group{.supplier = group.supplier,
                             .stream = group.stream,
                             .providers = group.providers(),
                             .streams = group.streams(),
                             .assumed = group.assumed};
    });
    double in_base_case = 0;
    for (Variance::Month& month : found_.months) {
      const BaseInvoices went = as_it_went(found_.steps_taken, true, &month);
      for (std::size_t i = 0; i < groups_.size(); ++i)
        split_month(month, groups_[i], foreseen, went, found_.groups[i], ratios[i]);
      month.running += month.spent;
      in_base_case += foreseen.in(month.span).all;
      for (std::size_t t = 0; t < scenario_.months; ++t)
        in_base_case -= record_.forecast[t].own.invoiced() * days_.share_in(month.span, t);
    }
    for (RecentBills& of_group : ratios) {
      of_group.set_surplus_apart(found_);
      of_group.set_odd_month_apart();
    }
    found_.recent_running = recent_running(found_.months);
    found_.next_step_saves = steps_.share_saved_by_next * found_.months.back().running - steps_.wear_of_next;
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      Variance::Group& group = found_.groups[i];
      group.recent_volume = ratios[i].volume();
      group.jump = ratios[i].jump();
      // The months' lengths alone move a fixed fee's level by a few per cent.
      if (const double level = ratios[i].level();
          std::abs(level - 1) > (group.goes_by_use && group.recent_volume ? 0.005 : 0.03))
        group.recent_level = level;
      if (group.volume) found_.volume = found_.volume.value_or(0) + *group.volume;
      if (group.price) found_.price = found_.price.value_or(0) + *group.price;
      using enum Variance::Lacks;
      if (group.goes_by_use && found_.lacks == nothing)
        found_.lacks = mixes_suppliers(groups_[i])                       ? supplier
                       : !group.recent_volume                            ? usage
                       : group.streams.size() > 1 && groups_.size() == 1 ? stream
                                                                         : nothing;
    }
    if (found_.volume) found_.allowance = in_base_case;
    warn_of_missing_suppliers(foreseen);
    find_bills_outside_the_plan();
  }

  /// The old supplier's last bills come a month or two after the change.
  void find_bills_outside_the_plan() {
    const Variance::Month& last = found_.months.back();
    for (const PaidGroup& group : groups_) {
      const auto paid = group.months.find(calendar_month(scenario_.as_of, last.index));
      if (paid == group.months.end() || paid->second.spent <= last.forecast / 10) continue;
      if (group.is_of_status_quo && last.index >= 2) found_.still_paid = group.supplier;
      if (group.is_of_a_stranger) found_.stranger = group.supplier;
    }
  }

  void warn_of_missing_suppliers(const BaseInvoices& foreseen) {
    for (const Supply& supply : plan_.sourcing[option_].supplies) {
      const auto pays_it = [&](const PaidGroup& group) { return contains(group.providers(), supply.provider); };
      if (std::ranges::any_of(groups_, pays_it)) continue;
      auto parts = foreseen.parts;
      std::erase_if(parts, [&](const BaseInvoices::Part& part) { return part.provider != supply.provider; });
      double amount = 0;
      for (const Variance::Month& month : found_.months) amount += foreseen.in(month.span, &parts).all;
      if (amount > 0) found_.unpaid.push_back(scenario_.options[supply.provider].name);
      if (amount > 0)
        warnings_.emplace_back().message = msg::actuals_lack_a_supplier(
            ticked(scenario_.options[supply.provider].name), figure(to_digits(amount, 2) + " " + scenario_.currency));
    }
  }

  void sum_months() {
    Variance::Figures& all = found_.all;
    for (const Variance::Month& month : found_.months)
      all = {all.spent + month.spent, all.forecast + month.forecast,
             Bounds{all.band.low + month.band.low, all.band.high + month.band.high}};
    // Good and bad months make up for each other, which only the band from the start shows.
    if (const Variance::Month& last = found_.months.back(); last.index + 1 == found_.months.size()) {
      const Forecast::Period& so_far =
          record_.forecast[static_cast<std::size_t>(std::max(0.0, std::round(last.span.to) - 1))].so_far;
      const double part = so_far.invoiced() != 0 ? all.forecast / so_far.invoiced() : 1;
      all.band =
          with_leeway({so_far.p5 * part, so_far.p95 * part}, std::accumulate(leeway_.begin(), leeway_.end(), 0.0));
    }
    found_.unexplained = all.spent - all.forecast - found_.allowance - found_.volume.value_or(0) -
                         found_.price.value_or(0) - found_.exchange.value_or(0);
    if (found_.is_estimate || std::ranges::all_of(found_.lines, [](const auto& line) {
          return line.first.empty() || line.second.first == 0;
        }))
      found_.lines.clear();
  }

  const Record& record_;
  const Plan& plan_;
  const Scenario& scenario_;
  const Actuals& actuals_;
  const PriceBook& book_;
  std::vector<Diagnostic>& warnings_;
  std::size_t option_;
  BaseInvoices as_planned_;
  PaymentDays days_;
  std::vector<Actuals::Row> rows_;
  std::vector<PaidGroup> groups_;
  std::vector<double> leeway_;  ///< By month: what billing whole months would add.
  StepsTaken steps_;
  Variance found_;
};

}  // namespace

void rescale_from(Value& value, std::size_t t, double factor, std::size_t months) {
  std::vector<double> by_month(months + 1);
  for (std::size_t i = 0; i <= months; ++i)
    by_month[i] = (value.schedule.values.empty() ? value.median() : value.schedule.at(i)) * (i < t ? 1 : factor);
  value.distribution = Distribution::known(by_month.front());
  value.draw_bounds = value.bounds;
  value.schedule = {by_month, 1};
}

std::optional<double> Variance::Group::work_for_its_level() const {
  if (recent_volume) return std::nullopt;
  // Past an allowance, further work is paid at list prices.
  if (covered_share > 0 && recent_level > 1) return 1 + (recent_level - 1) / covered_share;
  return goes_by_use ? std::optional(recent_level) : std::nullopt;
}

std::span<const Variance::Month> Variance::overrun() const {
  const auto within = std::find_if(months.rbegin(), months.rend(), [](const Month& month) {
    return !month.is_outside_band() || month.spent < month.forecast;
  });
  const auto count = static_cast<std::size_t>(within - months.rbegin());
  return std::span(months).last(count > 1 ? count : 0);
}

Variance Variance::of(const Record& record, const Plan& plan, const Actuals& actuals, const PriceBook& book, Date on,
                      std::vector<Diagnostic>& warnings) {
  return VarianceFinder(record, plan, actuals, book, warnings).find(on);
}

}  // namespace tco
