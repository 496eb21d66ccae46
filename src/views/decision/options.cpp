#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "document/rounding.hpp"
#include "plan/request_mix.hpp"
#include "views/check_view.hpp"
#include "views/decision/chapters.hpp"
#include "views/decision/wording.hpp"
#include "views/finance_view.hpp"
#include "views/run_view.hpp"
#include "views/sizing_view.hpp"

namespace tco {
namespace {

Table side_by_side(const Result& result, const Language& say) {
  Table table{{{say("Option"), Table::Align::left},
               {say("Kind"), Table::Align::left},
               {say("Expected total")},
               {say("Equivalent a year")},
               {say("Per million tokens")},
               {say("Chance cheapest")},
               {say("Machines")},
               {say("Busy")}}};
  for (const std::size_t i : result.summary.ranking) {
    const OptionSummary& option = result.summary.options[i];
    const double width = spread_of(result, i);
    const auto per_mtok = result.base.per_million_tokens(option.mean);
    const auto busy = result.base_of(i).utilization();
    table.rows.push_back(
        {{result.name(i), result.option(i).api() != nullptr ? "API" : say.word(result.option(i).kind()),
          say.figure(rounded(option.mean, width)),
          say.figure(rounded(result.base.per_year(option.mean), result.base.per_year(width))),
          per_mtok ? say.figure(rounded(*per_mtok, *result.base.per_million_tokens(width))) : "-",
          percent(option.probability_cheapest), machines_text(result.base_of(i)), busy ? percent(*busy) : "-"}});
  }
  return table;
}

Document machines_of(const Result& result, const Language& say) {
  Bullets bullets;
  for (const std::size_t i : result.summary.ranking) {
    const Machines* machines = result.option(i).machines();
    if (machines == nullptr || !machines->deployment) continue;
    const Deployment& deployment = *machines->deployment;
    std::string text = say("{}: {} serving {} at {} with {}.", result.name(i), deployment.hardware_text(),
                           deployment.llm.id, deployment.quantization.name, deployment.engine_name());
    if (machines->benchmark) {
      text += " " + say("Its speed is calibrated on {}.", benchmark_facts(*machines->benchmark));
    } else if (machines->throughput && result.scenario()[machines->throughput->batched].is_estimate) {
      text += " " + say("Its speed is an estimate.");
    }
    bullets.items.push_back(text);
  }
  Document document;
  if (!bullets.items.empty()) document.emplace_back(bullets);
  for (const std::size_t i : result.summary.ranking) {
    if (result.option(i).has_downtime()) document.emplace_back(downtime_of(result, i, say));
  }
  return document;
}

Document workload_of(const Scenario& scenario, const Language& say) {
  Table table{{{say("Work"), Table::Align::left}, {say("Median")}, {say("90 % range")}}};
  for (const Value& value : scenario.values) {
    if (value.path.owner().kind == Owner::Kind::workload && !value.is_default)
      table.rows.push_back({{input_name(value.path, say), say.figure(with_unit(value.median(), value.unit, 3)),
                             say.figure(interval_text(value))}});
  }
  for (const Setting& setting : scenario.settings) {
    if (setting.path.owner().kind == Owner::Kind::workload && setting.text.size() < 60)
      table.rows.push_back({{input_name(setting.path, say), setting.text, ""}});
  }
  if (table.rows.empty()) return {};
  return {Heading{say("The workload that every option serves")}, table};
}

/// In each hour of month 1's week, apart from the streams that can wait.
std::vector<double> requests_by_hour(const Result& result) {
  const Week& week = result.plan.week;
  std::vector<double> requests(kHoursPerWeek + 1);
  for (std::size_t hour = 0; hour <= kHoursPerWeek; ++hour) {
    const auto level = week.level_of_hour[hour % kHoursPerWeek];
    for (std::size_t i = 0; level && i < week.shape_of_stream.size(); ++i) {
      if (const auto shape = week.shape_of_stream[i])
        requests[hour] += result.base.first_requests[i] * week.levels[*level].weights[*shape];
    }
  }
  return requests;
}

Document week_against_capacity(const Result& result, const Language& say) {
  const Scenario& scenario = result.scenario();
  const auto requests = requests_by_hour(result);
  const double peak = *std::max_element(requests.begin(), requests.end());
  if (peak <= 0) return {};
  LineChart chart{
      .x_name = "", .series = {{say("demand"), requests, {}, {}, Outlook::kMostOptions}}, .label_every = kHoursPerDay};
  for (const std::string& day : split(say("Mon Tue Wed Thu Fri Sat Sun"), ' '))
    chart.x_labels.insert(chart.x_labels.end(), kHoursPerDay, day);
  chart.x_labels.resize(requests.size());
  Table table{
      {{say("Requests an hour"), Table::Align::left}, {say("Month 1")}, {say("Of it used in the busiest hour")}},
      {{{say("demand in the busiest hour"), say.figure(rounded(peak, peak)), ""}}}};
  const RequestMix::Lengths lengths = RequestMix::of(scenario, result.plan.week).mean;
  const auto speed = [&](ValueId id) { return scenario[id].median() * scenario[id].gpus; };
  for (std::size_t place = 0; place < std::min(result.summary.ranking.size(), Outlook::kMostOptions); ++place) {
    const std::size_t i = result.summary.ranking[place];
    const Machines* machines = result.option(i).machines();
    if (machines == nullptr || !machines->throughput) continue;
    const Throughput& speeds = *machines->throughput;
    const double hours_each =
        lengths.output / speed(speeds.batched) + (speeds.prompt ? lengths.fresh / speed(*speeds.prompt) : 0);
    const double capacity = result.base_of(i).use.front().machines * scenario[machines->max_load].median() / hours_each;
    table.rows.push_back(
        {{say("capacity of {}", result.name(i)), say.figure(rounded(capacity, capacity)), percent(peak / capacity)}});
    chart.series.push_back({result.name(i), std::vector<double>(requests.size(), capacity), {}, {}, place});
  }
  // A capacity far above the others would flatten the demand.
  double smallest = kNever;
  for (std::size_t i = 1; i < chart.series.size(); ++i) smallest = std::min(smallest, chart.series[i].values.front());
  std::erase_if(chart.series, [&](const LineChart::Series& line) {
    return line.values.front() > std::clamp(1.3 * smallest, 12 * peak, 40 * peak);
  });
  return {Heading{say("The week against capacity, in requests an hour")}, chart, table,
          Paragraph{say("Capacity is what the first month's machines can take within their load limit. The chart "
                        "leaves out any that lies far above the rest.")}};
}

}  // namespace

Document options_chapter(const ReportData& data, const Language& say) {
  const Result& result = data.result;
  Document document;
  if (result.recommendation() != nullptr) document.emplace_back(side_by_side(result, say));
  append(document, machines_of(result, say));
  Bullets reasons;
  for (std::size_t i = 0; i < result.base.options.size(); ++i) {
    if (const auto& reason = result.base.options[i].why_infeasible)
      reasons.items.push_back(result.scenario().options[i].name + ": " + say.translate(*reason) + ".");
  }
  if (!reasons.items.empty()) append(document, {Heading{say("Ruled out")}, reasons});
  if (result.summary.ranking.size() > 1)
    append(document, {Heading{say("Savings and returns")}, returns_table(result, say)});
  append(document, workload_of(result.scenario(), say));
  append(document, week_against_capacity(result, say));
  return document;
}

}  // namespace tco
