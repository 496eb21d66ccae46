#include "costs/demand.hpp"

#include "core/calendar.hpp"
#include "core/lane_math.hpp"

namespace tco::inline TCO_CPU {

Demand::Demand(const Plan& plan, const Sampler& values)
    : streams(plan.scenario.workload.traffic.size()),
      growth_(plan.scenario.months + 1),
      own_growth_(plan.scenario.workload.items()),
      amounts_(growth_.size() * own_growth_.size()),
      plan_(plan),
      values_(values) {
  for (std::size_t item = 0; item < own_growth_.size(); ++item) {
    const Timeline& timeline = plan.scenario.workload.timeline_of(item);
    has_timeline_.push_back(timeline.from > 0 || timeline.until || timeline.ramp || timeline.growth);
    if (timeline.growth) own_growth_[item].resize(growth_.size());
  }
  for (const Stream& stream : plan.scenario.workload.traffic) {
    for (const ValueId id : {stream.input, stream.cached, stream.output, stream.audio.value_or(stream.input)})
      lengths_move = lengths_move || values.varies_by_month(id);
  }
}

void Demand::grow() {
  const Workload& workload = plan_.scenario.workload;
  const std::size_t t = values_.t();
  growth_[t] = t == 0 ? splat(1.0) : workload.growth ? growth_[t - 1] * values_[*workload.growth] : growth_[t - 1];
  for (std::size_t item = 0; item < own_growth_.size(); ++item) {
    if (const auto growth = workload.timeline_of(item).growth)
      own_growth_[item][t] = t == 0 ? splat(1.0) : own_growth_[item][t - 1] * values_[*growth];
  }
}

/// A year's factor is read at its start, and applies at its end.
void Demand::upgrade(const Upgrades::Factor& factor, Lanes& gain, Lanes& next) const {
  gain = values_.t() == 0 ? splat(1.0) : gain * next;
  const auto id = values_.t() > 0 && factor.later ? factor.later : factor.first;
  next = id ? values_[*id] : splat(1.0);
}

Lanes Demand::progress_of(std::size_t item) const {
  const Timeline& timeline = plan_.scenario.workload.timeline_of(item);
  if (!timeline.runs_at(values_.t())) return Lanes{};
  const Lanes& growth = (timeline.growth ? own_growth_[item] : growth_)[values_.t()];
  if (!timeline.ramp) return growth;
  const double hours_so_far = static_cast<double>(values_.t() - timeline.from + 1) * kHoursPerMonth;
  return growth * (hours_so_far / max(hours_so_far, values_[*timeline.ramp]));
}

const Lanes& Demand::factor_of(std::size_t item) {
  if (!has_timeline_[item] && ongoing == kAllLanes) return usual_factor_;
  own_factor_ = has_timeline_[item] ? progress_of(item) * plan_.season[values_.t()] : usual_factor_;
  if (ongoing != kAllLanes) own_factor_ = select(end > static_cast<double>(values_.t()), own_factor_, Lanes{});
  return own_factor_;
}

void Demand::find_amounts() {
  const Workload& workload = plan_.scenario.workload;
  grow();
  usual_factor_ = growth() * plan_.season[values_.t()];
  for (std::size_t i = 0; i < streams.size(); ++i)
    amounts_now_[i] = values_[workload.traffic[i].requests] * factor_of(i);
  for (std::size_t i = streams.size(); i < own_growth_.size(); ++i)
    amounts_now_[i] = values_[workload.job(i).value] * factor_of(i) * kHoursPerMonth;
}

void Demand::update() {
  const Workload& workload = plan_.scenario.workload;
  const std::size_t t = values_.t();
  if (workload.until) {
    if (t == 0) end = max(1.0, -ceil(values_[*workload.until] * (-1 / kHoursPerMonth) - 0.5));
    ongoing = lanes_greater(end, splat(static_cast<double>(t)));
  }
  if (workload.upgrades && t % 12 == 0) {
    upgrade(workload.upgrades->api, api_gain, next_api_gain_);
    upgrade(workload.upgrades->machines, machine_gain, next_machine_gain_);
  }
  amounts_now_ = amounts_.data() + t * own_growth_.size();
  if (t == months_known_) {
    find_amounts();
    ++months_known_;
  }
  for (std::size_t i = 0; i < streams.size() && (t == 0 || lengths_move); ++i) {
    const Stream& stream = workload.traffic[i];
    streams[i].input = values_[stream.input];
    streams[i].fresh = values_[stream.input] * (1.0 - values_[stream.cached]);
    streams[i].output = values_[stream.output];
    if (stream.audio) streams[i].audio = values_[*stream.audio];
    streams[i].has_cached = lanes_greater(values_[stream.cached], splat(0.0)) != 0;
  }
}

}  // namespace tco::inline TCO_CPU
