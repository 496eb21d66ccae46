#include "costs/machine_load.hpp"

#include "core/calendar.hpp"

namespace tco::inline TCO_CPU {

MachineLoad::MachineLoad(const Context& context, const Machines& machines, std::optional<ValueId> idle_timeout)
    : hours(context.plan.week.levels.size()),
      context_(context),
      machines_(machines),
      idle_timeout_(idle_timeout),
      by_shape_(context.plan.week.shapes) {
  std::vector<ValueId> speeds = {machines.max_load, machines.job_speed};
  if (const auto& speed = machines.throughput) {
    speeds.insert(speeds.end(), {speed->batched, speed->single, speed->prompt.value_or(speed->batched)});
  }
  for (const ValueId speed : speeds) speeds_move_ = speeds_move_ || context.values.varies_by_month(speed);
}

void MachineLoad::take_speeds() {
  const Sampler& values = context_.values;
  per_max_load = 1.0 / values[machines_.max_load];
  per_job_speed_ = 1.0 / values[machines_.job_speed];
  if (const auto& speed = machines_.throughput) {
    if (speed->prompt) hours_per_input_ = 1.0 / values[*speed->prompt];
    hours_per_batched_output_ = 1.0 / values[speed->batched];
    hours_per_single_output_ = 1.0 / values[speed->single];
  }
}

TCO_INLINE void MachineLoad::add_streams(const Work& work) {
  for (HourLoad& shape : by_shape_) shape.load = shape.occupancy = shape.requests = Lanes{};
  const auto& traffic = context_.plan.scenario.workload.traffic;
  for (std::size_t i = 0; i < traffic.size(); ++i) {
    if (!work.includes(traffic[i])) continue;
    const StreamDemand& stream = context_.demand.streams[i];
    const Lanes reading = stream.fresh * hours_per_input_;
    const Lanes load = stream.per_hour * (reading + stream.output * hours_per_batched_output_);
    const auto shape = context_.plan.week.shape_of_stream[i];
    if (!shape) {
      job_hours += load * kHoursPerMonth;
      continue;
    }
    Lanes alone = reading + stream.output * hours_per_single_output_;
    if (idle_timeout_) alone += context_.values[*idle_timeout_];
    by_shape_[*shape].load += load;
    by_shape_[*shape].occupancy += stream.per_hour * alone;
    by_shape_[*shape].requests += stream.per_hour;
  }
}

void MachineLoad::measure(const Work& work, Usage& usage) {
  if (context_.values.t() == 0 || speeds_move_) take_speeds();
  const Demand& demand = context_.demand;
  job_hours = Lanes{};
  if (work.jobs && !context_.plan.scenario.workload.jobs.empty())
    job_hours = (demand.job_hours + demand.job_gpu_hours * (1 / machines_.gpus)) * per_job_speed_;
  add_streams(work);

  Lanes peak{};
  Lanes busy_hours = job_hours;
  for (std::size_t i = 0; i < hours.size(); ++i) {
    const Week::Level& level = context_.plan.week.levels[i];
    Lanes load{};
    Lanes occupancy{};
    Lanes requests{};
    for (std::size_t shape = 0; shape < by_shape_.size(); ++shape) {
      const Lanes weight = work.share.empty() ? splat(level.weights[shape]) : work.share[i] * level.weights[shape];
      load += by_shape_[shape].load * weight;
      occupancy += by_shape_[shape].occupancy * weight;
      requests += by_shape_[shape].requests * weight;
    }
    hours[i].load = load;
    hours[i].occupancy = occupancy;
    hours[i].requests = requests;
    peak = max(peak, load);
    busy_hours += load * level.hours;
  }
  usage.busy_hours = busy_hours;
  usage.peak_load = peak;
  usage.needed_at_peak = whole_machines(peak * per_max_load);
  usage.needed =
      max(max(machines_.min_machines, usage.needed_at_peak), whole_machines(busy_hours * (1 / kHoursPerMonth)));
}

}  // namespace tco::inline TCO_CPU
