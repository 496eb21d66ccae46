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
      places_(model.processes.size()),
      draws_(model.draw_streams.size()),
      shocks_(model.shock_streams.size()),
      factors_(months + 1) {
  // The first cell stands for the values that are not drawn.
  std::size_t cells = 1;
  for (const ValueId id : order) {
    const bool moves = model.processes[id.index].varies_by_month;
    places_[id.index] = {static_cast<std::uint32_t>(cells), moves ? ~0U : 0U};
    cells += moves ? months + 1 : 1;
  }
  cells_.resize(cells);
  for (const ValueId id : order) {
    const Process& process = model.processes[id.index];
    for (const Term& term : seed_ && !process.is_held ? process.draw : Score()) add_once(used_draws_, term.stream);
    if (process.varies_by_month) {
      paths_.push_back(path_of(id, process));
    } else if (process.varies_by_trial) {
      drawn_once_.push_back(id);
    } else {
      draw_once(id);
    }
  }
}

Sampler::Path Sampler::path_of(ValueId id, const Process& process) {
  Path path{id};
  // Nothing moves a value across 0.
  path.can_leave_bounds =
      std::isfinite(process.bounds.high) || (std::isfinite(process.bounds.low) && process.bounds.low != 0);
  path.is_random = seed_ && !process.is_held && !(process.shock.empty() && process.jumps.empty());
  if (!path.is_random) return path;
  path.persistence = static_cast<float>(process.diffusion.monthly_persistence());
  path.monthly_deviation = static_cast<float>(std::sqrt(process.diffusion.variance(1)) * std::numbers::log2e);
  for (std::size_t t = 0; t <= months_; ++t)
    path.half_variance.push_back(static_cast<float>(process.diffusion.variance(t) / 2 * std::numbers::log2e));
  for (const Term& term : process.shock) shocks_[term.stream].resize(months_ + Streams::kShocks);
  for (const auto& [jumps, key] : process.jumps) {
    std::size_t i = 0;
    while (i < jumps_.size() && (jumps_[i].key.hash != key.hash || jumps_[i].jumps != jumps)) ++i;
    if (i == jumps_.size()) jumps_.push_back({key, jumps, std::vector<Floats>(months_)});
    path.jump_streams.push_back(i);
  }
  return path;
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

void Sampler::draw_shocks(std::size_t stream) {
  std::vector<Floats>& shocks = shocks_[stream];
  if (shocks.empty()) return;
  for (std::size_t month = 0; month < months_; month += Streams::kShocks)
    streams_.shocks(model_.shock_streams[stream], month / Streams::kShocks, &shocks[month]);
  if (seed_->is_stratified) follow_outline(model_.shock_streams[stream], shocks);
}

/// A Brownian bridge: a Sobol point sets the sum of all shocks, then that of each half, and then that of each quarter.
void Sampler::follow_outline(StreamKey key, std::vector<Floats>& shocks) const {
  std::array<std::size_t, 5> starts{};
  for (std::size_t i = 0; i < starts.size(); ++i) starts[i] = (i * months_ + 3) / 4;
  const std::array<Floats, 4> normals = streams_.outline(key);
  std::array<Floats, 4> sums{};
  sums[0] = normals[0] * std::sqrt(static_cast<float>(months_));
  constexpr std::array<std::array<std::size_t, 3>, 3> kSplits = {{{0, 2, 4}, {0, 1, 2}, {2, 3, 4}}};
  for (std::size_t k = 0; k < kSplits.size(); ++k) {
    const auto [from, middle, to] = kSplits[k];
    const auto first = static_cast<float>(starts[middle] - starts[from]);
    const float both = std::max(1.0F, static_cast<float>(starts[to] - starts[from]));
    const Floats whole = sums[from];
    sums[from] = whole * (first / both) + normals[k + 1] * std::sqrt(first * (both - first) / both);
    sums[middle] = whole - sums[from];
  }
  for (std::size_t quarter = 0; quarter < sums.size(); ++quarter) {
    Floats lacking = sums[quarter];
    for (std::size_t month = starts[quarter]; month < starts[quarter + 1]; ++month) lacking = lacking - shocks[month];
    lacking *= 1 / std::max(1.0F, static_cast<float>(starts[quarter + 1] - starts[quarter]));
    for (std::size_t month = starts[quarter]; month < starts[quarter + 1]; ++month) shocks[month] += lacking;
  }
}

void Sampler::find_factors(const Process& process, const Path& path) {
  const std::size_t past = model_.past_months;
  Floats walk{};
  Floats jumped{};
  for (std::size_t t = past + 1; t <= months_; ++t) {
    walk *= path.persistence;
    for (const Term& term : process.shock)
      walk += (static_cast<float>(term.weight) * path.monthly_deviation) * shocks_[term.stream][t - 1];
    for (const std::size_t i : path.jump_streams) jumped += jumps_[i].by_month[t - 1];
    factors_[t] = walk + jumped - path.half_variance[t - past];
  }
  for (std::size_t t = past + 1; t <= months_; ++t) factors_[t] = bounded_exp2(factors_[t]);
}

TCO_INLINE void Sampler::scale(const Process& process, std::size_t t, Lanes& value) const {
  if (process.scale != 1) value *= process.scale;
  for (const ValueId multiplier : process.multipliers) value *= at(multiplier, t);
}

void Sampler::draw_path(const Path& path) {
  const Process& process = model_.processes[path.id.index];
  Lanes* values = &cells_[places_[path.id.index].first];
  values[0] = draw(process);
  if (path.is_random) find_factors(process, path);
  double expected_jump = 1;
  for (const auto& jumps : process.jumps) expected_jump *= path.is_random ? 1 : jumps.first.expected_monthly_factor();

  const bool has_schedule = !process.schedule.values.empty();
  Lanes level = has_schedule ? splat(1.0) : values[0];
  scale(process, 0, values[0]);
  // A month is finished while it is in registers, as a path is larger than the first cache.
  for (std::size_t t = 1; t <= months_; ++t) {
    const bool is_past = t <= model_.past_months;
    if (process.trend) level *= at(*process.trend, t);
    if (expected_jump != 1 && !is_past) level *= expected_jump;
    Lanes value = level;
    if (path.is_random && !is_past) value = convert<double>(factors_[t]) * level;
    if (has_schedule) value *= process.schedule.at(t);
    if (path.can_leave_bounds) value = within(process.bounds, value);
    scale(process, t, value);
    values[t] = value;
  }
}

void Sampler::draw_once(ValueId id) {
  const Process& process = model_.processes[id.index];
  scale(process, 0, cells_[places_[id.index].first] = draw(process));
}

void Sampler::start(std::uint64_t first_trial) {
  t_ = 0;
  if (seed_) streams_ = Streams(*seed_, first_trial);
  for (const std::size_t i : used_draws_) draws_[i] = streams_.normal(model_.draw_streams[i]);
  for (std::size_t i = 0; i < shocks_.size(); ++i) draw_shocks(i);
  for (JumpStream& stream : jumps_) {
    std::fill(stream.by_month.begin(), stream.by_month.end(), Floats{});
    streams_.add_jumps(stream.key, stream.jumps, stream.by_month);
  }
  for (const ValueId id : drawn_once_) draw_once(id);
  for (const Path& path : paths_) draw_path(path);
}

Lanes Sampler::events(std::size_t stream, std::size_t kind, const Lanes& mean) const {
  const auto& key = model_.event_streams[stream];
  return seed_ && key ? streams_.poisson(*key, t_ + (kind << 16U), mean) : mean;
}

}  // namespace tco::inline TCO_CPU
