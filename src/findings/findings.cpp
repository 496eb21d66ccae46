#include "findings/findings.hpp"

#include <cmath>

#include "core/ranges.hpp"
#include "findings/warnings.hpp"

namespace tco {
namespace {

std::vector<std::string> costs_not_counted(const Option& option) {
  std::vector<std::string> missing;
  const auto expect = [&](std::string_view name, bool is_counted) {
    if (!is_counted) missing.emplace_back(name);
  };
  if (const OnPrem* owned = option.on_prem()) {
    expect(line::kElectricity, owned->energy.has_value());
    expect(line::kCooling, owned->energy && owned->energy->pue);
    expect(line::kMaintenance, owned->maintenance.has_value());
    expect(line::kFailures, owned->failures.has_value());
  }
  if (const Cloud* cloud = option.cloud()) {
    expect(line::kStorage, cloud->storage.has_value());
    expect(line::kEgress, cloud->egress.has_value());
  }
  expect(line::kStaff, option.staff.has_value());
  return missing;
}

OptionFindings findings_on(const Plan& plan, const BaseCase& base, std::size_t index) {
  const Option& option = plan.scenario.options[index];
  OptionFindings found;
  found.name = option.name;
  found.kind = option.kind();
  found.where = option.where;
  found.base = base.options[index];
  found.machines = MachineFindings::of(plan, base, index);
  found.own_lines = map_each(option.costs, &OwnCost::name);
  found.not_counted = costs_not_counted(option);
  found.makeup = Makeup::of(plan, base, index);
  found.is_latency_unchecked = plan.scenario.workload.latency && option.api() != nullptr && !option.api()->latency;
  if (const OnPrem* owned = option.on_prem()) {
    found.owns_machines = true;
    found.counts_power = owned->energy.has_value();
    found.has_downtime = owned->failures && owned->failures->downtime;
    found.prices_downtime = found.has_downtime && owned->failures->downtime_cost;
  }
  return found;
}

PairFindings findings_on_pair(const Result& result, std::size_t a, std::size_t b) {
  const Summary& summary = result.summary;
  PairFindings pair{summary.pairs[a][b]};
  pair.saving = summary.options[b].mean - summary.options[a].mean;
  pair.saving_spread = 2 * kZ95 * pair.gap_standard_error * std::sqrt(static_cast<double>(summary.trials));
  pair.base_saving = result.base.options[b].total() - result.base.options[a].total();
  pair.rate_of_return = RateOfReturn::of(result.base.options[a], result.base.options[b]);
  return pair;
}

Findings findings_on_base_case(const Plan& plan, const BaseCase& base, const RunSettings& run) {
  const Scenario& scenario = plan.scenario;
  Findings found{.terms = Terms::of(scenario, run),
                 .settings = scenario.settings,
                 .correlations = scenario.correlations,
                 .feasible = base.feasible_options(),
                 .level = base.level,
                 .requests_by_hour = requests_by_hour(plan, base),
                 .latency_percentile = scenario.workload.latency_percentile(),
                 .is_uncertain = plan.is_uncertain(),
                 .has_finance = scenario.tax.has_value(),
                 .warnings = warnings_before_trials(plan, base)};
  for (const Value& value : plan.values) {
    if (!value.is_common_factor) found.inputs.push_back(Input::of(value));
  }
  for (std::size_t i = 0; i < scenario.options.size(); ++i) {
    found.options.push_back(findings_on(plan, base, i));
    const OnPrem* owned = scenario.options[i].on_prem();
    if (owned != nullptr && (owned->financing || owned->already_owned)) found.has_finance = true;
  }
  return found;
}

}  // namespace

Findings Findings::before_trials(ScenarioFile file) {
  const Plan plan = Plan::of(std::move(file.scenario));
  return findings_on_base_case(plan, BaseCase::of(plan), file.run);
}

Findings Findings::of(const Result& result) {
  Findings found = findings_on_base_case(result.plan, result.base, result.run);
  found.verdict = Verdict::of(result);
  found.ranking = result.summary.ranking;
  found.investments = result.investments();
  found.precision = result.summary.precision();
  found.pairs.assign(found.options.size(), std::vector<PairFindings>(found.options.size()));
  for (const std::size_t a : found.feasible) {
    static_cast<OptionSummary&>(found.options[a]) = result.summary.options[a];
    for (const std::size_t b : found.feasible) found.pairs[a][b] = findings_on_pair(result, a, b);
  }
  append(found.warnings, warnings_from_trials(result, found.verdict));
  return found;
}

}  // namespace tco
