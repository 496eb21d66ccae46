#include "analysis/audit/value_paths.hpp"

#include <cmath>

#include "analysis/sensitivity/importance.hpp"
#include "simulation/cpu_level.hpp"

namespace tco {
namespace {

/// By trial: the mean of the value from `first` to `last`, which are times in months.
std::vector<double> sample_value(const Plan& plan, ValueId id, std::size_t first, std::size_t last,
                                 const RunSettings& run) {
  const Value& value = plan[id];
  RandomModel model = plan.model;
  model.processes[id.index].scale = 1;
  std::erase_if(model.processes[id.index].multipliers,
                [&](ValueId multiplier) { return value.common_factor != multiplier; });
  const auto trend_of = [&](ValueId one) { return plan[one].movement.trend; };
  std::erase_if(model.order, [&](ValueId other) {
    return other != id && trend_of(id) != other && value.common_factor != other &&
           !(value.common_factor && trend_of(*value.common_factor) == other);
  });
  if (!model.processes[id.index].varies_by_month) first = last = 0;

  std::vector<double> means = usable_cpu_levels().back().sample_means(model, id, first, last, run);
  if (value.compounding_months) {
    for (double& mean : means) mean = std::pow(mean, *value.compounding_months) - 1;
  }
  return means;
}

}  // namespace

Bounds band_of(const Plan& plan, const RunSettings& run, ValueId id, std::size_t months) {
  const auto values = sample_value(plan, id, months, months, run);
  return {quantile_of(values, 0.05), quantile_of(values, 0.95)};
}

std::vector<double> averages_of(const Plan& plan, const RunSettings& run, ValueId id) {
  return sample_value(plan, id, 0, plan.scenario.months - 1, run);
}

}  // namespace tco
