#include <set>

#include <fmt/format.h>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "document/rounding.hpp"
#include "document/wrap.hpp"
#include "messages/views.hpp"
#include "views/json.hpp"
#include "views/report/wording.hpp"
#include "views/shared.hpp"
#include "views/views.hpp"

namespace tco {
namespace {

std::string whole_money(double amount, const Terms& terms) {
  return grouped(amount) + std::string(kNoBreak) + terms.currency;
}

std::string band_text(const Bounds& band) {
  return std::round(band.low) == std::round(band.high) ? "-" : grouped(band.low) + "–" + grouped(band.high);
}

Paragraph spending_verdict(const Review& review, const Findings& titled, const Language& say) {
  const Terms& terms = titled.terms;
  const Variance& variance = review.variance;
  const Variance::Figures& all = variance.all;
  const std::string within =
      variance.overrun().empty() ? say(msg::as_foreseen) : say(msg::as_foreseen_in_all_but, variance.overrun().size());
  const std::string place = !all.is_outside_band()     ? within
                            : all.spent > all.forecast ? say(msg::more_than_was_foreseen)
                                                       : say(msg::less_than_was_foreseen);
  std::string detail = say(msg::forecast_for_was, say.figure(counted(variance.months.size(), "month")),
                           say.figure(whole_money(all.forecast, terms)));
  detail += say.figure(band_text(all.band)) == "-" ? say(msg::with_no_range)
                                                   : say(msg::and_90_of_futures_lay, say.figure(band_text(all.band)));
  if (variance.is_estimate) detail += " " + say(msg::log_holds_no_payments);
  if (!variance.counts_staff) detail += " " + say(msg::staff_time_and_tax);
  return {detail, say(msg::has_cost, titled.title_of(review.chosen), say.figure(whole_money(all.spent, terms)), place)};
}

std::string budget_text(const Review& review, const Terms& terms, const Language& say) {
  const std::string spent =
      say(msg::spent_of_approved, percent(review.variance.all.spent / std::max(1e-9, review.sum_approved)),
          say.figure(review.findings.is_uncertain ? about(review.sum_approved, 3) : grouped(review.sum_approved)) +
              std::string(kNoBreak) + terms.currency);
  const auto day = review.runs_out();
  if (!day) return spent + " " + say(msg::it_lasts_at_this_rate);
  return spent + " " +
         say(review.variance.all.spent > review.sum_approved ? msg::it_ran_out_in : msg::it_runs_out_in,
             month_text(*day, say));
}

/// The rule of the step that is due, and what the step is.
std::pair<std::string, std::string> due_step_text(const Review& review, const Findings& titled, const Language& say) {
  std::pair<std::string, std::vector<std::string>> step;
  for (const PlanLine& line : plan_lines(
           titled.options[index_of(map_each(review.findings.options, &OptionFindings::name), review.chosen)], say)) {
    if (line.stage != review.due_step->step + 1) continue;
    step.first = line.when;
    step.second.push_back(line.what);
  }
  return {step.first, join(step.second, " ")};
}

std::string choice_text(const FromToday& found, const Findings& titled, const Language& say) {
  const std::string stay = titled.title_of(found.stay.name);
  if (found.switches.empty()) return say(msg::stay_with, stay) + " " + say(msg::no_other_option_can_do);
  const std::string other = titled.title_of(found.switches.front().name);
  const std::string gap = say.figure(about(std::abs(found.stay.cost - found.switches.front().cost), 2));
  if (found.should_switch()) return say(msg::switch_to_from_today, other, gap, titled.terms.currency);
  return found.switches.front().cost < found.stay.cost + 0.005 * std::abs(found.stay.cost)
             ? say(msg::stay_with_switch_to_would, stay, other)
             : say(msg::stay_with_from_today_costs, stay, other, gap, titled.terms.currency);
}

Paragraph what_to_do(const Review& review, const Findings& titled, const Language& say) {
  if (!review.from_today) return {"", say(msg::decisions_period_is_over)};
  if (review.may_not_have_moved())
    return {say(msg::if_not_moved_move_it),
            say(msg::find_out_whether_moved, say.listed(map_each(review.variance.unpaid, [&](const std::string& name) {
              return titled.title_of(name);
            })))};
  if (const auto& supplier = review.variance.still_paid)
    return {say(msg::if_not_moved_or_other_work), say(msg::find_out_why_still_paid, *supplier)};
  if (const auto& supplier = review.variance.stranger)
    return {say(msg::name_it_or_remove_it), say(msg::find_out_what_is_paid_for, *supplier)};
  if (const auto& surplus = review.variance.surplus)
    return {say(msg::surplus_may_be),
            say(msg::find_out_what_surplus_was_for, say.figure(whole_money(surplus->second, titled.terms)),
                month_text(calendar_month(titled.terms.as_of, surplus->first), say))};
  if (const auto suppliers = review.doubtful_suppliers())
    return {say(msg::if_so_or_else_remove, choice_text(*review.from_today, titled, say)),
            say(msg::find_out_whether_for_machines, *suppliers)};
  if (const auto& bill = review.open_bill)
    return {say(msg::if_it_recurs_if_not, choice_text(bill->if_it_recurs, titled, say),
                choice_text(bill->if_not, titled, say)),
            say(msg::find_out_whether_bill_recurs, month_text(calendar_month(titled.terms.as_of, bill->month), say))};
  if (review.if_it_is_work)
    return {say(msg::if_prices_if_work, choice_text(*review.from_today, titled, say),
                choice_text(*review.if_it_is_work, titled, say)),
            say(msg::find_out_work_or_price)};
  if (review.advice() == Review::Advice::take_step)
    return {"", say(msg::take_next_step, due_step_text(review, titled, say).second)};
  return {"", choice_text(*review.from_today, titled, say)};
}

/// The approved sum, the plan's rule, and what has come onto the market.
Bullets news_of(const Review& review, const Audit& audit, const Findings& titled, const Language& say) {
  constexpr double kNotableFall = -0.05;
  Bullets news{{budget_text(review, titled.terms, say)}};
  const std::size_t last = review.variance.months.back().index;
  if (calendar_month(titled.terms.as_of, last + 3) <=
      std::min(audit.on, last_day(titled.terms.as_of, titled.terms.months)))
    news.items.insert(news.items.begin(),
                      say(msg::actuals_end_in, month_text(calendar_month(titled.terms.as_of, last), say)));
  const auto& stages =
      review.findings.options[index_of(map_each(review.findings.options, &OptionFindings::name), review.chosen)]
          .arrangement.stages;
  for (const std::size_t t : review.variance.steps_taken)
    news.items.push_back(say(msg::a_step_was_taken, month_text(calendar_month(titled.terms.as_of, t), say)));
  if (const auto& due = review.due_step) {
    news.items.push_back(
        say(msg::rule_was_met_in, due_step_text(review, titled, say).first, month_text(due->month, say)));
    if (due->delay_per_month > 0)
      news.items.back() += " " + say(msg::each_month_of_delay, say.figure(about(due->delay_per_month, 3)) +
                                                                   std::string(kNoBreak) + titled.terms.currency);
  } else if (review.variance.steps_taken.size() + 1 < stages.size()) {
    news.items.push_back(say(msg::next_step_is_not_due));
  }
  const std::size_t before = news.items.size();
  auto newer = audit.newer_models;
  const auto& parts = titled.options[index_of(map_each(review.findings.options, &OptionFindings::name), review.chosen)];
  std::erase_if(newer, [&](const NewerModel& one) {
    return titled.title_of(one.option) != parts.name &&
           !contains(map_each(parts.members, &OptionFindings::name), titled.title_of(one.option));
  });
  std::set<std::string> told;
  std::erase_if(newer, [&](const NewerModel& one) { return !told.insert(one.current).second; });
  append(news.items, newer_models_in_words(newer, titled.terms, say));
  for (const AuditedPrice& price : audit.prices_by_effect()) {
    if (price.drift && price.drift->own_change() < kNotableFall && news.items.size() < before + 3)
      news.items.push_back(
          say(msg::price_has_fallen, input_text(price.input.path, titled), percent(-price.drift->own_change())));
  }
  if (news.items.size() == before) news.items.push_back(say(msg::no_newer_model_or_price));
  return news;
}

Document costs_from_today(const FromToday& found, const Findings& titled, const Language& say) {
  if (found.switches.empty()) return {};
  const Terms& terms = titled.terms;
  std::string detail = say(msg::that_is_over, say.figure(counted(terms.months - found.elapsed, "month")));
  if (found.worth > 0)
    detail += " " + say(msg::switch_sells_machines_for_worth, say.figure(whole_money(found.worth, terms)));
  if (found.owed > 0) detail += " " + say(msg::switch_pays_still_owed, say.figure(whole_money(found.owed, terms)));
  detail += " " + (found.demand ? say(msg::demand_goes_on_from, say.figure(grouped(100 * *found.demand)) + " %")
                                : say(msg::actuals_show_no_usage));
  if (found.prices) detail += " " + say(msg::its_prices_go_on_from, say.figure(grouped(100 * *found.prices)));
  for (const auto& [supplier, level] : found.other_prices)
    detail += " " + say(msg::prices_of_go_on_from, supplier, say.figure(grouped(100 * level)));
  Table table{{{say(msg::from_today), kLeft},
               {say(msg::expected_cost)},
               {say(msg::against_staying)},
               {say(msg::chance_cheaper)}},
              {{{say(msg::stay_with_heading, titled.title_of(found.stay.name)), say.figure(grouped(found.stay.cost)),
                 "", ""}}}};
  for (std::size_t i = 0; i < std::min<std::size_t>(found.switches.size(), 5); ++i) {
    const FromToday::Choice& one = found.switches[i];
    table.rows.push_back({{say(msg::switch_to, titled.title_of(one.name)), say.figure(grouped(one.cost)),
                           with_sign(say.figure(grouped(one.cost - found.stay.cost))), percent(one.chance_cheaper)}});
  }
  table.rows[found.should_switch() ? 1 : 0].style = Table::Style::highlight;
  return {table, Paragraph{detail}};
}

Document by_group(const Variance& variance, const Language& say) {
  Table table{{{"", kLeft},
               {say(msg::label_spent)},
               {say(msg::base_case_heading)},
               {say(msg::from_volume)},
               {say(msg::from_prices)}}};
  const auto part = [&](const std::optional<double>& amount) {
    return amount ? with_sign(say.figure(grouped(*amount))) : "?";
  };
  for (const Variance::Group& group : variance.groups) {
    const std::string name(trim(group.supplier + " " + group.stream));
    table.rows.push_back({{name.empty() ? say(msg::other_rows) : name, say.figure(grouped(group.spent)),
                           say.figure(grouped(group.foreseen)), part(group.volume), part(group.price)}});
  }
  Document document;
  if (table.rows.size() > 1) document.emplace_back(table);
  const std::array advice = {Message(), msg::usage_column_would_tell(), msg::supplier_column_would_tell(),
                             msg::stream_column_would_tell()};
  if (variance.lacks != Variance::Lacks::nothing && !variance.is_estimate)
    document.emplace_back(Paragraph{say(advice.at(static_cast<std::size_t>(variance.lacks)))});
  return document;
}

Table causes(const Variance& variance, const Language& say) {
  Table table{{{say(msg::difference_comes_from), kLeft}, {""}}};
  for (const auto& [name, part] : {std::pair(say.word("volume"), variance.volume),
                                   {say.word("prices"), variance.price},
                                   {say(msg::exchange_rate_phrase), variance.exchange}}) {
    if (part) table.rows.push_back({{name, with_sign(say.figure(grouped(*part)))}});
  }
  if (std::abs(variance.allowance) >= 0.5)
    table.rows.push_back(
        {{say(msg::what_forecast_allowed_for_other), with_sign(say.figure(grouped(variance.allowance)))}});
  if (std::abs(variance.unexplained) >= 0.5)
    table.rows.push_back(
        {{say(msg::volume_or_prices_which_column), with_sign(say.figure(grouped(variance.unexplained)))}});
  table.rows.push_back(
      {{say(msg::in_all_phrase), with_sign(say.figure(grouped(variance.all.spent - variance.all.forecast)))},
       Table::Style::highlight});
  return table;
}

Document by_month(const Variance& variance, const Terms& terms, const Language& say) {
  Table table{{{say(msg::label_month_heading), kLeft},
               {say(msg::label_spent)},
               {say(msg::label_forecast)},
               {say(msg::word_90_band)},
               {say(msg::label_volume)},
               {"", kLeft}}};
  LineChart chart{say.word("months"),
                  {{say(msg::spent_in_chart), {0}}, {say(msg::forecast_in_chart), {0}, {0}, {0}, 6, true}}};
  for (const Variance::Month& month : variance.months) {
    table.rows.push_back(
        {{calendar_month(terms.as_of, month.index).iso().substr(0, 7) +
              (month.share < 1 ? fmt::format(" ({})", percent(month.share)) : ""),
          say.figure(grouped(month.spent)), say.figure(grouped(month.forecast)), say.figure(band_text(month.band)),
          month.volume ? say.figure(grouped(100 * *month.volume)) + " %" : "-",
          !month.is_outside_band()       ? ""
          : month.spent > month.forecast ? say(msg::word_above)
                                         : say(msg::word_below)}});
    const auto add = [](std::vector<double>& sums, double amount) { sums.push_back(sums.back() + amount); };
    add(chart.series[0].values, month.spent);
    add(chart.series[1].values, month.forecast);
    add(chart.series[1].low, month.band.low);
    add(chart.series[1].high, month.band.high);
  }
  Document document = {Heading{say(msg::by_month_in, terms.currency)}, table};
  if (variance.months.size() > 2 && variance.months.back().index + 1 == variance.months.size())
    append(document, {Heading{say(msg::spent_so_far)}, chart});
  return document;
}

Json figures_json(const Variance::Figures& figures) {
  return {{"spent", figures.spent},
          {"forecast", figures.forecast},
          {"band", {figures.band.low, figures.band.high}},
          {"outside_band", figures.is_outside_band()}};
}

}  // namespace

Document review_view(const Review& review, const Audit& audit, const Language& say) {
  const Variance& variance = review.variance;
  const Findings titled = with_plans_in_words(review.findings, say).with_titles();
  const Terms& terms = titled.terms;
  Document document = {what_to_do(review, titled, say), news_of(review, audit, titled, say),
                       spending_verdict(review, titled, say), causes(variance, say)};
  append(document, by_group(variance, say));
  if (review.from_today && !review.may_not_have_moved())
    append(document, costs_from_today(*review.from_today, titled, say));
  append(document, by_month(variance, terms, say));
  Table lines{{{say(msg::label_line), kLeft}, {say(msg::label_spent)}, {say(msg::base_case_heading)}}};
  for (const auto& [name, amounts] : variance.lines)
    lines.rows.push_back({{name.empty() ? say(msg::without_line) : say.line(name), say.figure(grouped(amounts.first)),
                           say.figure(grouped(amounts.second))}});
  if (!lines.rows.empty()) document.emplace_back(lines);
  return document;
}

Json review_json(const Review& review) {
  const Variance& variance = review.variance;
  Json actuals = {{"option", review.chosen}};
  actuals.update(figures_json(variance.all));
  actuals.update({{"is_estimate", variance.is_estimate},
                  {"months_of_overrun", variance.overrun().size()},
                  {"months", Json::array()},
                  {"difference",
                   {{"volume", or_null(variance.volume)},
                    {"price", or_null(variance.price)},
                    {"exchange_rate", or_null(variance.exchange)},
                    {"allowance", variance.allowance},
                    {"unexplained", variance.unexplained}}}});
  for (const Variance::Month& month : variance.months) {
    actuals["months"].push_back(
        {{"month", month.index + 1}, {"share", month.share}, {"volume", or_null(month.volume)}});
    actuals["months"].back().update(figures_json(month));
  }
  actuals["groups"] = map_each(variance.groups, [](const Variance::Group& group) {
    return Json{{"supplier", group.supplier}, {"stream", group.stream},          {"spent", group.spent},
                {"base", group.foreseen},     {"volume", or_null(group.volume)}, {"price", or_null(group.price)}};
  });
  const auto runs_out = review.runs_out();
  actuals.update(
      {{"approved", review.sum_approved}, {"runs_out", runs_out ? Json(runs_out->iso().substr(0, 7)) : Json()}});
  Json today;
  if (const auto& found = review.from_today) {
    today = {{"advice", std::array{"stay", "step", "switch", "ask"}.at(static_cast<std::size_t>(review.advice()))},
             {"due_step", nullptr},
             {"option", review.advice() == Review::Advice::switch_over ? found->switches.front().name : review.chosen},
             {"months_elapsed", found->elapsed},
             {"worth", found->worth},
             {"owed", found->owed},
             {"costs", {{review.chosen, found->stay.cost}}}};
    if (const auto& due = review.due_step)
      today["due_step"] = {
          {"step", due->step + 1}, {"month", due->month.iso().substr(0, 7)}, {"delay_per_month", due->delay_per_month}};
    for (const FromToday::Choice& one : found->switches) today["costs"][one.name] = one.cost;
  }
  return {{"actuals", actuals}, {"from_today", today}};
}

}  // namespace tco
