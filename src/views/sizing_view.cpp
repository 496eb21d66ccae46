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

void add_machine(Table& table, const OptionFindings& option) {
  const auto& deployment = option.machines.deployment;
  std::vector<std::string> cells = {option.name, "-"};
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
  if (!deployment) return;
  const std::string setup = deployment->hardware_text() + ": " + deployment->software_text() + ".";
  table.rows.push_back({{setup + origin_of_speeds(option.machines)}, Table::Style::note});
}

}  // namespace

Document sizing_view(const Findings& findings) {
  Table table{
      {{"Option", kLeft}, {"Memory"}, {"Batch"}, {"Load"}, {"Load limit"}, {"Wait"}, {"First token"}, {"Tokens/s"}}};
  std::vector<std::string> unchecked;
  for (const std::size_t i : findings.feasible) {
    const OptionFindings& option = findings.options[i];
    if (option.is_latency_unchecked) unchecked.push_back(option.name);
    if (option.machines.deployment || option.machines.busiest_hour) add_machine(table, option);
  }
  Document document;
  const std::string share = plain_number(100 * findings.latency_percentile);
  if (!table.rows.empty())
    document = {Heading{"One machine in the busiest hour (base case, for " + share + " % of requests)"}, table};
  if (!unchecked.empty())
    document.emplace_back(Paragraph{"Latency is not checked for " + listed(unchecked) + "; add a measured `latency`."});
  return document;
}

}  // namespace tco
