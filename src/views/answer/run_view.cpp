
#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "core/text.hpp"
#include "document/text/text_chart.hpp"
#include "messages/views.hpp"
#include "views/answer/quality_words.hpp"
#include "views/report/chapters.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

constexpr std::size_t kMostBreakEvens = 8;

Table options_table(const Findings& findings, const Language& say) {
  const bool has_tokens = findings.level.discounted_tokens > 0;
  Table table{{{say(msg::label_option), kLeft},
               {say(msg::expected_total)},
               {say(msg::word_90_range)},
               {say(msg::per_month)},
               {say(msg::per_mtok)},
               {say(msg::chance_cheapest)},
               {say(msg::label_machines)},
               {say(msg::label_busy)}}};
  for (const std::size_t i : findings.ranking) {
    const OptionFindings& option = findings.options[i];
    const double width = option.spread();
    const auto utilization = option.base.utilization();
    const auto per_mtok = [&](double total) { return findings.level.per_million_tokens(total).value_or(0); };
    table.rows.push_back(
        {{findings.name(i), say.figure(rounded(option.mean, width)), say.figure(rounded_range(option.p5, option.p95)),
          say.figure(rounded(findings.level.per_month(option.mean), findings.level.per_month(width))),
          has_tokens ? say.figure(rounded(per_mtok(option.mean), per_mtok(width))) : "-", chance_cheapest_text(option),
          say.figure(machines_text(option.base)), utilization ? percent(*utilization) : "-"}});
  }
  if (!findings.verdict.is_too_close()) table.rows.front().style = Table::Style::highlight;
  return table;
}

void add_break_evens(Document& document, const Findings& findings, const Language& say) {
  if (findings.ranking.size() < 2) return;
  auto pairs = findings.investments;
  if (pairs.empty()) {
    document.emplace_back(Paragraph{say(msg::no_option_starts_behind_another)});
    return;
  }
  // Pairs that never break even say little, unless they are the best of their kinds.
  move_to_front(pairs, [&](const auto& pair) {
    const auto& best = findings.verdict.best_of_kind;
    return (contains(best, pair.first) && contains(best, pair.second)) ||
           findings.pairs[pair.first][pair.second][BreakEvenKind::first].p5;
  });
  Table table{{{say(msg::label_option), kLeft},
               {say(msg::label_against), kLeft},
               {say(msg::label_median)},
               {say(msg::word_90_range)},
               {say(msg::chance_of_never)},
               {say(msg::for_good)},
               {say(msg::if_sold)}}};
  for (std::size_t i = 0; i < std::min(pairs.size(), kMostBreakEvens); ++i) {
    const auto [a, b] = pairs[i];
    const Comparison& pair = findings.pairs[a][b];
    const BreakEven& first = pair[BreakEvenKind::first];
    table.rows.push_back(
        {{findings.name(a), findings.name(b), say.figure(median_text(first)), say.figure(range_text(first)),
          percent(1 - first.probability), say.figure(median_text(pair[BreakEvenKind::for_good])),
          say.figure(median_text(pair[BreakEvenKind::if_sold]))}});
  }
  append(document, {Heading{say(msg::months_to_break_even_never, findings.terms.months)}, table});
  if (pairs.size() > kMostBreakEvens) {
    document.emplace_back(
        Paragraph{say(msg::format_json_has, say.figure(counted(pairs.size() - kMostBreakEvens, "more pair")))});
  }
}

void add_notes_on_others(Document& document, const Findings& findings, const Language& say) {
  auto notes = notes_in_words(findings, findings.ranking, NoteKind::all, say);
  const auto above = notes_in_words(findings, findings.shown(), NoteKind::all, say);
  std::erase_if(notes, [&](const std::string& note) { return contains(above, note); });
  if (!notes.empty()) document.emplace_back(Bullets{notes});
}

void add_mixes(Document& document, const Findings& findings, const Language& say) {
  Bullets plans;
  for (const std::size_t i : findings.ranking) {
    const OptionFindings& option = findings.options[i];
    if (!option.members.empty()) plans.items.push_back(option.name + ": " + plan_in_words(option, say));
  }
  if (!plans.items.empty()) append(document, {Heading{say(msg::label_mixes)}, plans});
}

void add_chart(Document& document, const Findings& findings, const Language& say) {
  const auto& ranking = findings.ranking;
  LineChart chart{say.word("months")};
  for (std::size_t i = 0; i < std::min(ranking.size(), kMostChartSeries); ++i)
    chart.series.push_back({findings.name(ranking[i]), findings.options[ranking[i]].base.cash});
  append(document, {Heading{say(msg::cash_spent_so_far_before,
                                ranking.size() > kMostChartSeries ? say(msg::text_cheapest, kMostChartSeries) : "")},
                    chart});
}

void add_money_by_line(Document& document, const Findings& findings, const Language& say) {
  Table table{{{"", kLeft}, {""}, {"", kLeft}}};
  for (const std::size_t i : findings.ranking) {
    const OptionFindings& option = findings.options[i];
    const auto parts = map_each(lines_by_size(option.base), [&](const CostLine& line) {
      return say.line(line.name) +
             (line.name == line::kOverflow && option.arrangement.sends_only_jobs() ? "\u00A0" + say(msg::word_jobs)
                                                                                   : "") +
             "\u00A0" + say.figure(rounded(line.present_value, option.spread()));
    });
    table.rows.push_back(
        {{findings.name(i), say.figure(rounded(option.base.total(), option.spread())), join(parts, "; ")}});
  }
  append(document, {Heading{say(msg::where_money_goes_base_case)}, table});
}

/// The best option against each other, and the pairs in which one costs more up front.
Table returns_table(const Findings& findings, const Language& say) {
  constexpr std::size_t kMostPairs = 10;
  std::vector<std::pair<std::size_t, std::size_t>> pairs;
  for (std::size_t place = 1; place < findings.ranking.size(); ++place)
    pairs.emplace_back(findings.ranking.front(), findings.ranking[place]);
  for (const auto& pair : findings.investments) add_once(pairs, pair);
  pairs.resize(std::min(pairs.size(), kMostPairs));
  Table table{{{say(msg::label_option), kLeft},
               {say(msg::label_against), kLeft},
               {say(msg::net_savings)},
               {say(msg::label_year)},
               {say(msg::rate_of_return), kLeft}}};
  for (const auto& [a, b] : pairs) {
    const PairFindings& pair = findings.pairs[a][b];
    const auto rate = pair.rate_of_return.rate();
    table.rows.push_back(
        {{findings.name(a), findings.name(b), say.figure(rounded(pair.saving, pair.saving_spread)),
          say.figure(rounded(findings.level.per_year(pair.saving), findings.level.per_year(pair.saving_spread))),
          rate ? say(msg::text_year, *rate > 10 ? "> 1,000" : say.figure(grouped(100 * *rate, 1)))
               : say(msg::text_none, say(pair.rate_of_return.why_none()))}});
  }
  return table;
}

void add_footprints(Document& document, const Findings& findings, const Language& say) {
  Table table{{{say(msg::label_option), kLeft}, {"kWh"}, {say(msg::kg_co_e)}}};
  for (const std::size_t i : findings.ranking) {
    const Footprint& footprint = findings.options[i].footprint;
    const auto text = [&](const std::optional<double>& number) {
      return !number ? say(msg::not_known)
                     : (footprint.is_partial ? say(msg::at_least_phrase) + " " : "") + say.figure(about(*number, 3));
    };
    table.rows.push_back({{findings.name(i), text(footprint.energy_kwh), text(footprint.carbon_kg)}});
  }
  if (std::ranges::any_of(findings.options,
                          [](const OptionFindings& option) { return option.footprint.carbon_kg.has_value(); }))
    append(document, {Heading{say(msg::energy_and_carbon_base_case)}, table});
}

void add_finance(Document& document, const Findings& findings, const Language& say) {
  if (findings.has_finance && findings.ranking.size() > 1)
    append(document, {Heading{say(msg::savings_and_returns)}, returns_table(findings, say)});
  for (const std::size_t i : findings.ranking) {
    if (findings.options[i].has_downtime) document.emplace_back(downtime_of(findings.options[i], say));
  }
}

void add_not_counted(Document& document, const Findings& findings, const Language& say) {
  Table table{{{"", kLeft}, {"", kLeft}}};
  for (const std::size_t i : findings.ranking) {
    const auto& missing = findings.options[i].not_counted;
    if (!missing.empty())
      table.rows.push_back(
          {{findings.name(i), join(map_each(missing, [&](const std::string& name) { return say.word(name); }), ", ")}});
  }
  if (table.rows.empty()) return;
  append(document, {Heading{say(msg::not_counted_so_taken)}, table});
}

}  // namespace

Document run_view(const Findings& found, const Language& say) {
  const Findings findings = found.with_titles();
  Document document = answer_in_full(findings, say);
  const bool has_options = !findings.ranking.empty();
  if (has_options) append(document, {Heading{say(msg::every_option)}, options_table(findings, say)});
  std::vector<std::string> names;
  for (const OptionFindings& option : found.options) {
    if (found.terms.titles.contains(option.name))
      names.push_back(fmt::format("`{}` ({})", option.name, found.title_of(option.name)));
  }
  if (!names.empty()) document.emplace_back(Paragraph{say(msg::names_in_the_file, join(names, ", "))});
  append(document, ruled_out(findings, say));
  if (!has_options) return document;
  add_notes_on_others(document, findings, say);
  append(document, cost_against_quality(findings, say));
  append(document, saving_part(BuyerWords(found, say, findings.options[*findings.verdict.best].mean)));
  add_mixes(document, findings, say);
  add_break_evens(document, findings, say);
  add_chart(document, findings, say);
  add_money_by_line(document, findings, say);
  add_finance(document, findings, say);
  add_footprints(document, findings, say);
  append(document, sizing_view(findings, say));
  add_not_counted(document, findings, say);
  return document;
}

}  // namespace tco
