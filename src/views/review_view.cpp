#include <fmt/format.h>

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "document/rounding.hpp"
#include "views/json.hpp"
#include "views/views.hpp"

namespace tco {
namespace {

std::string whole_money(double amount, const Terms& terms) {
  return grouped(amount) + std::string(kNoBreak) + terms.currency;
}

std::string band_text(const Bounds& band) {
  return std::round(band.low) == std::round(band.high) ? "-" : grouped(band.low) + "–" + grouped(band.high);
}

Paragraph spending_verdict(const Review& review, const Terms& terms) {
  const Variance& variance = review.variance;
  const Variance::Figures& all = variance.all;
  const std::string within =
      variance.overrun().empty()
          ? "as foreseen"
          : fmt::format("as foreseen in all, but more in each of the last {} months", variance.overrun().size());
  const std::string place = !all.is_outside_band()     ? within
                            : all.spent > all.forecast ? "more than was foreseen"
                                                       : "less than was foreseen";
  std::string detail = fmt::format("The forecast for {} was {}", counted(variance.months.size(), "month"),
                                   whole_money(all.forecast, terms));
  detail += band_text(all.band) == "-" ? ", with no range."
                                       : fmt::format(", and 90 % of futures lay in {}.", band_text(all.band));
  if (variance.is_estimate) detail += " A log holds no payments, so its usage is priced at the record's prices.";
  if (!variance.counts_staff) detail += " Staff time and tax are not invoices, and are left out.";
  return {detail, fmt::format("{} has cost {}, {}.", review.chosen, whole_money(all.spent, terms), place)};
}

Document stay_or_switch(const Review& review, const Terms& terms) {
  if (!review.from_today)
    return {Paragraph{"The decision's period is over, so there is nothing to stay with; make a new one."}};
  const FromToday& found = *review.from_today;
  if (found.switches.empty())
    return {Paragraph{"No other option can do the work.", fmt::format("Stay with {}.", review.chosen)}};
  const FromToday::Choice& other = found.switches.front();
  const double gap = std::abs(found.stay.cost - other.cost);
  const std::string lead =
      found.should_switch() ? fmt::format("Switch to {}: from today it costs about {} {} less.", other.name,
                                          about(gap, 2), terms.currency)
      : other.cost < found.stay.cost
          ? fmt::format("Stay with {}: a switch to {} would gain too little, or too seldom.", review.chosen, other.name)
          : fmt::format("Stay with {}: from today {} costs about {} {} more.", review.chosen, other.name, about(gap, 2),
                        terms.currency);
  std::string detail =
      fmt::format("That is over the {} that are left, without what has been paid, and less what any machines fetch.",
                  counted(terms.months - found.elapsed, "month"));
  if (found.worth > 0)
    detail += fmt::format(" A switch sells the machines for {}; `--worth` gives your own figure.",
                          whole_money(found.worth, terms));
  if (found.owed > 0) detail += fmt::format(" A switch pays the {} still owed.", whole_money(found.owed, terms));
  detail += found.demand ? fmt::format(" Demand goes on from {} of the forecast.", grouped(100 * *found.demand) + " %")
                         : " The actuals show no usage, so demand is taken as it was foreseen.";
  if (found.prices && std::abs(*found.prices - 1) > 0.005)
    detail += fmt::format(" Its prices go on from {} % of those foreseen.", grouped(100 * *found.prices));
  if (const auto overrun = review.variance.overrun(); !overrun.empty() && !found.prices) {
    const double excess = overrun.back().spent - overrun.back().forecast;
    detail += fmt::format(
        " The last month cost {} more than was foreseen. Unless demand explains that, these figures leave it out, and "
        "it would come to {} more if it went on.",
        whole_money(excess, terms), whole_money(excess * static_cast<double>(terms.months - found.elapsed), terms));
  }

  Table table{{{"From today", kLeft}, {"Expected cost"}, {"Against staying"}, {"Chance cheaper"}},
              {{{"Stay with " + review.chosen, grouped(found.stay.cost), "", ""}}}};
  for (std::size_t i = 0; i < std::min<std::size_t>(found.switches.size(), 5); ++i) {
    const FromToday::Choice& one = found.switches[i];
    table.rows.push_back({{"Switch to " + one.name, grouped(one.cost), with_sign(grouped(one.cost - found.stay.cost)),
                           percent(one.chance_cheaper)}});
  }
  table.rows[found.should_switch() ? 1 : 0].style = Table::Style::highlight;
  return {Paragraph{detail, lead}, table};
}

Table causes(const Variance& variance) {
  Table table{{{"The difference comes from", kLeft}, {""}}};
  for (const auto& [name, part] :
       {std::pair("volume", variance.volume), {"prices", variance.price}, {"the exchange rate", variance.exchange}}) {
    if (part) table.rows.push_back({{name, with_sign(grouped(*part))}});
  }
  if (std::abs(variance.allowance) >= 0.5)
    table.rows.push_back({{"what the forecast allowed for other futures", with_sign(grouped(variance.allowance))}});
  if (std::abs(variance.unexplained) >= 0.5)
    table.rows.push_back(
        {{"volume or prices, which a column of usage would tell apart", with_sign(grouped(variance.unexplained))}});
  table.rows.push_back(
      {{"in all", with_sign(grouped(variance.all.spent - variance.all.forecast))}, Table::Style::highlight});
  return table;
}

Document by_month(const Variance& variance, const Terms& terms) {
  Table table{{{"Month", kLeft}, {"Spent"}, {"Forecast"}, {"90 % band"}, {"Volume"}, {"", kLeft}}};
  LineChart chart{"months", {{"spent", {0}}, {"forecast", {0}, {0}, {0}, 6, true}}};
  for (const Variance::Month& month : variance.months) {
    table.rows.push_back({{calendar_month(terms.as_of, month.index).iso().substr(0, 7) +
                               (month.share < 1 ? fmt::format(" ({})", percent(month.share)) : ""),
                           grouped(month.spent), grouped(month.forecast), band_text(month.band),
                           month.volume ? grouped(100 * *month.volume) + " %" : "-",
                           !month.is_outside_band()       ? ""
                           : month.spent > month.forecast ? "above"
                                                          : "below"}});
    const auto add = [](std::vector<double>& sums, double amount) { sums.push_back(sums.back() + amount); };
    add(chart.series[0].values, month.spent);
    add(chart.series[1].values, month.forecast);
    add(chart.series[1].low, month.band.low);
    add(chart.series[1].high, month.band.high);
  }
  Document document = {Heading{"By month, in " + terms.currency}, table};
  if (variance.months.size() > 2 && variance.months.back().index + 1 == variance.months.size())
    append(document, {Heading{"Spent so far"}, chart});
  return document;
}

Json figures_json(const Variance::Figures& figures) {
  return {{"spent", figures.spent},
          {"forecast", figures.forecast},
          {"band", {figures.band.low, figures.band.high}},
          {"outside_band", figures.is_outside_band()}};
}

}  // namespace

Document review_view(const Review& review, const Terms& terms) {
  const Variance& variance = review.variance;
  Document document = {spending_verdict(review, terms)};
  append(document, stay_or_switch(review, terms));
  document.emplace_back(causes(variance));
  append(document, by_month(variance, terms));
  Table lines{{{"Line", kLeft}, {"Spent"}, {"Base case"}}};
  for (const auto& [name, amounts] : variance.lines)
    lines.rows.push_back({{name.empty() ? "without a line" : name, grouped(amounts.first), grouped(amounts.second)}});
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
  Json today;
  if (const auto& found = review.from_today) {
    today = {{"advice", found->should_switch() ? "switch" : "stay"},
             {"option", found->should_switch() ? found->switches.front().name : review.chosen},
             {"months_elapsed", found->elapsed},
             {"worth", found->worth},
             {"owed", found->owed},
             {"costs", {{review.chosen, found->stay.cost}}}};
    for (const FromToday::Choice& one : found->switches) today["costs"][one.name] = one.cost;
  }
  return {{"actuals", actuals}, {"from_today", today}};
}

}  // namespace tco
