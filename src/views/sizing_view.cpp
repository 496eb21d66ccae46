#include <fmt/format.h>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

std::string origin_of_speeds(const MachineFindings& machines) {
  if (!machines.has_estimated_speeds) return "";
  const std::string wider =
      machines.unmeasured ? ", with a wide range: the fit has no measurements of " + machines.unmeasured->english()
                          : "";
  if (!machines.benchmark) return " Speeds are estimates" + wider + ".";
  return fmt::format(" Speeds are calibrated on {}{}.", benchmark_facts(*machines.benchmark), wider);
}

void add_machine(Table& table, const OptionFindings& option, const std::string& name) {
  if (!option.machines.deployment && !option.machines.busiest_hour) return;
  const auto& deployment = option.machines.deployment;
  std::vector<std::string> cells = {name, "-"};
  if (deployment) {
    const Memory memory = Memory::of(*deployment, deployment->replicas);
    cells[1] = rounded(memory.total() / kGB, memory.total() / kGB) + " of " + gigabytes_text(memory.available);
  }
  if (const auto& hour = option.machines.busiest_hour) {
    const Latency& latency = hour->latencies.back().second;
    append(cells, {std::to_string(hour->batch), percent(hour->peak_load), percent(hour->max_load),
                   seconds_text(latency.wait), seconds_text(latency.first_token), plain_number(latency.speed, 2)});
  }
  cells.resize(table.columns.size(), "-");
  table.rows.push_back({cells});
  std::string note;
  if (deployment)
    note = deployment->hardware_text() + ": " + deployment->software_text() + "." + origin_of_speeds(option.machines);
  if (const auto& hour = option.machines.busiest_hour; hour && hour->stream)
    note += fmt::format(" The batch and the times are those of {}.", *hour->stream);
  if (const auto& cache = option.machines.cache; cache && cache->falls_short())
    note +=
        fmt::format(" It keeps {} of the input cached, not {}: one machine has room for {}.", percent(cache->achieved),
                    percent(cache->asked), counted(static_cast<std::size_t>(cache->room), "conversation"));
  if (!note.empty()) table.rows.push_back({{std::string(trim(note))}, Table::Style::note});
}

void add_jobs(Table& table, const OptionFindings& option, const std::string& name) {
  constexpr std::array kLayouts = {"a copy on each card", "sharded", "layers in turn"};
  for (const JobTime& job : option.machines.jobs) {
    const auto& estimate = job.estimate;
    table.rows.push_back({{name, job.name, rounded(job.tokens_per_second, job.tokens_per_second),
                           hours_text(job.hours_a_month), job.hours_a_run ? hours_text(*job.hours_a_run) : "-"}});
    if (!estimate) continue;
    std::string note = fmt::format("An estimate, within a factor of {}", plain_number(estimate->spread, 2));
    if (estimate->unmeasured) note += ", as the fit has no measurements of " + estimate->unmeasured->english();
    if (estimate->exchange_share > 0)
      note += fmt::format("; {}, with {} of the time on the link",
                          kLayouts.at(static_cast<std::size_t>(estimate->layout)), percent(estimate->exchange_share));
    table.rows.push_back({{note + "."}, Table::Style::note});
  }
}

}  // namespace

std::string hours_text(double hours) {
  return hours < 1 ? plain_number(60 * hours, 2) + " min" : rounded(hours, hours) + " h";
}

Document sizing_view(const Findings& findings) {
  Table table{
      {{"Option", kLeft}, {"Memory"}, {"Batch"}, {"Load"}, {"Load limit"}, {"Wait"}, {"First token"}, {"Tokens/s"}}};
  Table jobs{{{"Option", kLeft}, {"Job", kLeft}, {"Tokens/s"}, {"A month"}, {"A run"}}};
  std::vector<std::string> unchecked;
  for (const std::size_t i : findings.feasible) {
    const OptionFindings& option = findings.options[i];
    if (option.is_latency_unchecked) unchecked.push_back(option.name);
    add_machine(table, option, option.name);
    add_jobs(jobs, option, option.name);
    for (const OptionFindings& member : option.members) {
      const std::string name = fmt::format("{} in {}", member.name, option.name);
      add_machine(table, member, name);
      add_jobs(jobs, member, name);
    }
  }
  Document document;
  const std::string share = plain_number(100 * findings.latency_percentile);
  if (!table.rows.empty())
    document = {Heading{"One machine in the busiest hour (base case, for " + share + " % of requests)"}, table};
  if (!jobs.rows.empty()) append(document, {Heading{"Fine-tuning on one machine (base case)"}, jobs});
  if (!unchecked.empty())
    document.emplace_back(Paragraph{"Latency is not checked for " + listed(unchecked) + "; add a measured `latency`."});
  return document;
}

}  // namespace tco
