#include <cmath>
#include <utility>

#include "core/ranges.hpp"
#include "views/decision/chapters.hpp"
#include "views/decision/wording.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

/// Up to six of a list's places, evenly spaced, with the last.
std::vector<std::size_t> table_places(std::size_t last) {
  const std::size_t step = last > 18 ? (last + 59) / 60 * 12 : (last + 5) / 6;
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < last; at += step) places.push_back(at);
  places.push_back(last);
  return places;
}

Document cash_over_time(const ReportData& data, const Language& say) {
  constexpr std::size_t kMostBands = 3;
  const Findings& findings = data.findings;
  const Outlook& outlook = *data.outlook;
  LineChart chart{.x_name = say.word("months")};
  if (outlook.months.size() <= findings.terms.months) chart.x_to = static_cast<double>(findings.terms.months);
  const auto places = table_places(outlook.months.size() - 1);
  Table table{{{say("Median by month"), kLeft}}};
  for (const std::size_t at : places) table.columns.push_back({std::to_string(outlook.months[at])});
  table.columns.push_back({say("90 % range at the end")});
  for (const Outlook::Option& option : outlook.options) {
    LineChart::Series& series =
        chart.series.emplace_back(LineChart::Series{findings.name(option.index), option.cash_p50});
    if (chart.series.size() <= kMostBands)
      std::tie(series.low, series.high) = std::tie(option.cash_p5, option.cash_p95);
    auto& cells = table.rows.emplace_back(Table::Row{{series.name}}).cells;
    for (const std::size_t at : places)
      cells.push_back(say.figure(rounded(option.cash_p50[at], option.cash_p95[at] - option.cash_p5[at])));
    cells.push_back(say.figure(rounded_range(option.cash_p5.back(), option.cash_p95.back())));
  }
  std::string note =
      findings.is_uncertain
          ? say("Lines are medians, and bands hold 90 % of futures, for the three cheapest options at most.") + " "
          : "";
  note += say("A total also counts what the machines are worth at the end, and what is still owed.");
  for (const Outlook::Payback& pair : outlook.paybacks) {
    const BreakEven& months = findings.pairs[pair.option][pair.against][BreakEvenKind::first];
    if (!months.p50 || chart.mark) continue;
    chart.mark = {*months.p50, say("Break-even")};
    note += " " + say("The mark is where {} breaks even against {}: month {}.", findings.name(pair.option),
                      findings.name(pair.against), say.figure(median_text(months)));
  }
  return {Heading{say("Cash spent so far, in {} at present value", findings.terms.currency)}, chart, table,
          Paragraph{note}};
}

Document chance_of_payback(const ReportData& data, const Language& say) {
  const Findings& findings = data.findings;
  if (data.outlook->paybacks.empty()) return {};
  LineChart chart{.x_name = say.word("months"), .is_share = true};
  auto places = table_places(findings.terms.months);
  places.erase(places.begin());
  Table table{{{say("By month"), kLeft}}};
  for (const std::size_t month : places) table.columns.push_back({std::to_string(month)});
  table.columns.push_back({say("Median month")});
  table.columns.push_back({say("For good")});
  table.columns.push_back({say("If sold")});
  bool ever_comes = false;
  for (const Outlook::Payback& pair : data.outlook->paybacks) {
    chart.series.push_back(
        {say("{} against {}", findings.name(pair.option), findings.name(pair.against)), pair.chance_by_month});
    ever_comes = ever_comes || pair.chance_by_month.back() >= 0.005;
    auto& cells = table.rows.emplace_back(Table::Row{{chart.series.back().name}}).cells;
    for (const std::size_t month : places) cells.push_back(percent(pair.chance_by_month[month]));
    const Comparison& both = findings.pairs[pair.option][pair.against];
    for (const BreakEvenKind kind : {BreakEvenKind::first, BreakEvenKind::for_good, BreakEvenKind::if_sold})
      cells.push_back(say.figure(median_text(both[kind])));
  }
  Document document = {Heading{say("The chance of having broken even")}};
  if (ever_comes && findings.is_uncertain) document.emplace_back(chart);
  append(document,
         {table,
          Paragraph{say("An option breaks even when its running savings have repaid what it cost more up front. “If "
                        "sold” also counts what its machines would fetch. “Never” means not within the horizon.")}});
  return document;
}

Document spread_of_totals(const ReportData& data, const Language& say) {
  constexpr std::size_t kSteps = 240;
  const Findings& findings = data.findings;
  if (!findings.is_uncertain) return {};
  Bounds span{kNever, -kNever};
  for (const Outlook::Option& option : data.outlook->options)
    span = {std::min(span.low, option.totals.front()), std::max(span.high, option.totals.back())};
  const double margin = std::max(1e-6, span.high - span.low) / 30;
  LineChart chart{
      .x_name = findings.terms.currency, .x_from = span.low - margin, .x_to = span.high + margin, .is_share = true};
  Table table{{{say("Total not exceeded in"), kLeft}, {"5 %"}, {"20 %"}, {"50 %"}, {"80 %"}, {"95 %"}}};
  for (const Outlook::Option& option : data.outlook->options) {
    const auto& totals = option.totals;
    auto& shares = chart.series.emplace_back(LineChart::Series{findings.name(option.index), {}}).values;
    for (std::size_t step = 0; step <= kSteps; ++step) {
      const double x = std::lerp(chart.x_from, *chart.x_to, static_cast<double>(step) / kSteps);
      const auto above = std::upper_bound(totals.begin(), totals.end(), x);
      shares.push_back(above == totals.begin() ? 0
                       : above == totals.end()
                           ? 1
                           : (static_cast<double>(above - totals.begin()) + (x - above[-1]) / (*above - above[-1])) /
                                 100);
    }
    auto& cells = table.rows.emplace_back(Table::Row{{findings.name(option.index)}}).cells;
    for (const std::size_t rank : {5U, 20U, 50U, 80U, 95U})
      cells.push_back(say.figure(rounded(totals[rank - 1], findings.options[option.index].spread())));
  }
  return {Heading{say("The chance that the total stays under an amount")}, chart, table};
}

Document cost_by_line(const ReportData& data, const Language& say) {
  const Findings& findings = data.findings;
  Table table{{{say("Line"), kLeft}, {findings.terms.currency}}};
  double largest = 1e-9;
  for (const Outlook::Option& option : data.outlook->options) {
    for (const CostLine& line : findings.options[option.index].base.lines)
      largest = std::max(largest, std::abs(line.present_value));
  }
  for (const Outlook::Option& option : data.outlook->options) {
    table.rows.push_back(
        {{findings.name(option.index) + ": " + say.figure(grouped(findings.options[option.index].base.total()))},
         Table::Style::subheading});
    for (const CostLine& line : lines_by_size(findings.options[option.index].base))
      table.rows.push_back(
          {{line_name(findings.options[option.index], line.name, say), say.figure(grouped(line.present_value))},
           Table::Style::plain,
           line.present_value / largest});
  }
  return {Heading{say("Where the money goes, with every input at its median")}, table};
}

Document what_drives_it(const ReportData& data, const Language& say) {
  const Sensitivity& found = *data.sensitivity;
  if (found.effects.empty() || found.effects.front().swing() == 0) return {};
  Tornado tornado = tornado_of(found, 8);
  Table table{
      {{say("Input"), kLeft}, {say("Low to high")}, {say("At low")}, {say("At high")}, {say("Share of variance")}}};
  for (std::size_t i = 0; i < tornado.bars.size(); ++i) {
    Tornado::Bar& bar = tornado.bars[i];
    bar.name = factor_name(found.effects[i].factor, say);
    const std::string range =
        bar.low_input.empty() ? "-" : say.figure(std::exchange(bar.low_input, "") + " to " + bar.high_input);
    const double width = found.effects.front().swing();
    table.rows.push_back({{bar.name, range, say.figure(rounded(bar.at_low, width)),
                           say.figure(rounded(bar.at_high, width)), percent(found.effects[i].indices.total)}});
  }
  return {Heading{found.runner_up ? say("What drives the saving of {} against {}, in {}", *found.best, *found.runner_up,
                                        found.terms.currency)
                                  : say("What drives the total, in {}", found.terms.currency)},
          tornado, table,
          Paragraph{say("Each input goes from its 10th to its 90th percentile while the others stay put. A moving "
                        "price is shown by its average over the horizon.")}};
}

Document where_each_wins(const ReportData& data, const Language& say) {
  if (!data.flips) return {};
  Document document = {Heading{say("Where each option wins")}};
  if (data.map) {
    DecisionMap map = map_of(*data.map);
    map.here = data.place_on_map;
    for (std::size_t i = 0; i < 2; ++i) {
      DecisionMap::Side& side = i == 0 ? map.across : map.up;
      const Axis& axis = data.map->axes[i];
      side.name =
          input_name(axis.knob.path(), say) + (axis.shared_unit().empty() ? "" : ", " + say.figure(axis.shared_unit()));
      for (std::string& label : side.labels) label = say.figure(label);
    }
    // The same order as in every other chart, so that each option keeps its colour.
    auto names = map_each(data.findings.ranking, [&](const std::size_t i) { return data.findings.name(i); });
    for (DecisionMap::Cell& cell : map.cells) {
      if (!cell.winner) continue;
      const std::string& name = map.options[*cell.winner];
      cell.winner = add_once(names, name);
    }
    map.options = names;
    document.emplace_back(std::move(map));
  } else {
    document.emplace_back(Paragraph{say("The scenario has no two inputs that can be mapped.")});
  }
  Table table{{{say("Input"), kLeft}, {say("Now")}, {say("Flips at")}, {say("To"), kLeft}}};
  for (const Search& search : data.flips->searches) {
    if (search.crossings.empty() || table.rows.size() == 10) break;
    const Crossing& crossing = search.crossings.front();
    table.rows.push_back({{input_name(search.knob.path(), say), say.figure(with_unit(search.current(), search.unit, 3)),
                           say.figure(value_text(search, crossing)),
                           data.flips->flips_to(search, crossing).value_or(say("no option"))}});
  }
  if (!table.rows.empty()) document.emplace_back(table);
  return document;
}

}  // namespace

Document charts_chapter(const ReportData& data, const Language& say) {
  Document document;
  for (const auto figure :
       {cash_over_time, chance_of_payback, spread_of_totals, cost_by_line, what_drives_it, where_each_wins})
    append(document, figure(data, say));
  return document;
}

}  // namespace tco
