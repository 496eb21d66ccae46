#include "analysis/ranking.hpp"

#include <algorithm>

namespace tco {

namespace {

void count_machines(Ranking::Entry& entry, const BaseOption& base) {
  for (const MonthOfUse& month : base.use) {
    entry.machine_months += month.machines;
    entry.most_machines = std::max(entry.most_machines, month.machines);
  }
  for (const BaseOption& member : base.members) count_machines(entry, member);
}

}  // namespace

Ranking Ranking::of(const Result& result) {
  const auto& options = result.plan.scenario.options;
  Ranking ranking{.warnings = result.plan.warnings, .order = result.summary.ranking, .verdict = Verdict::of(result)};
  for (std::size_t i = 0; i < result.base.options.size(); ++i) {
    Entry entry{result.summary.options[i], options[i].name, result.base.options[i].why_infeasible,
                result.plan.is_good_enough(i), result.plan.standing[i]};
    count_machines(entry, result.base.options[i]);
    ranking.options.push_back(std::move(entry));
  }
  for (const auto& [a, b] : result.investments())
    ranking.paybacks.push_back({options[a].name, options[b].name, result.summary.pairs[a][b][BreakEvenKind::first]});
  return ranking;
}

Ranking Ranking::of(const Study& study, std::uint64_t trials, const Execution& execution) {
  const auto unchanged = [&](std::size_t) { return study.read_for_what_if(); };
  return rankings_of(1, unchanged, trials, execution).front();
}

const Ranking::Entry* Ranking::feasible(const std::string& name) const {
  const auto found = std::ranges::find_if(options, [&](const Entry& one) { return one.name == name; });
  return found == options.end() || found->why_infeasible ? nullptr : &*found;
}

std::vector<Ranking> rankings_of(std::size_t count, const std::function<ScenarioFile(std::size_t)>& variant,
                                 std::uint64_t trials, const Execution& execution, const BreakEvens& break_evens) {
  std::vector<Ranking> rankings(count);
  const Execution for_each = execution.inner(execution.threads / std::max<std::size_t>(1, count));
  execution.parallel_for(count, [&] {
    return [&](std::uint64_t i) {
      try {
        auto [scenario, run] = variant(i);
        Plan plan = Plan::of(std::move(scenario));
        run.trials = plan.is_uncertain() ? trials : 1;

        rankings[i] = Ranking::of(Result::of(std::move(plan), run, for_each, break_evens));
        if (!break_evens.any()) rankings[i].paybacks.clear();
      } catch (const InputError& error) {
        rankings[i].errors = error.errors();
      }
    };
  });
  return rankings;
}

}  // namespace tco
