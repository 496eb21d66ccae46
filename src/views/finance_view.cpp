#include "views/finance_view.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/returns.hpp"
#include "core/calendar.hpp"
#include "core/number.hpp"
#include "document/rounding.hpp"

namespace tco {

Table returns_table(const Result& result, const Language& say) {
  constexpr std::size_t kMostPairs = 10;
  auto pairs = result.investments();
  const auto& ranking = result.summary.ranking;
  for (std::size_t place = ranking.size(); place-- > 1;) {
    const std::pair with_best(ranking.front(), ranking[place]);
    std::erase(pairs, with_best);
    pairs.insert(pairs.begin(), with_best);
  }
  pairs.resize(std::min(pairs.size(), kMostPairs));
  Table table{{{say("Option"), Table::Align::left},
               {say("Against"), Table::Align::left},
               {say("Net savings")},
               {say("A year")},
               {say("Rate of return"), Table::Align::left}}};
  for (const auto& [a, b] : pairs) {
    const OptionSummary& own = result.summary.options[a];
    const double savings = result.summary.options[b].mean - own.mean;
    const double width =
        2 * kZ95 * own.against[b].gap_standard_error * std::sqrt(static_cast<double>(result.summary.trials));
    const auto irr = RateOfReturn::of(result.base_of(a), result.base_of(b));
    table.rows.push_back(
        {{result.name(a), result.name(b), say.figure(rounded(savings, width)),
          say.figure(rounded(result.base.per_year(savings), result.base.per_year(width))),
          irr.lack ? say("none: {}", say.translate(irr.why_none()))
                   : say.figure((irr.rate() > 10 ? "> 1,000" : grouped(100 * *irr.rate(), 1)) + " %/year")}});
  }
  return table;
}

Paragraph downtime_of(const Result& result, std::size_t i, const Language& say) {
  const double lost = result.base_of(i).availability_lost();
  return {say("Failures keep a machine of {} down {} of the time, or {} h a year. {}", result.name(i),
              say.figure(plain_number(100 * lost, 2) + " %"), say.figure(plain_number(lost * kHoursPerYear, 2)),
              result.option(i).on_prem()->failures->downtime_cost ? say("Its total counts their cost.")
                                                                  : say("Those hours have no price here."))};
}

}  // namespace tco
