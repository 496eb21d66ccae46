#include "analysis/report/reruns.hpp"

#include <algorithm>

#include "analysis/sensitivity/importance.hpp"
#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "simulation/simulate.hpp"

namespace tco {
namespace {

/// The value stays at that average, and so does all that is the same value. An API's prices move as a list.
Scenario with_average(Scenario scenario, ValueId id, double average) {
  const Value lead = scenario[id];
  const bool is_of_list = lead.common_factor && lead.distribution.is_known();
  const std::string stream = is_of_list ? scenario[*lead.common_factor].stream : lead.stream;
  const double typical = lead.typical(scenario.months);
  for (Value& value : scenario.values) {
    if (value.stream != stream) continue;
    const bool has_shape = is_of_list || (!value.schedule.values.empty() && typical != 0);
    if (has_shape) value.scale_by(average / typical);
    if (!has_shape) value.set_to(average);
    value.movement = {};
  }
  return scenario;
}

}  // namespace

void confirm_by_reruns(Sensitivity& sensitivity, const Study& study, const Result& result, const Execution& execution) {
  constexpr std::size_t kMostEffects = 8;
  constexpr std::uint64_t kMostTrials = 4096;
  auto& effects = sensitivity.effects;
  if (effects.empty()) return;
  sort_stably(effects, std::greater(),
              [](const Sensitivity::Effect& one) { return std::max(one.swing(), one.cost_rise); });
  effects.resize(std::min(effects.size(), kMostEffects));
  const Scenario scenario = study.read().scenario;
  const auto names = map_each(scenario.options, &Option::name);
  std::vector<std::size_t> options = {index_of(names, *sensitivity.best)};
  if (sensitivity.runner_up) options.push_back(index_of(names, *sensitivity.runner_up));
  // The best option's mean, and the gap.
  const auto means_of = [&](const Plan& plan) -> std::optional<std::pair<double, double>> {
    if (std::ranges::any_of(options, [&](std::size_t i) { return plan.why_infeasible[i].has_value(); }))
      return std::nullopt;
    const TrialTotals totals = totals_by_trial(
        plan, {.trials = std::min(result.run.trials, kMostTrials), .seed = result.run.seed}, options, execution);
    const double best = mean_of(totals.front());
    return std::pair(best, options.size() > 1 ? mean_of(totals.back()) - best : best);
  };
  const auto as_written = means_of(result.plan).value();
  for (Sensitivity::Effect& effect : effects) {
    if (!effect.lead || effect.lead->is_estimate || effect.factor.lead->index >= scenario.values.size()) continue;
    const Unit& unit = effect.lead->unit;
    for (double* end : {&effect.input.low, &effect.input.high})
      *end = unit.to_base(to_number(to_digits(unit.from_base(*end), 2)).value_or(unit.from_base(*end)));
    const auto low = means_of(Plan::of(with_average(scenario, *effect.factor.lead, effect.input.low)));
    const auto high = means_of(Plan::of(with_average(scenario, *effect.factor.lead, effect.input.high)));
    if (!low || !high) continue;
    effect.gap_at_low = sensitivity.base_gap + low->second - as_written.second;
    effect.gap_at_high = sensitivity.base_gap + high->second - as_written.second;
    effect.costs_more_if_high = high->first >= low->first;
    effect.cost_rise = std::max(low->first, high->first) - as_written.first;
  }
  sort_stably(effects, std::greater(), &Sensitivity::Effect::swing);
}

}  // namespace tco
