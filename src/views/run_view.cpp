#include "views/run_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "document/rounding.hpp"
#include "document/text/text_chart.hpp"
#include "simulation/warnings.hpp"
#include "views/finance_view.hpp"
#include "views/sizing_view.hpp"
#include "views/verdict.hpp"

namespace tco {
namespace {

using Align = Table::Align;

constexpr std::size_t kMostBreakEvens = 8;

Table options_table(const Result& result) {
  const bool has_tokens = result.base.discounted_tokens > 0;
  Table table{{{"Option", Align::left},
               {"Expected total"},
               {"90 % range"},
               {"Per month"},
               {"Per Mtok"},
               {"Chance cheapest"},
               {"Machines"},
               {"Busy"}}};
  for (const std::size_t i : result.summary.ranking) {
    const OptionSummary& option = result.summary.options[i];
    const double width = option.p95 - option.p5;
    const auto utilization = result.base_of(i).utilization();
    const auto per_mtok = [&](double total) { return result.base.per_million_tokens(total).value_or(0); };
    table.rows.push_back(
        {{result.name(i), rounded(option.mean, width), rounded_range(option.p5, option.p95),
          rounded(result.base.per_month(option.mean), result.base.per_month(width)),
          has_tokens ? rounded(per_mtok(option.mean), per_mtok(width)) : "-", percent(option.probability_cheapest),
          machines_text(result.base_of(i)), utilization ? percent(*utilization) : "-"}});
  }
  if (!result.is_too_close_to_call()) table.rows.front().style = Table::Style::highlight;
  return table;
}

bool is_known(const BreakEven& months) { return months.p5 == months.p95; }

void add_break_evens(Document& document, const Result& result) {
  if (result.summary.ranking.size() < 2) return;
  const auto pairs = result.investments();
  if (pairs.empty()) {
    document.emplace_back(Paragraph{"No option costs more up front than another, so there is no break-even."});
    return;
  }
  Table table{{{"Option", Align::left},
               {"Against", Align::left},
               {"Median"},
               {"90 % range"},
               {"Chance of never"},
               {"For good"},
               {"If sold"}}};
  for (std::size_t i = 0; i < std::min(pairs.size(), kMostBreakEvens); ++i) {
    const auto [a, b] = pairs[i];
    const Comparison& pair = result.summary.options[a].against[b];
    const BreakEven& first = pair[BreakEvenKind::first];
    table.rows.push_back(
        {{result.name(a), result.name(b), median_text(first), range_text(first), percent(1 - first.probability),
          median_text(pair[BreakEvenKind::for_good]), median_text(pair[BreakEvenKind::if_sold])}});
  }
  document.emplace_back(
      Heading{fmt::format("Months to break even (\"never\" is not within {})", result.scenario().months)});
  document.emplace_back(std::move(table));
  if (pairs.size() > kMostBreakEvens) {
    document.emplace_back(
        Paragraph{fmt::format("--format json has {}.", counted(pairs.size() - kMostBreakEvens, "more pair"))});
  }
}

void add_chart(Document& document, const Result& result) {
  const auto& ranking = result.summary.ranking;
  LineChart chart{"months"};
  for (std::size_t i = 0; i < std::min(ranking.size(), kMostChartSeries); ++i) {
    chart.series.push_back({result.name(ranking[i]), result.base_of(ranking[i]).cash});
  }
  document.emplace_back(Heading{
      fmt::format("Cash spent so far, before any final sale (base case{})",
                  ranking.size() > kMostChartSeries ? fmt::format(", the {} cheapest", kMostChartSeries) : "")});
  document.emplace_back(std::move(chart));
}

void add_money_by_line(Document& document, const Result& result) {
  Table table{{{"", Align::left}, {""}, {"", Align::left}}};
  for (const std::size_t i : result.summary.ranking) {
    const OptionSummary& option = result.summary.options[i];
    auto lines = result.base_of(i).lines;
    std::stable_sort(lines.begin(), lines.end(),
                     [](const CostLine& a, const CostLine& b) { return a.present_value > b.present_value; });
    std::vector<std::string> parts;
    parts.reserve(lines.size());
    const bool sends_jobs_alone = result.option(i).jobs_on && !result.option(i).overflow;
    for (const CostLine& line : lines)
      parts.push_back(line.name + (line.name == line::kOverflow && sends_jobs_alone ? "\u00A0(jobs)" : "") + "\u00A0" +
                      rounded(line.present_value, option.p95 - option.p5));
    table.rows.push_back(
        {{result.name(i), rounded(result.base_of(i).total(), option.p95 - option.p5), join(parts, "; ")}});
  }
  document.emplace_back(Heading{"Where the money goes (base case: every input at its median)"});
  document.emplace_back(std::move(table));
}

void add_finance(Document& document, const Result& result) {
  const auto& options = result.scenario().options;
  const bool asks =
      result.scenario().tax || std::any_of(options.begin(), options.end(), [](const Option& option) {
        return option.on_prem() != nullptr && (option.on_prem()->financing || option.on_prem()->already_owned);
      });
  if (asks && result.summary.ranking.size() > 1)
    append(document, {Heading{"Savings and returns"}, returns_table(result, Language::english())});
  for (const std::size_t i : result.summary.ranking) {
    if (result.option(i).has_downtime()) document.emplace_back(downtime_of(result, i, Language::english()));
  }
}

void add_not_counted(Document& document, const Result& result) {
  Table table{{{"", Align::left}, {"", Align::left}}};
  for (const std::size_t i : result.summary.ranking) {
    const auto missing = costs_not_counted(result.option(i));
    if (!missing.empty()) table.rows.push_back({{result.name(i), join(missing, ", ")}});
  }
  if (table.rows.empty()) return;
  document.emplace_back(Heading{"Not counted, so taken as zero"});
  document.emplace_back(std::move(table));
}

}  // namespace

std::string machines_text(const BaseOption& base) {
  if (base.use.empty()) return "-";
  const double first = base.use.front().machines;
  const double last = base.use.back().machines;
  return first == last ? compact(first) : compact(first) + "→" + compact(last);
}

std::string median_text(const BreakEven& months) {
  return months.p50 ? rounded_months(*months.p50, is_known(months)) : "never";
}

std::string range_text(const BreakEven& months) {
  if (is_known(months)) return "-";
  return fmt::format("{}–{}", rounded_months(months.p5.value_or(0), false),
                     months.p95 ? rounded_months(*months.p95, false) : "never");
}

std::string discount_text(const Value& rate) {
  return with_unit(rate.median(), rate.unit.is_bare() ? Unit::parse("%") : rate.unit, 3);
}

std::string terms_of(const Scenario& scenario) {
  const Value& rate = scenario[scenario.discount_rate];
  return fmt::format("{} from {}, in {}, {}", counted(scenario.months, "month"), scenario.as_of.iso(),
                     scenario.currency,
                     rate.is_always_zero() ? "not discounted" : "discounted at " + discount_text(rate)) +
         (scenario.tax ? ", after tax" : "");
}

Title what_if_title(const Scenario& scenario) {
  return {scenario.name,
          fmt::format("{}; {} trials a run", terms_of(scenario), grouped(static_cast<double>(scenario.trials)))};
}

Document ruled_out(const Scenario& scenario, const BaseCase& base) {
  Bullets reasons;
  for (std::size_t i = 0; i < base.options.size(); ++i) {
    if (const auto& reason = base.options[i].why_infeasible)
      reasons.items.push_back(scenario.options[i].name + ": " + reason->english());
  }
  return reasons.items.empty() ? Document{} : Document{Heading{"Ruled out"}, reasons};
}

Document run_view(const Result& result) {
  Document document = {Title{result.scenario().name, terms_of(result.scenario())}, verdict(result)};
  const bool has_options = !result.summary.ranking.empty();
  if (has_options) document.emplace_back(options_table(result));
  append(document, ruled_out(result.scenario(), result.base));
  if (!has_options) return document;
  add_break_evens(document, result);
  add_chart(document, result);
  add_money_by_line(document, result);
  add_finance(document, result);
  append(document, sizing_view(result.plan, result.base));
  add_not_counted(document, result);
  return document;
}

}  // namespace tco
