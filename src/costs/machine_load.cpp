#include "costs/machine_load.hpp"

#include <algorithm>

#include "core/calendar.hpp"

namespace tco::inline TCO_CPU {

MachineLoad::MachineLoad(const Context& context, const Machines& machines, std::optional<ValueId> idle_timeout)
    : context_(context),
      machines_(machines),
      idle_timeout_(idle_timeout),
      times_(context.demand.streams.size()),
      by_shape_(context.plan.week.shapes) {
  std::vector<ValueId> speeds = {machines.max_load, machines.job_speed, idle_timeout.value_or(machines.max_load)};
  if (const auto& speed = machines.throughput)
    speeds.insert(speeds.end(), {speed->batched, speed->single, speed->prompt.value_or(speed->batched)});
  for (const ValueId speed : speeds) speeds_move_ = speeds_move_ || context.values.varies_by_month(speed);
  for (const Week::Level& level : context.plan.week.levels)
    highest_weight_ = std::max(highest_weight_, level.weights.front());
}

void MachineLoad::time_requests() {
  const Sampler& values = context_.values;
  per_max_load = 1.0 / values[machines_.max_load];
  per_job_speed_ = 1.0 / values[machines_.job_speed];
  const auto& speed = machines_.throughput;
  for (std::size_t i = 0; speed && i < times_.size(); ++i) {
    const StreamDemand& stream = context_.demand.streams[i];
    const Lanes reading = speed->prompt ? stream.fresh / values[*speed->prompt] : Lanes{};
    times_[i].batched = reading + stream.output / values[speed->batched];
    times_[i].alone = reading + stream.output / values[speed->single];
    if (idle_timeout_) times_[i].alone += values[*idle_timeout_];
  }
}

TCO_INLINE void MachineLoad::add_streams() {
  const auto& streams = context_.plan.scenario.workload.traffic;
  std::size_t shapes_met = 0;
  for (std::size_t i = 0; i < streams.size(); ++i) {
    if (!work_->includes(streams[i])) continue;
    const Lanes& per_hour = context_.demand.streams[i].per_hour;
    const auto shape = context_.plan.week.shape_of_stream[i];
    if (!shape) {
      const Lanes hours = per_hour * times_[i].batched * kHoursPerMonth;
      job_hours += work_->shares_batch ? hours * work_->batch_share : hours;
    } else if (Traffic& traffic = by_shape_[*shape]; *shape == shapes_met) {
      ++shapes_met;
      traffic.load = per_hour * times_[i].batched;
      traffic.occupancy = per_hour * times_[i].alone;
      traffic.requests = per_hour;
    } else {
      traffic.load += per_hour * times_[i].batched;
      traffic.occupancy += per_hour * times_[i].alone;
      traffic.requests += per_hour;
    }
  }
}

TCO_INLINE void MachineLoad::find_peak_and_busy_hours(Usage& usage) const {
  // One curve scales as a whole, so its hours need no visit.
  if (by_shape_.size() == 1 && work_->share.empty()) {
    usage.peak_load = by_shape_.front().load * highest_weight_;
    usage.busy_hours = job_hours + by_shape_.front().load * kHoursPerMonth;
    return;
  }
  usage.peak_load = Lanes{};
  usage.busy_hours = job_hours;
  const auto& levels = context_.plan.week.levels;
  for (std::size_t i = 0; i < levels.size(); ++i) {
    const Lanes of_hour = load(i);
    usage.peak_load = max(usage.peak_load, of_hour);
    usage.busy_hours += of_hour * levels[i].hours;
  }
}

void MachineLoad::measure(const MonthOfWork& work, Usage& usage) {
  const Demand& demand = context_.demand;
  work_ = &work;
  if (context_.elapsed() == 0 || demand.lengths_move || speeds_move_) time_requests();
  job_hours = Lanes{};
  if (work.jobs && !context_.plan.scenario.workload.jobs.empty()) job_hours = hours_of_jobs();
  add_streams();
  find_peak_and_busy_hours(usage);
  usage.needed_at_peak = whole_machines(usage.peak_load * per_max_load);
  usage.needed =
      max(max(machines_.min_machines, usage.needed_at_peak), whole_machines(usage.busy_hours * (1 / kHoursPerMonth)));
}

}  // namespace tco::inline TCO_CPU
