#include "analysis/price_band.hpp"

#include <array>

#include "random/sampler.hpp"
#include "simulation/histogram.hpp"

namespace tco {

Bounds band_of(const Plan& plan, ValueId id, std::size_t months) {
  constexpr std::uint64_t kTrials = 8000;
  const Value& value = plan.scenario[id];
  RandomModel model = plan.model;
  model.processes[id.index].scale = 1;
  std::erase_if(model.processes[id.index].multipliers,
                [&](ValueId multiplier) { return value.common_factor != multiplier; });
  const auto trend_of = [&](ValueId one) { return plan.scenario[one].movement.trend; };
  std::erase_if(model.order, [&](ValueId other) {
    return other != id && trend_of(id) != other && value.common_factor != other &&
           !(value.common_factor && trend_of(*value.common_factor) == other);
  });

  Sampler sampler(model, months, plan.scenario.seed);
  Histogram histogram;
  for (std::uint64_t trial = 0; trial < kTrials; trial += kLanes) {
    sampler.start(trial);
    while (sampler.t() < months) sampler.advance();
    std::array<double, kLanes> block{};
    for (std::size_t lane = 0; lane < kLanes; ++lane) block[lane] = sampler[id][lane];
    histogram.add(block);
  }
  return {histogram.percentile(5).value_or(Bounds{}.high), histogram.percentile(95).value_or(Bounds{}.high)};
}

}  // namespace tco
