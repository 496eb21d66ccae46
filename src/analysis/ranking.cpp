#include "analysis/ranking.hpp"

#include <algorithm>

namespace tco {

Ranking Ranking::of(const Result& result) {
  Ranking ranking{.warnings = result.scenario().warnings, .is_too_close_to_call = result.is_too_close_to_call()};
  for (std::size_t i = 0; i < result.base.options.size(); ++i) {
    Entry& entry =
        ranking.options.emplace_back(Entry{result.scenario().options[i].name, result.base.options[i].why_infeasible});
    for (const MonthOfUse& month : result.base.options[i].use) {
      entry.machine_months += month.machines;
      entry.most_machines = std::max(entry.most_machines, month.machines);
    }
  }
  for (const std::size_t i : result.summary.ranking) {
    const OptionSummary& summary = result.summary.options[i];
    Entry& entry = ranking.options[summary.option];
    std::tie(entry.mean, entry.p5, entry.p95, entry.probability_cheapest) =
        std::tie(summary.mean, summary.p5, summary.p95, summary.probability_cheapest);
    ranking.order.push_back(summary.option);
  }
  for (const auto& [a, b] : result.investments())
    ranking.paybacks.push_back(
        {result.name(a), result.name(b), result.summary.options[a].against[b][BreakEvenKind::first]});
  return ranking;
}

const Ranking::Entry* Ranking::feasible(const std::string& name) const {
  const auto found = std::find_if(options.begin(), options.end(), [&](const Entry& one) { return one.name == name; });
  return found == options.end() || found->why_infeasible ? nullptr : &*found;
}

std::vector<Ranking> rankings_of(std::size_t count, const std::function<Scenario(std::size_t)>& variant,
                                 std::uint64_t trials, const Execution& execution, BreakEvens break_evens) {
  std::vector<Ranking> rankings(count);
  const Execution for_each{.threads = std::max<std::size_t>(1, execution.threads / std::max<std::size_t>(1, count)),
                           .cpu_level = execution.cpu_level};
  execution.parallel_for(count, [&] {
    return [&](std::uint64_t i) {
      try {
        Plan plan = Plan::of(variant(i));
        plan.scenario.trials = plan.is_uncertain() ? trials : 1;
        rankings[i] = Ranking::of(Result::of(std::move(plan), for_each, break_evens));
        if (break_evens == BreakEvens::skipped) rankings[i].paybacks.clear();
      } catch (const InputError& error) {
        rankings[i].errors = error.errors();
      }
    };
  });
  return rankings;
}

}  // namespace tco
