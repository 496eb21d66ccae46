#include "costs/machine_load.hpp"
#include "core/limits.hpp"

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
  const Throughput written = machines.throughput.value_or(Throughput{});
  for (const auto speed : {std::optional(machines.max_load), std::optional(machines.job_speed), idle_timeout,
                           written.prompt, written.batched, written.single, written.audio})
    speeds_move_ = speeds_move_ || (speed && context.values.varies_by_month(*speed));
  for (const Week::Level& level : context.plan.week.levels) {
    for (std::size_t shape = 0; shape < level.weights.size(); ++shape)
      highest_weights_[shape] = std::max(highest_weights_[shape], level.weights[shape]);
  }
  bool is_first = true;
  for (std::size_t i = 0; i < times_.size(); ++i) {
    if (!sizing.streams[i]) continue;
    if (sizing.streams[i]->conversation_room && context.plan.scenario.workload.traffic[i].conversations) {
      has_cache_limit_ = true;
      least_hits_ = std::max(least_hits_, sizing.streams[i]->least_hits);
    }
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
  per_load_ = per_max_load_ = limits_differ_ ? splat(1.0) : 1.0 / load_limit(common_limit_);
  per_job_speed_ = 1.0 / values[machines_.job_speed];
  for (std::size_t i = 0; i < times_.size(); ++i) {
    if (!sizing_.streams[i]) continue;
    const Throughput& speed = *machines_.throughput;
    const StreamSpeeds& own = *sizing_.streams[i];
    const StreamSpeeds& shown = *sizing_.shown;
    const StreamDemand& stream = context_.demand.streams[i];
    const Stream& written = context_.plan.scenario.workload.traffic[i];
    RequestTime& time = times_[i];
    Lanes reading{};
    if (written.audio) {
      reading = stream.audio / (values[*speed.audio] * (own.audio.median / shown.audio.median));
    } else if (speed.prompt) {
      const Lanes prompt_speed = values[*speed.prompt] * (own.prompt.median / shown.prompt.median);
      reading = stream.fresh / prompt_speed;
      if (own.conversation_room && written.conversations)
        time.to_reread = max(0.0, stream.input - stream.fresh - written.shared_prefix) / (prompt_speed * own.rereading);
    }
    time.batched = reading;
    time.alone = reading * (1 / own.lone_reading);
    if (speed.batched) {
      time.batched += stream.output / (values[*speed.batched] * (own.batched.median / shown.batched.median));
      time.alone += stream.output / (values[*speed.single] * (own.single.median / shown.single.median));
    }
    if (idle_timeout_) time.alone += values[*idle_timeout_];
    if (context_.plan.scenario.workload.upgrades) {
      const Lanes share = 1.0 / context_.demand.machine_gain;
      time.batched *= share;
      time.alone *= share;
      if (own.conversation_room && written.conversations) time.to_reread *= share;
    }
    if (limits_differ_) time.within_limit = time.batched / load_limit(own.load_limit);
  }
  if (has_cache_limit_) times_on_hit_ = times_;
}

TCO_INLINE void MachineLoad::add_stream(const Portion& portion, std::size_t stream, std::size_t first_of_portion) {
  const auto& effort = sizing_.effort[stream];
  const bool is_as_written = portion.is_all(stream) && !effort;
  if (!is_as_written) part_ = portion.of(stream, context_.demand.per_hour(stream));
  if (effort) part_ *= context_.values[*effort];
  const Lanes& per_hour = is_as_written ? context_.demand.per_hour(stream) : part_;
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
    if (jobs[i].is_in_tokens) {
      if (const auto speed = machines_.training[i])
        job_hours += portion.of(times_.size() + i, context_.demand.job(i) / context_.values[*speed]);
      continue;
    }
    const double machines_each =
        context_.plan[jobs[i].value].unit.measure == Measure::gpu_time ? 1 / machines_.gpus : 1;
    job_hours += portion.of(times_.size() + i, context_.demand.job(i) * machines_each * per_job_speed_);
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

void MachineLoad::sum(const MonthOfWork& work) {
  job_hours = Lanes{};
  if (has_batch_) batch_hours = Lanes{};
  in_use_ = 0;
  for (const Portion* portion : work.portions) add(*portion);
  if (has_batch_) job_hours += batch_hours;
  if (in_use_ == 0 && traffic_.front().portion != &nothing_) traffic_.front() = {{}, {}, {}, {}, 0, &nothing_};
}

Lanes MachineLoad::machines_to_hold_conversations(const MonthOfWork& work) const {
  Lanes machines{};
  for (const Portion* portion : work.portions) {
    Lanes in_busiest_hour = splat(1.0);
    for (const Lanes& share : portion->by_level) in_busiest_hour = min(in_busiest_hour, share);
    for (std::size_t i = 0; i < times_.size(); ++i) {
      const Stream& stream = context_.plan.scenario.workload.traffic[i];
      if (!portion->includes(i) || !sizing_.streams[i] || !sizing_.streams[i]->conversation_room ||
          !stream.conversations)
        continue;
      const Lanes& per_hour = context_.demand.per_hour(i);
      const Lanes& written = context_.values[*stream.conversations];
      const Lanes alive = stream.counts_by_pause ? per_hour * written : select(per_hour > 0.0, written, Lanes{});
      machines += portion->of(i, alive) * in_busiest_hour *
                  (stream.conversations_each / *sizing_.streams[i]->conversation_room);
    }
  }
  return machines;
}

/// Sums the work as if this share of its conversations were lost between turns, and returns the machines it takes.
Lanes MachineLoad::machines_with_misses(const MonthOfWork& work, const Lanes& misses) {
  for (std::size_t i = 0; i < times_.size(); ++i) {
    if (!sizing_.streams[i]) continue;
    const Lanes more = times_on_hit_[i].to_reread * misses;
    times_[i].batched = times_on_hit_[i].batched + more;
    times_[i].alone = times_on_hit_[i].alone + more;
    if (limits_differ_) times_[i].within_limit = times_[i].batched / load_limit(sizing_.streams[i]->load_limit);
  }
  sum(work);
  find_peak_and_busy_hours(tried_);
  return max(tried_.peak_machines, tried_.busy_hours * (1 / kHoursPerMonth));
}

/// Each further machine holds more conversations, which lessens the work. This finds the fewest that can do the work
/// that they leave themselves.
void MachineLoad::sum_with_cache(const MonthOfWork& work) {
  const Lanes to_hold_all = max(1.0, machines_to_hold_conversations(work));
  const Lanes warm = machines_with_misses(work, Lanes{});
  cache_misses_ = for_cache_ = Lanes{};
  per_load_ = per_max_load_;
  if (!any_positive(to_hold_all - 1.0)) return;
  const Lanes cold = machines_with_misses(work, splat(1.0));
  const double most = sizing_.max_machines.value_or(limits::kMachines);
  const Lanes for_work = min(most, cold / (1.0 + (cold - warm) / to_hold_all));
  const Lanes for_latency = select(to_hold_all * least_hits_ > 1.0, to_hold_all * least_hits_, Lanes{});
  for_cache_ = select(to_hold_all > max(1.0, warm), max(for_work, for_latency), Lanes{});
  const Lanes fewest = max(max(1.0, max(machines_.min_machines, warm)), for_cache_);
  const Lanes running = min(std::max(1.0, most), sizing_.has_standing_fleet ? whole_machines(fewest) : fewest);
  cache_misses_ = max(0.0, 1.0 - running / to_hold_all);
  machines_with_misses(work, cache_misses_);
  per_load_ *= max(1.0, ratio_or_zero(for_latency, tried_.peak_machines));
}

void MachineLoad::add_up(const MonthOfWork& work) {
  if (context_.elapsed() == 0 || context_.demand.lengths_move || speeds_move_ ||
      (context_.plan.scenario.workload.upgrades && context_.demand.is_upgraded_now()))
    time_requests();
  if (has_cache_limit_) return sum_with_cache(work);
  sum(work);
}

void MachineLoad::measure(const MonthOfWork& work, Usage& usage) {
  add_up(work);
  find_peak_and_busy_hours(usage);
  usage.needed = max(max(machines_.min_machines, whole_machines(usage.peak_machines)),
                     whole_machines(usage.busy_hours * (1 / kHoursPerMonth)));
  if (!has_cache_limit_) return;
  usage.needed = max(usage.needed, whole_machines(for_cache_));
  usage.cache_misses = cache_misses_;
  usage.for_cache = for_cache_;
}

}  // namespace tco::inline TCO_CPU
