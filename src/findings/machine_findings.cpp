#include "findings/machine_findings.hpp"

#include <algorithm>

#include "plan/request_mix.hpp"

namespace tco {
namespace {

BusiestHour busiest_hour_of(const Plan& plan, const Sizing& sizing, const BaseOption& base, double max_load) {
  constexpr double kNearlyFull = 0.999;
  const Queue& queue = *sizing.queue;
  const double load = std::min(kNearlyFull, base.highest_load() / sizing.share_of_full_batch);
  BusiestHour hour{.batch = queue.batch(),
                   .max_load = max_load,
                   .peak_load = base.highest_load(),
                   .chance_of_waiting = queue.chance_of_waiting(load),
                   .mean_wait = queue.mean_wait(load)};
  for (const double percentile : {0.5, 0.95, 0.99, plan.scenario.workload.latency_percentile()})
    hour.latencies.emplace_back(percentile, queue.latency(load, percentile));
  return hour;
}

double hours_for_a_request(const Plan& plan, const Throughput& speeds) {
  const RequestMix::Lengths lengths = RequestMix::of(plan.scenario, plan.week).mean;
  const auto speed = [&](ValueId id) { return plan[id].median() * plan[id].gpus; };
  return lengths.output / speed(speeds.batched) + (speeds.prompt ? lengths.fresh / speed(*speeds.prompt) : 0);
}

}  // namespace

MachineFindings MachineFindings::of(const Plan& plan, const BaseCase& base, std::size_t option) {
  const Machines* machines = plan.scenario.options[option].machines();
  if (machines == nullptr || base.options[option].why_infeasible) return {};
  const Sizing& sizing = plan.sizing[option];
  MachineFindings found{
      .deployment = sizing.deployment, .benchmark = machines->benchmark, .unmeasured = sizing.unmeasured};
  if (!machines->throughput) return found;
  found.has_estimated_speeds = plan[machines->throughput->batched].is_estimate;
  if (plan.week.levels.empty()) return found;
  const double max_load = plan[machines->max_load].median();
  if (sizing.queue) found.busiest_hour = busiest_hour_of(plan, sizing, base.options[option], max_load);
  found.capacity =
      base.options[option].use.front().machines * max_load / hours_for_a_request(plan, *machines->throughput);
  return found;
}

Curve requests_by_hour(const Plan& plan, const BaseCase& base) {
  const Week& week = plan.week;
  Curve requests{};
  for (std::size_t hour = 0; hour < kHoursPerWeek; ++hour) {
    const auto level = week.level_of_hour[hour];
    for (std::size_t i = 0; level && i < week.shape_of_stream.size(); ++i) {
      if (const auto shape = week.shape_of_stream[i])
        requests[hour] += base.first_requests[i] * week.levels[*level].weights[*shape];
    }
  }
  return requests;
}

}  // namespace tco
