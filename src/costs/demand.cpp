#include "costs/demand.hpp"

#include "core/calendar.hpp"

namespace tco::inline TCO_CPU {

Demand::Demand(const Plan& plan, const Sampler& values)
    : streams(plan.scenario.workload.traffic.size()), plan_(plan), values_(values) {
  for (const Stream& stream : plan.scenario.workload.traffic) {
    for (const ValueId id : {stream.input, stream.cached, stream.output})
      lengths_move = lengths_move || values.varies_by_month(id);
  }
}

void Demand::update() {
  const Workload& workload = plan_.scenario.workload;
  if (values_.t() == 0) {
    growth_ = splat(1.0);
  } else if (workload.growth) {
    growth_ *= values_[*workload.growth];
  }
  const Lanes factor = growth_ * plan_.season[values_.t()];
  for (std::size_t i = 0; i < streams.size(); ++i) {
    const Stream& stream = workload.traffic[i];
    streams[i].per_hour = values_[stream.requests] * factor;
    if (values_.t() > 0 && !lengths_move) continue;
    streams[i].input = values_[stream.input];
    streams[i].fresh = values_[stream.input] * (1.0 - values_[stream.cached]);
    streams[i].output = values_[stream.output];
    streams[i].has_cached = any_positive(values_[stream.cached]);
  }
  if (!workload.jobs.empty()) job_hours = job_gpu_hours = Lanes{};
  for (const NamedValue& job : workload.jobs) {
    Lanes& hours = plan_[job.value].unit.measure == Measure::gpu_time ? job_gpu_hours : job_hours;
    hours += values_[job.value] * factor * kHoursPerMonth;
  }
}

Lanes MonthOfWork::requests(const Plan& plan, const Demand& demand, std::size_t stream) const {
  const auto shape = plan.week.shape_of_stream[stream];
  if (!shape && shares_batch) return demand.streams[stream].per_hour * kHoursPerMonth * batch_share;
  if (share.empty() || !shape) return demand.streams[stream].per_hour * kHoursPerMonth;
  Lanes hours{};
  for (std::size_t i = 0; i < share.size(); ++i) {
    const Week::Level& level = plan.week.levels[i];
    hours += share[i] * (level.hours * level.weights[*shape]);
  }
  return demand.streams[stream].per_hour * hours;
}

}  // namespace tco::inline TCO_CPU
