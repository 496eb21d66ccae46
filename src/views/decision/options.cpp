#include "core/ranges.hpp"
#include "core/text.hpp"
#include "views/decision/chapters.hpp"
#include "views/decision/wording.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

Table side_by_side(const Findings& findings, const Language& say) {
  Table table{{{say("Option"), kLeft},
               {say("Kind"), kLeft},
               {say("Expected total")},
               {say("Equivalent a year")},
               {say("Per million tokens")},
               {say("Chance cheapest")},
               {say("Machines")},
               {say("Busy")}}};
  for (const std::size_t i : findings.ranking) {
    const OptionFindings& option = findings.options[i];
    const double width = option.spread();
    const auto per_mtok = findings.level.per_million_tokens(option.mean);
    const auto busy = option.base.utilization();
    table.rows.push_back(
        {{findings.name(i), option.kind == "api" ? "API" : say.word(option.kind),
          say.figure(rounded(option.mean, width)),
          say.figure(rounded(findings.level.per_year(option.mean), findings.level.per_year(width))),
          per_mtok ? say.figure(rounded(*per_mtok, *findings.level.per_million_tokens(width))) : "-",
          percent(option.probability_cheapest), machines_text(option.base), busy ? percent(*busy) : "-"}});
  }
  return table;
}

void add_deployment(Bullets& bullets, const OptionFindings& option, const Language& say) {
  const MachineFindings& machines = option.machines;
  if (!machines.deployment) return;
  const Deployment& deployment = *machines.deployment;
  std::string text = say("{}: {} serving {} at {} with {}.", option.makeup.label, deployment.hardware_text(),
                         deployment.llm.id, deployment.quantization.name, deployment.engine().name);
  if (machines.benchmark) {
    text += " " + say("Its speed is calibrated on {}.", benchmark_facts(*machines.benchmark));
  } else if (machines.has_estimated_speeds) {
    text += " " + say("Its speed is an estimate.");
  }
  add_once(bullets.items, text);
}

Document machines_of(const Findings& findings, const Language& say) {
  Bullets bullets;
  for (const std::size_t i : findings.ranking) {
    const OptionFindings& option = findings.options[i];
    if (!option.members.empty()) bullets.items.push_back(option.name + ": " + plan_in_words(option, say));
    add_deployment(bullets, option, say);
    for (const OptionFindings& member : option.members) add_deployment(bullets, member, say);
  }
  Document document;
  if (!bullets.items.empty()) document.emplace_back(bullets);
  for (const std::size_t i : findings.ranking) {
    if (findings.options[i].has_downtime) document.emplace_back(downtime_of(findings.options[i], say));
  }
  return document;
}

Document workload_of(const Findings& findings, const Language& say) {
  Table table{{{say("Work"), kLeft}, {say("Median")}, {say("90 % range")}}};
  for (const Input& input : findings.inputs) {
    if (input.path.owner().kind == Owner::Kind::workload && !input.is_default)
      table.rows.push_back(
          {{input_name(input.path, say), say.figure(amount_text(input, 3)), say.figure(interval_text(input))}});
  }
  for (const Setting& setting : findings.settings) {
    if (setting.path.owner().kind == Owner::Kind::workload && setting.text.size() < 60)
      table.rows.push_back({{input_name(setting.path, say), setting.text, ""}});
  }
  if (table.rows.empty()) return {};
  return {Heading{say("The workload that every option serves")}, table};
}

Document week_against_capacity(const Findings& findings, const Language& say) {
  std::vector<double> requests(findings.requests_by_hour.begin(), findings.requests_by_hour.end());
  requests.push_back(requests.front());
  const double peak = *std::ranges::max_element(requests);
  if (peak <= 0) return {};
  LineChart chart{
      .x_name = "", .series = {{say("demand"), requests, {}, {}, Outlook::kMostOptions}}, .label_every = kHoursPerDay};
  for (const std::string& day : split(say("Mon Tue Wed Thu Fri Sat Sun"), ' '))
    chart.x_labels.insert(chart.x_labels.end(), kHoursPerDay, day);
  chart.x_labels.resize(requests.size());
  Table table{{{say("Requests an hour"), kLeft}, {say("Month 1")}, {say("Of it used in the busiest hour")}},
              {{{say("demand in the busiest hour"), say.figure(rounded(peak, peak)), ""}}}};
  for (std::size_t place = 0; place < std::min(findings.ranking.size(), Outlook::kMostOptions); ++place) {
    const std::size_t i = findings.ranking[place];
    if (!findings.options[i].machines.capacity) continue;
    const double capacity = *findings.options[i].machines.capacity;
    table.rows.push_back(
        {{say("capacity of {}", findings.name(i)), say.figure(rounded(capacity, capacity)), percent(peak / capacity)}});
    chart.series.push_back({findings.name(i), std::vector<double>(requests.size(), capacity), {}, {}, place});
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
  const Findings& findings = data.findings;
  Document document;
  if (findings.verdict.best) document.emplace_back(side_by_side(findings, say));
  append(document, machines_of(findings, say));
  Bullets reasons;
  for (const OptionFindings& option : findings.options) {
    if (const auto& reason = option.base.why_infeasible)
      reasons.items.push_back(option.name + ": " + say.translate(*reason) + ".");
  }
  if (!reasons.items.empty()) append(document, {Heading{say("Ruled out")}, reasons});
  if (findings.ranking.size() > 1)
    append(document, {Heading{say("Savings and returns")}, returns_table(findings, say)});
  append(document, workload_of(findings, say));
  append(document, week_against_capacity(findings, say));
  return document;
}

}  // namespace tco
