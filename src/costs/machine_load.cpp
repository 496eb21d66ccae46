#include "costs/machine_load.hpp"

#include <algorithm>

namespace tco::inline TCO_CPU {

MachineLoad::MachineLoad(const Context& context, const Machines& machines, const Sizing& sizing,
                         std::optional<ValueId> idle_timeout)
    : context_(context),
      machines_(machines),
      sizing_(sizing),
      idle_timeout_(idle_timeout),
      highest_weights_(context.plan.week.shapes),
      times_(context.demand.streams.size()),
      traffic_(1) {
  std::vector<ValueId> speeds = {machines.max_load, machines.job_speed, idle_timeout.value_or(machines.max_load)};
  if (const auto& speed = machines.throughput)
    speeds.insert(speeds.end(), {speed->batched, speed->single, speed->prompt.value_or(speed->batched)});
  for (const ValueId speed : speeds) speeds_move_ = speeds_move_ || context.values.varies_by_month(speed);
  for (const Week::Level& level : context.plan.week.levels) {
    for (std::size_t shape = 0; shape < level.weights.size(); ++shape)
      highest_weights_[shape] = std::max(highest_weights_[shape], level.weights[shape]);
  }
  bool is_first = true;
  for (std::size_t i = 0; i < times_.size(); ++i) {
    if (!sizing.streams[i]) continue;
    has_batch_ = has_batch_ || !context.plan.week.shape_of_stream[i];
    if (!context.plan.week.shape_of_stream[i]) continue;
    limits_differ_ = limits_differ_ || (!is_first && sizing.streams[i]->load_limit != common_limit_);
    common_limit_ = sizing.streams[i]->load_limit;
    is_first = false;
  }
}

/// A latency's limit stands in for the default, and caps a written `max_load`.
Lanes MachineLoad::load_limit(std::optional<double> for_latency) const {
  const Value& max_load = context_.plan.scenario[machines_.max_load];
  if (max_load.is_default) return splat(for_latency.value_or(max_load.median()));
  return min(for_latency.value_or(1), context_.values[machines_.max_load]);
}

void MachineLoad::time_requests() {
  const Sampler& values = context_.values;
  per_max_load_ = limits_differ_ ? splat(1.0) : 1.0 / load_limit(common_limit_);
  per_job_speed_ = 1.0 / values[machines_.job_speed];
  for (std::size_t i = 0; i < times_.size(); ++i) {
    if (!sizing_.streams[i]) continue;
    const Throughput& speed = *machines_.throughput;
    const StreamSpeeds& own = *sizing_.streams[i];
    const StreamSpeeds& shown = *sizing_.shown;
    const StreamDemand& stream = context_.demand.streams[i];
    const Lanes reading =
        speed.prompt ? stream.fresh / (values[*speed.prompt] * (own.prompt.median / shown.prompt.median)) : Lanes{};
    times_[i].batched = reading + stream.output / (values[speed.batched] * (own.batched.median / shown.batched.median));
    times_[i].alone = reading + stream.output / (values[speed.single] * (own.single.median / shown.single.median));
    if (idle_timeout_) times_[i].alone += values[*idle_timeout_];
    if (limits_differ_) times_[i].within_limit = times_[i].batched / load_limit(own.load_limit);
  }
}

TCO_INLINE void MachineLoad::add_stream(const Portion& portion, std::size_t stream, std::size_t first_of_portion) {
  if (!portion.is_all(stream)) part_ = portion.of(stream, context_.demand.streams[stream].per_hour);
  const Lanes& per_hour = portion.is_all(stream) ? context_.demand.streams[stream].per_hour : part_;
  const RequestTime& time = times_[stream];
  const auto shape = context_.plan.week.shape_of_stream[stream];
  if (!shape) {
    batch_hours += per_hour * time.batched * kHoursPerMonth;
    return;
  }
  for (std::size_t i = first_of_portion; i < in_use_; ++i) {
    Traffic& traffic = traffic_[i];
    if (traffic.shape != *shape) continue;
    traffic.load += per_hour * time.batched;
    traffic.occupancy += per_hour * time.alone;
    traffic.requests += per_hour;
    if (limits_differ_) traffic.machines += per_hour * time.within_limit;
    return;
  }
  if (in_use_ == traffic_.size()) traffic_.emplace_back();
  Traffic& traffic = traffic_[in_use_++];
  traffic.load = per_hour * time.batched;
  traffic.occupancy = per_hour * time.alone;
  traffic.requests = per_hour;
  if (limits_differ_) traffic.machines = per_hour * time.within_limit;
  traffic.shape = *shape;
  traffic.portion = &portion;
}

TCO_INLINE void MachineLoad::add(const Portion& portion) {
  const std::size_t first = in_use_;
  for (std::size_t i = 0; i < times_.size(); ++i) {
    if (portion.includes(i) && sizing_.streams[i]) add_stream(portion, i, first);
  }
  const auto& jobs = context_.plan.scenario.workload.jobs;
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    if (!portion.includes(times_.size() + i)) continue;
    const double machines_each =
        context_.plan[jobs[i].value].unit.measure == Measure::gpu_time ? 1 / machines_.gpus : 1;
    job_hours += portion.of(times_.size() + i, context_.demand.job_hours[i] * machines_each * per_job_speed_);
  }
}

TCO_INLINE void MachineLoad::find_peak_and_busy_hours(Usage& usage) const {
  // One curve scales as a whole, so its hours need no visit.
  if (in_use_ == 1 && traffic_.front().portion->by_level.empty()) {
    const Traffic& traffic = traffic_.front();
    usage.peak_load = traffic.load * highest_weights_[traffic.shape];
    usage.peak_machines =
        (limits_differ_ ? traffic.machines : traffic.load) * highest_weights_[traffic.shape] * per_max_load_;
    usage.busy_hours = job_hours + traffic.load * kHoursPerMonth;
    return;
  }
  usage.peak_load = Lanes{};
  if (limits_differ_) usage.peak_machines = Lanes{};
  usage.busy_hours = job_hours;
  const auto& levels = context_.plan.week.levels;
  for (std::size_t i = 0; i < levels.size() && in_use_ > 0; ++i) {
    const Lanes of_hour = load(i);
    usage.peak_load = max(usage.peak_load, of_hour);
    usage.busy_hours += of_hour * levels[i].hours;
    if (limits_differ_) usage.peak_machines = max(usage.peak_machines, machines(i));
  }
  if (!limits_differ_) usage.peak_machines = usage.peak_load * per_max_load_;
}

void MachineLoad::add_up(const MonthOfWork& work) {
  if (context_.elapsed() == 0 || context_.demand.lengths_move || speeds_move_) time_requests();
  job_hours = Lanes{};
  if (has_batch_) batch_hours = Lanes{};
  in_use_ = 0;
  for (const Portion* portion : work.portions) add(*portion);
  if (has_batch_) job_hours += batch_hours;
  if (in_use_ == 0 && traffic_.front().portion != &nothing_) traffic_.front() = {{}, {}, {}, {}, 0, &nothing_};
}

void MachineLoad::measure(const MonthOfWork& work, Usage& usage) {
  add_up(work);
  find_peak_and_busy_hours(usage);
  usage.needed = max(max(machines_.min_machines, whole_machines(usage.peak_machines)),
                     whole_machines(usage.busy_hours * (1 / kHoursPerMonth)));
}

}  // namespace tco::inline TCO_CPU
