#include <fmt/format.h>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "document/text/text_chart.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

constexpr std::size_t kMostBreakEvens = 8;

Table options_table(const Findings& findings) {
  const bool has_tokens = findings.level.discounted_tokens > 0;
  Table table{{{"Option", kLeft},
               {"Expected total"},
               {"90 % range"},
               {"Per month"},
               {"Per Mtok"},
               {"Chance cheapest"},
               {"Machines"},
               {"Busy"}}};
  for (const std::size_t i : findings.ranking) {
    const OptionFindings& option = findings.options[i];
    const double width = option.spread();
    const auto utilization = option.base.utilization();
    const auto per_mtok = [&](double total) { return findings.level.per_million_tokens(total).value_or(0); };
    table.rows.push_back(
        {{findings.name(i), rounded(option.mean, width), rounded_range(option.p5, option.p95),
          rounded(findings.level.per_month(option.mean), findings.level.per_month(width)),
          has_tokens ? rounded(per_mtok(option.mean), per_mtok(width)) : "-", percent(option.probability_cheapest),
          machines_text(option.base), utilization ? percent(*utilization) : "-"}});
  }
  if (!findings.verdict.is_too_close) table.rows.front().style = Table::Style::highlight;
  return table;
}

void add_break_evens(Document& document, const Findings& findings) {
  if (findings.ranking.size() < 2) return;
  auto pairs = findings.investments;
  if (pairs.empty()) {
    document.emplace_back(Paragraph{"No option starts behind another or catches one up, so none has to break even."});
    return;
  }
  // Pairs that never break even say little, unless they are the best of their kinds.
  std::stable_partition(pairs.begin(), pairs.end(), [&](const auto& pair) {
    const auto& best = findings.verdict.best_of_kind;
    return (contains(best, pair.first) && contains(best, pair.second)) ||
           findings.pairs[pair.first][pair.second][BreakEvenKind::first].p5;
  });
  Table table{{{"Option", kLeft},
               {"Against", kLeft},
               {"Median"},
               {"90 % range"},
               {"Chance of never"},
               {"For good"},
               {"If sold"}}};
  for (std::size_t i = 0; i < std::min(pairs.size(), kMostBreakEvens); ++i) {
    const auto [a, b] = pairs[i];
    const Comparison& pair = findings.pairs[a][b];
    const BreakEven& first = pair[BreakEvenKind::first];
    table.rows.push_back(
        {{findings.name(a), findings.name(b), median_text(first), range_text(first), percent(1 - first.probability),
          median_text(pair[BreakEvenKind::for_good]), median_text(pair[BreakEvenKind::if_sold])}});
  }
  append(document,
         {Heading{fmt::format("Months to break even (\"never\" is not within {})", findings.terms.months)}, table});
  if (pairs.size() > kMostBreakEvens) {
    document.emplace_back(
        Paragraph{fmt::format("--format json has {}.", counted(pairs.size() - kMostBreakEvens, "more pair"))});
  }
}

void add_mixes(Document& document, const Findings& findings) {
  Bullets plans;
  for (const std::size_t i : findings.ranking) {
    const OptionFindings& option = findings.options[i];
    if (!option.members.empty()) plans.items.push_back(option.name + ": " + plan_in_words(option, Language::english()));
  }
  if (!plans.items.empty()) append(document, {Heading{"The mixes"}, plans});
}

void add_chart(Document& document, const Findings& findings) {
  const auto& ranking = findings.ranking;
  LineChart chart{"months"};
  for (std::size_t i = 0; i < std::min(ranking.size(), kMostChartSeries); ++i)
    chart.series.push_back({findings.name(ranking[i]), findings.options[ranking[i]].base.cash});
  append(document, {Heading{fmt::format(
                        "Cash spent so far, before any final sale (base case{})",
                        ranking.size() > kMostChartSeries ? fmt::format(", the {} cheapest", kMostChartSeries) : "")},
                    chart});
}

void add_money_by_line(Document& document, const Findings& findings) {
  Table table{{{"", kLeft}, {""}, {"", kLeft}}};
  for (const std::size_t i : findings.ranking) {
    const OptionFindings& option = findings.options[i];
    const auto parts = map_each(lines_by_size(option.base), [&](const CostLine& line) {
      return line.name + (line.name == line::kOverflow && option.makeup.sends_only_jobs() ? "\u00A0(jobs)" : "") +
             "\u00A0" + rounded(line.present_value, option.spread());
    });
    table.rows.push_back({{findings.name(i), rounded(option.base.total(), option.spread()), join(parts, "; ")}});
  }
  append(document, {Heading{"Where the money goes (base case: every input at its median)"}, table});
}

/// The best option against each other, and the pairs in which one costs more up front.
Table returns_table(const Findings& findings) {
  constexpr std::size_t kMostPairs = 10;
  std::vector<std::pair<std::size_t, std::size_t>> pairs;
  for (std::size_t place = 1; place < findings.ranking.size(); ++place)
    pairs.emplace_back(findings.ranking.front(), findings.ranking[place]);
  for (const auto& pair : findings.investments) add_once(pairs, pair);
  pairs.resize(std::min(pairs.size(), kMostPairs));
  Table table{{{"Option", kLeft}, {"Against", kLeft}, {"Net savings"}, {"A year"}, {"Rate of return", kLeft}}};
  for (const auto& [a, b] : pairs) {
    const PairFindings& pair = findings.pairs[a][b];
    const auto rate = pair.rate_of_return.rate();
    table.rows.push_back({{findings.name(a), findings.name(b), rounded(pair.saving, pair.saving_spread),
                           rounded(findings.level.per_year(pair.saving), findings.level.per_year(pair.saving_spread)),
                           rate ? (*rate > 10 ? "> 1,000" : grouped(100 * *rate, 1)) + " %/year"
                                : "none: " + pair.rate_of_return.why_none().english()}});
  }
  return table;
}

void add_footprints(Document& document, const Findings& findings) {
  Table table{{{"Option", kLeft}, {"kWh"}, {"kg CO₂e"}}};
  for (const std::size_t i : findings.ranking) {
    const Footprint& footprint = findings.options[i].footprint;
    const auto text = [&](const std::optional<double>& number) {
      return !number ? "not known" : (footprint.is_partial ? "at least " : "") + about(*number, 3);
    };
    table.rows.push_back({{findings.name(i), text(footprint.energy_kwh), text(footprint.carbon_kg)}});
  }
  if (std::ranges::any_of(findings.options,
                          [](const OptionFindings& option) { return option.footprint.carbon_kg.has_value(); }))
    append(document, {Heading{"Energy and carbon (base case)"}, table});
}

void add_finance(Document& document, const Findings& findings) {
  if (findings.has_finance && findings.ranking.size() > 1)
    append(document, {Heading{"Savings and returns"}, returns_table(findings)});
  for (const std::size_t i : findings.ranking) {
    if (findings.options[i].has_downtime) document.emplace_back(downtime_of(findings.options[i], Language::english()));
  }
}

void add_not_counted(Document& document, const Findings& findings) {
  Table table{{{"", kLeft}, {"", kLeft}}};
  for (const std::size_t i : findings.ranking) {
    const auto& missing = findings.options[i].not_counted;
    if (!missing.empty()) table.rows.push_back({{findings.name(i), join(missing, ", ")}});
  }
  if (table.rows.empty()) return;
  append(document, {Heading{"Not counted, so taken as zero"}, table});
}

}  // namespace

Document run_view(const Findings& findings, const std::vector<Flip>& flips) {
  Document document = answer_in_full(findings, flips);
  const bool has_options = !findings.ranking.empty();
  if (has_options) append(document, {Heading{"Every option"}, options_table(findings)});
  append(document, ruled_out(findings));
  if (!has_options) return document;
  add_mixes(document, findings);
  add_break_evens(document, findings);
  add_chart(document, findings);
  add_money_by_line(document, findings);
  add_finance(document, findings);
  add_footprints(document, findings);
  append(document, sizing_view(findings));
  add_not_counted(document, findings);
  return document;
}

}  // namespace tco
