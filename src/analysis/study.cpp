#include "analysis/study.hpp"

#include <algorithm>

#include "scenario/read/read_scenario.hpp"

namespace tco {

ScenarioFile Study::read(const Edits& edits) const {
  ScenarioFile file = read_scenario(edited(tree, edits), *prices, today, catalogue);
  edit_values(file.scenario, edits);
  file.run = {.trials = trials.value_or(file.run.trials), .seed = seed.value_or(file.run.seed)};
  return file;
}

RunSettings Study::settings_for(std::size_t runs) const {
  constexpr std::uint64_t kOptionMonths = 150'000'000;
  constexpr std::uint64_t kRound = 1000;
  auto [scenario, run] = read();
  const std::uint64_t affordable =
      kOptionMonths / (runs * std::max<std::size_t>(scenario.months, 24) * scenario.options.size());
  if (!trials || trials_are_a_cap) run.trials = std::min(run.trials, std::max(kRound, affordable / kRound * kRound));
  return run;
}

}  // namespace tco
