#include "random/sampler.hpp"

#include <cmath>
#include <numbers>

#include "core/lane_math.hpp"
#include "core/ranges.hpp"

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

Sampler::Sampler(const RandomModel& model, const std::vector<ValueId>& order, std::size_t months,
                 std::optional<Seed> seed)
    : streams_({}, 0),
      model_(model),
      seed_(seed),
      months_(months),
      now_(model.processes.size()),
      draws_(model.draw_streams.size()),
      shocks_(model.shock_streams.size()) {
  for (std::size_t i = 0; i < quarters_.size(); ++i) quarters_[i] = (i * months + 3) / 4;
  for (const ValueId id : order) {
    const Process& process = model.processes[id.index];
    for (const Term& term : seed_ && !process.is_held ? process.draw : Score()) add_once(used_draws_, term.stream);
    if (process.varies_by_month) {
      add_path(id, process);
    } else if (process.varies_by_trial) {
      drawn_once_.push_back(id);
    } else {
      now_[id.index] = scaled(process, draw(process));
    }
  }
}

void Sampler::add_path(ValueId id, const Process& process) {
  Path& path = paths_.emplace_back();
  path.id = id;
  // Nothing moves a value across 0.
  path.can_leave_bounds =
      std::isfinite(process.bounds.high) || (std::isfinite(process.bounds.low) && process.bounds.low != 0);
  path.is_random = seed_ && !process.is_held && !(process.shock.empty() && process.jumps.empty());
  if (!path.is_random) return;
  path.persistence = static_cast<float>(process.diffusion.monthly_persistence());
  path.monthly_deviation = static_cast<float>(std::sqrt(process.diffusion.variance(1)) * std::numbers::log2e);
  for (std::size_t t = 0; t <= months_; ++t)
    path.half_variance.push_back(static_cast<float>(process.diffusion.variance(t) / 2 * std::numbers::log2e));
  for (const Term& term : process.shock) shocks_[term.stream].is_used = true;
  for (const auto& [jumps, key] : process.jumps) {
    std::size_t i = 0;
    while (i < jumps_.size() && (jumps_[i].key.hash != key.hash || jumps_[i].jumps != jumps)) ++i;
    if (i == jumps_.size()) jumps_.push_back({key, jumps, std::vector<Floats>(months_)});
    path.jump_streams.push_back(i);
  }
}

/// The first coordinate sets the whole sum, the second how the halves share it, and the others their quarters.
void Sampler::start_bridges() {
  for (std::size_t i = 0; i < shocks_.size(); ++i) {
    if (!shocks_[i].is_used) continue;
    const std::array<Floats, 4> normals = streams_.outline(model_.shock_streams[i]);
    std::array<Floats, 4>& due = shocks_[i].still_due;
    due[0] = normals[0] * std::sqrt(static_cast<float>(months_));
    constexpr std::array<std::array<std::size_t, 3>, 3> kSplits = {{{0, 2, 4}, {0, 1, 2}, {2, 3, 4}}};
    for (std::size_t k = 0; k < kSplits.size(); ++k) {
      const auto [from, middle, to] = kSplits[k];
      const auto first = static_cast<float>(quarters_[middle] - quarters_[from]);
      const float both = std::max(1.0F, static_cast<float>(quarters_[to] - quarters_[from]));
      const Floats whole = due[from];
      due[from] = whole * (first / both) + normals[k + 1] * std::sqrt(first * (both - first) / both);
      due[middle] = whole - due[from];
    }
  }
}

void Sampler::follow_bridges() {
  std::size_t quarter = 0;
  while (quarters_[quarter + 1] <= t_) ++quarter;
  const auto left = static_cast<float>(quarters_[quarter + 1] - t_);
  for (Shocks& stream : shocks_) {
    if (!stream.is_used) continue;
    Floats& shock = stream.ahead[t_ % Streams::kShocks];
    shock = stream.still_due[quarter] * (1 / left) + shock * std::sqrt(1 - 1 / left);
    stream.still_due[quarter] = stream.still_due[quarter] - shock;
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
    for (const std::size_t i : used_draws_) draws_[i] = streams_.normal(model_.draw_streams[i]);
    for (JumpStream& stream : jumps_) {
      std::fill(stream.by_month.begin(), stream.by_month.end(), Floats{});
      streams_.add_jumps(stream.key, stream.jumps, stream.by_month);
    }
    if (seed_->is_stratified) start_bridges();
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
    walk += (static_cast<float>(term.weight) * path.monthly_deviation) *
            shocks_[term.stream].ahead[(t_ - 1) % Streams::kShocks];
  path.walk = walk;
  if (!process.jumps.empty()) {
    for (const std::size_t i : path.jump_streams) path.log_jumps += jumps_[i].by_month[t_ - 1];
    walk += path.log_jumps;
  }
  return bounded_exp2(walk - path.half_variance[t_ - model_.past_months]);
}

TCO_INLINE Lanes Sampler::move(const Process& process, Path& path) const {
  if (process.trend) path.level *= now_[process.trend->index];
  const bool is_past = t_ <= model_.past_months;
  if (!path.is_random && !is_past) {
    for (const auto& jumps : process.jumps) path.level *= jumps.first.expected_monthly_factor();
  }
  Lanes value;
  if (!path.is_random || is_past) {
    value = path.level;
  } else {
    value = convert<double>(shocked(process, path)) * path.level;
  }
  if (!process.schedule.values.empty()) value *= process.schedule.at(t_);
  return path.can_leave_bounds ? within(process.bounds, value) : value;
}

void Sampler::advance() {
  for (std::size_t i = 0; i < shocks_.size() && t_ % Streams::kShocks == 0; ++i) {
    if (shocks_[i].is_used) streams_.shocks(model_.shock_streams[i], t_ / Streams::kShocks, shocks_[i].ahead);
  }
  if (seed_ && seed_->is_stratified) follow_bridges();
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
