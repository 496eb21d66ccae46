#include "core/ranges.hpp"
#include "core/text.hpp"
#include "document/rounding.hpp"
#include "messages/views.hpp"
#include "views/report/chapters.hpp"

namespace tco {

Document cash_part(const Outlook& outlook, const BuyerWords& words) {
  const Language& say = words.say;
  const Findings& findings = words.findings;
  LineChart chart{.x_name = say.word("months")};
  if (outlook.months.size() <= findings.terms.months) chart.x_to = static_cast<double>(findings.terms.months);
  for (const Outlook::Cash& cash : outlook.cash) {
    LineChart::Series series{.name = findings.name(cash.option),
                             .values = cash.p50,
                             .colour = words.colour(cash.option),
                             .is_dashed = cash.option == findings.status_quo};
    // More bands would hide each other.
    if (cash.option == findings.verdict.best || cash.option == findings.verdict.rival)
      std::tie(series.low, series.high) = std::tie(cash.p5, cash.p95);
    chart.series.push_back(std::move(series));
  }
  std::string note = say(msg::what_each_has_cost, findings.terms.currency);
  if (findings.terms.is_after_tax) note += " " + say(msg::tax_lowers_it_each_year);
  if (findings.is_uncertain) note += " " + say(msg::line_is_middle_future);
  for (const Outlook::Payback& pair : outlook.paybacks) {
    const BreakEven& months = findings.pairs[pair.option][pair.against][BreakEvenKind::for_good];
    const auto month = months.p50;
    const bool is_between_losers = pair.option != findings.verdict.best && pair.against != findings.verdict.best &&
                                   pair.against != findings.status_quo;
    if (month.value_or(0) == 0 || chart.mark || is_between_losers) continue;
    chart.mark = {*month, say(msg::break_even)};
    note += " " + say(msg::in_half_of_futures, findings.name(pair.option), findings.name(pair.against),
                      say(msg::text_months, median_text(months)));
  }
  return {chart, Paragraph{note}};
}

Document payback_chances(const Outlook& outlook, const BuyerWords& words) {
  LineChart chart{.x_name = words.say.word("months"), .is_share = true};
  for (const Outlook::Payback& pair : outlook.paybacks) {
    if (pair.option == outlook.paybacks.front().option)
      chart.series.push_back({words.say(msg::text_against_phrase, words.findings.name(pair.against)),
                              pair.chance_by_month,
                              {},
                              {},
                              words.colour(pair.against)});
  }
  if (chart.series.empty()) return {};
  return {Heading{words.say(msg::chance_that_has_paid, words.findings.name(outlook.paybacks.front().option))}, chart};
}

}  // namespace tco
