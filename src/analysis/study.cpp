#include "analysis/study.hpp"

#include <algorithm>

#include "scenario/read/read_scenario.hpp"

namespace tco {

Scenario Study::read(const Edits& edits) const {
  Scenario scenario = read_scenario(edited(tree, edits), *prices, today, catalogue);
  edit_values(scenario, edits);
  scenario.trials = trials.value_or(scenario.trials);
  scenario.seed = seed.value_or(scenario.seed);
  return scenario;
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
