#include "views/sizing_view.hpp"

#include <fmt/format.h>

#include "core/number.hpp"
#include "core/text.hpp"
#include "document/rounding.hpp"

namespace tco {
namespace {

double percentile_of(const Scenario& scenario) {
  return scenario.workload.latency.value_or(LatencyTarget{}).percentile;
}

/// Of the queue, in the busiest hour of the base case.
double queue_load(const Sizing& sizing, const BaseOption& base) {
  constexpr double kNearlyFull = 0.999;
  return std::min(kNearlyFull, base.highest_load() / sizing.share_of_full_batch);
}

std::string origin_of_speeds(const Scenario& scenario, const Machines& machines, const Sizing& sizing) {
  if (!machines.throughput || !scenario[machines.throughput->batched].is_estimate) return "";
  const std::string wider = sizing.unmeasured ? fmt::format(", with a wide range: the fit has no measurements of {}",
                                                            sizing.unmeasured->english())
                                              : "";
  const auto& benchmark = machines.benchmark;
  if (!benchmark) return " Speeds are estimates" + wider + ".";
  return fmt::format(" Speeds are calibrated on {}{}.", benchmark_facts(*benchmark), wider);
}

}  // namespace

std::string benchmark_facts(const Benchmark& benchmark) {
  std::vector<std::string> facts = {benchmark.source};
  if (benchmark.engine_version) facts.push_back(*benchmark.engine_version);
  if (benchmark.date) facts.push_back(benchmark.date->iso());
  if (benchmark.watts) facts.push_back(plain_number(*benchmark.watts) + " W");
  if (benchmark.recovery_seconds) facts.push_back("recovers in " + seconds_text(*benchmark.recovery_seconds));
  return join(facts, ", ");
}

Document sizing_view(const Plan& plan, const BaseCase& base) {
  const Scenario& scenario = plan.scenario;
  const double percentile = percentile_of(scenario);
  Table table{{{"Option", Table::Align::left},
               {"Memory"},
               {"Batch"},
               {"Load"},
               {"Load limit"},
               {"Wait"},
               {"First token"},
               {"Tokens/s"}}};
  std::vector<std::string> unchecked;
  for (const std::size_t i : base.feasible_options()) {
    const Option& option = scenario.options[i];
    const Machines* machines = option.machines();
    const Sizing& sizing = plan.sizing[i];
    if (scenario.workload.latency && option.api() != nullptr && !option.api()->latency)
      unchecked.push_back(option.name);
    if (machines == nullptr || (!machines->deployment && !sizing.queue)) continue;
    std::vector<std::string> cells(table.columns.size(), "-");
    cells[0] = option.name;
    if (const auto& deployment = machines->deployment) {
      const Memory memory = Memory::of(*deployment, deployment->replicas);
      cells[1] = fmt::format("{} of {}", rounded(memory.total() / kGB, memory.total() / kGB),
                             gigabytes_text(memory.available));
    }
    if (sizing.queue && !plan.week.levels.empty()) {
      const Latency latency = sizing.queue->latency(queue_load(sizing, base.options[i]), percentile);
      cells = {cells[0],
               cells[1],
               std::to_string(sizing.queue->batch()),
               percent(base.options[i].highest_load()),
               percent(scenario[machines->max_load].median()),
               seconds_text(latency.wait),
               seconds_text(latency.first_token),
               plain_number(latency.speed, 2)};
    }
    table.rows.push_back({cells});
    if (const auto& deployment = machines->deployment)
      table.rows.push_back({{fmt::format("{}: {}.{}", deployment->hardware_text(), deployment->software_text(),
                                         origin_of_speeds(scenario, *machines, sizing))},
                            Table::Style::note});
  }
  Document document;
  if (!table.rows.empty()) {
    document = {Heading{fmt::format("One machine in the busiest hour (base case, for {} % of requests)",
                                    plain_number(100 * percentile))},
                table};
  }
  if (!unchecked.empty())
    document.emplace_back(
        Paragraph{fmt::format("Latency is not checked for {}; add a measured `latency`.", listed(unchecked))});
  return document;
}

Json memory_json(const Deployment& deployment, double requests) {
  const Memory memory = Memory::of(deployment, requests);
  return {{"weights_gb", memory.weights / kGB},    {"kv_cache_gb", memory.cache / kGB},
          {"buffers_gb", memory.buffers / kGB},    {"other_models_gb", memory.other_models / kGB},
          {"total_gb", memory.total() / kGB},      {"per_gpu_gb", memory.total() / deployment.gpus / kGB},
          {"available_gb", memory.available / kGB}};
}

Json sizing_json(const Plan& plan, const BaseCase& base, std::size_t option) {
  const Machines* machines = plan.scenario.options[option].machines();
  const Sizing& sizing = plan.sizing[option];
  Json json;
  if (machines != nullptr && machines->deployment) {
    json["setup"] = machines->deployment->hardware_text() + ": " + machines->deployment->software_text();
    json["memory"] = memory_json(*machines->deployment, machines->deployment->replicas);
    json["unmeasured"] = or_null(sizing.unmeasured);
  }
  if (!sizing.queue || plan.week.levels.empty()) return json;
  const double load = queue_load(sizing, base.options[option]);
  json["batch"] = sizing.queue->batch();
  json["max_load"] = plan.scenario[machines->max_load].median();
  json["peak_load"] = base.options[option].highest_load();
  json["chance_of_waiting"] = sizing.queue->chance_of_waiting(load);
  json["mean_wait_s"] = sizing.queue->mean_wait(load);
  for (const double percentile : {0.5, 0.95, 0.99, percentile_of(plan.scenario)}) {
    const Latency latency = sizing.queue->latency(load, percentile);
    json["latency"]["p" + plain_number(100 * percentile)] = {
        {"wait_s", latency.wait}, {"first_token_s", latency.first_token}, {"tokens_per_s", latency.speed}};
  }
  return json;
}

}  // namespace tco
