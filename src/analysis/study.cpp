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
  // A rule starts its members at many times in one block of trials.
  constexpr std::size_t kWorkOfARule = 8;
  std::size_t options = 0;
  for (const Option& option : scenario.options) {
    const Mix* mix = option.mix();
    options +=
        mix == nullptr ? 1 : mix->routes.members.size() + mix->steps.size() + (mix->is_hedge() ? kWorkOfARule : 0);
  }
  const std::uint64_t affordable = kOptionMonths / (runs * std::max<std::size_t>(scenario.months, 24) * options);
  if (!trials || trials_are_a_cap) run.trials = std::min(run.trials, std::max(kRound, affordable / kRound * kRound));
  return run;
}

}  // namespace tco
