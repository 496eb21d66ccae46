#include "analysis/study.hpp"

#include <algorithm>

#include "scenario/read/read_scenario.hpp"

namespace tco {

Scenario Study::read(const ScenarioTree& edited) const {
  Scenario scenario = read_scenario(edited, *prices, today, catalogue);
  scenario.trials = trials.value_or(scenario.trials);
  scenario.seed = seed.value_or(scenario.seed);
  return scenario;
}

Scenario Study::read(const Variant& variant) const {
  Scenario scenario = read(variant.tree);
  for (const auto& [path, median] : variant.medians) {
    for (Value& value : scenario.values) {
      if (stands_at(value, path)) value.move_to(median);
    }
  }
  return scenario;
}

bool stands_at(const Value& value, const std::string& path) {
  // The stream of a plain value that stands for a section is the path of its key there.
  return !value.is_common_factor && (value.path == path || value.stream == path ||
                                     (value.assumption && path == "assumptions." + *value.assumption));
}

std::uint64_t Study::trials_for(const Scenario& scenario, std::size_t runs) const {
  constexpr std::uint64_t kOptionMonths = 150'000'000;
  constexpr std::uint64_t kRound = 1000;
  const std::uint64_t affordable =
      kOptionMonths / (runs * std::max<std::size_t>(scenario.months, 24) * scenario.options.size());
  return trials && !trials_are_a_cap ? *trials
                                     : std::min(scenario.trials, std::max(kRound, affordable / kRound * kRound));
}

}  // namespace tco
