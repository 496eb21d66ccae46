#include "random/sampler.hpp"

#include <cmath>
#include <numbers>

#include "core/lane_math.hpp"

namespace tco::inline TCO_CPU {
namespace {

TCO_INLINE Lanes within(const Bounds& bounds, const Lanes& value) { return min(bounds.high, max(bounds.low, value)); }

Lanes at_scores(const Distribution& distribution, const Lanes& z) {
  if (distribution.shape() == Distribution::Shape::lognormal)
    return distribution.median() * exp(distribution.spread() * z);
  Lanes values{};
  for (std::size_t lane = 0; lane < kLanes; ++lane) values.set(lane, distribution.at_score(z[lane]));
  return values;
}

}  // namespace

Sampler::Sampler(const RandomModel& model, std::size_t months, std::optional<std::uint64_t> seed)
    : streams_(0, 0),
      model_(model),
      seed_(seed),
      now_(model.processes.size()),
      draws_(model.draw_streams.size()),
      shocks_(model.shock_streams.size()) {
  for (const ValueId id : model.order) {
    const Process& process = model.processes[id.index];
    if (process.varies_by_month) {
      Path& path = paths_.emplace_back();
      path.id = id;
      // Nothing moves a value across 0.
      path.can_leave_bounds =
          std::isfinite(process.bounds.high) || (std::isfinite(process.bounds.low) && process.bounds.low != 0);
      path.persistence = static_cast<float>(process.diffusion.monthly_persistence());
      path.monthly_deviation = static_cast<float>(std::sqrt(process.diffusion.variance(1)) * std::numbers::log2e);
      for (std::size_t t = 0; t <= months; ++t)
        path.half_variance.push_back(static_cast<float>(process.diffusion.variance(t) / 2 * std::numbers::log2e));
    } else if (process.varies_by_trial) {
      drawn_once_.push_back(id);
    } else {
      now_[id.index] = scaled(process, draw(process));
    }
  }
}

Lanes Sampler::draw(const Process& process) const {
  Lanes value = splat(process.distribution.median());
  if (seed_ && !process.is_held && !process.distribution.is_known()) {
    Lanes z{};
    for (const Term& term : process.draw) z += term.weight * draws_[term.stream];
    value = at_scores(process.distribution, z);
  }
  value = within(process.draw_bounds, value);
  return process.compounding_months ? pow(1.0 + value, 1 / *process.compounding_months) : value;
}

TCO_INLINE Lanes Sampler::scaled(const Process& process, const Lanes& own) const {
  Lanes value = own;
  if (process.scale != 1) value *= process.scale;
  for (const ValueId multiplier : process.multipliers) value *= now_[multiplier.index];
  return value;
}

void Sampler::start(std::uint64_t first_trial) {
  t_ = 0;
  if (seed_) {
    streams_ = Streams(*seed_, first_trial);
    for (std::size_t i = 0; i < draws_.size(); ++i) draws_[i] = streams_.normal(model_.draw_streams[i]);
  }
  for (const ValueId id : drawn_once_) {
    const Process& process = model_.processes[id.index];
    now_[id.index] = scaled(process, draw(process));
  }
  for (Path& path : paths_) {
    const Process& process = model_.processes[path.id.index];
    const Lanes first = draw(process);
    path.level = process.schedule.values.empty() ? first : splat(1.0);
    path.walk = path.log_jumps = Floats{};
    now_[path.id.index] = scaled(process, first);
  }
}

/// Takes a month's shocks and jumps, and returns the factor of all so far.
TCO_INLINE Floats Sampler::shocked(const Process& process, Path& path) const {
  Floats walk = path.walk * path.persistence;
  for (const Term& term : process.shock)
    walk += (static_cast<float>(term.weight) * path.monthly_deviation) * shocks_[term.stream][(t_ - 1) % 4];
  path.walk = walk;
  if (!process.jumps.empty()) {
    for (const auto& jumps : process.jumps) path.log_jumps += streams_.log_of_jumps(jumps.second, t_, jumps.first);
    walk += path.log_jumps * std::numbers::log2e_v<float>;
  }
  return bounded_exp2(walk - path.half_variance[t_ - model_.past_months]);
}

TCO_INLINE Lanes Sampler::move(const Process& process, Path& path) const {
  if (process.trend) path.level *= now_[process.trend->index];
  const bool is_past = t_ <= model_.past_months;
  const bool is_base = !seed_ || process.is_held || is_past;
  if (is_base && !is_past) {
    for (const auto& jumps : process.jumps) path.level *= jumps.first.expected_monthly_factor();
  }
  Lanes value;
  if (is_base || (process.shock.empty() && process.jumps.empty())) {
    value = path.level;
  } else {
    value = convert<double>(shocked(process, path)) * path.level;
  }
  if (!process.schedule.values.empty()) value *= process.schedule.at(t_);
  return path.can_leave_bounds ? within(process.bounds, value) : value;
}

void Sampler::advance() {
  if (seed_ && t_ % 4 == 0) {
    for (std::size_t i = 0; i < shocks_.size(); ++i) shocks_[i] = streams_.shocks(model_.shock_streams[i], t_ / 4);
  }
  ++t_;
  for (Path& path : paths_) {
    const Process& process = model_.processes[path.id.index];
    now_[path.id.index] = scaled(process, move(process, path));
  }
}

Lanes Sampler::events(std::size_t stream, std::size_t kind, const Lanes& mean) const {
  const auto& key = model_.event_streams[stream];
  return seed_ && key ? streams_.poisson(*key, t_ + (kind << 16U), mean) : mean;
}

}  // namespace tco::inline TCO_CPU
