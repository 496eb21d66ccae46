#include "analysis/best/appraiser.hpp"

#include <numeric>
#include <set>
#include <utility>

#include "analysis/sensitivity/importance.hpp"
#include "core/calendar.hpp"
#include "core/ranges.hpp"
#include "simulation/limits_in_trials.hpp"

namespace tco {
namespace {

/// Adds candidates to a scenario as mixes. They share its values, as options that are `like` others do.
class CandidateAdder {
 public:
  explicit CandidateAdder(Scenario written) : scenario(std::move(written)) {}

  /// Returns its index among the options.
  std::size_t add(const Candidate& candidate) {
    Option option;
    option.name = option.label = "plan";
    Mix mix{routes_of(candidate.routing)};
    if (candidate.then) mix.steps = {step_of(*candidate.then)};
    option.source = std::move(mix);
    scenario.options.push_back(std::move(option));
    return scenario.options.size() - 1;
  }

  Scenario scenario;

 private:
  std::size_t member_for(const Supplier& supplier) {
    if (supplier.most_machines == 0) return supplier.option;
    const auto [found, is_new] = limited_.emplace(supplier, scenario.options.size());
    if (!is_new) return found->second;
    Option option = scenario.options[supplier.option];
    Machines& machines = option.on_prem() != nullptr ? std::get<OnPrem>(option.source).machines
                                                     : std::get<Cloud>(option.source).machines;
    machines.max_machines = static_cast<double>(supplier.most_machines);
    option.overflow = supplier.peaks_to;
    option.fails_like = option.fails_like.value_or(supplier.option);
    scenario.options.push_back(std::move(option));
    return found->second;
  }

  Routes routes_of(const Routing& routing) {
    Routes routes;
    for (const auto& supplier : routing) {
      auto& shares = routes.by_item.emplace_back();
      if (!supplier) continue;
      add_once(routes.members, shares.emplace_back(Share{member_for(suppliers_in({supplier}).front())}).member);
      if (supplier->fallback)
        add_once(routes.members, shares.emplace_back(Share{*supplier->fallback, {}, true}).member);
    }
    return routes;
  }

  ValueId known_value(double number) {
    scenario.values.push_back({.distribution = Distribution::known(number), .is_valid = true});
    return {scenario.values.size() - 1};
  }

  Step step_of(const Candidate::Switch& change) {
    using enum Candidate::Switch::Rule;
    Step step{.routes = routes_of(change.to)};
    if (change.rule == date) step.at = change.months;
    if (change.rule == spend) step.on_spend = {known_value(change.limit / kHoursPerMonth), change.months};
    if (change.rule == price)
      step.on_value = {KeyPath(), known_value(change.limit), false,
                       map_each(scenario.options[change.watched].on_prem()->purchase, &NamedValue::value)};
    return step;
  }

  std::map<Supplier, std::size_t> limited_;
};

}  // namespace

void Appraiser::appraise_new(const std::vector<Candidate>& candidates) {
  constexpr std::size_t kTogether = 12;  // They share the drawing of the values.
  CandidateAdder adder(scenario_);
  auto added = map_each(candidates, [&](const Candidate& one) { return std::pair(adder.add(one), &known_[one]); });
  const Plan plan = Plan::of(std::move(adder.scenario), &speeds_);
  std::erase_if(added, [&](const auto& one) { return plan.why_infeasible[one.first].has_value(); });
  const RunSettings run{.trials = plan.is_uncertain() ? aim_.run.trials : 1, .seed = aim_.run.seed};

  execution_.parallel_for((added.size() + kTogether - 1) / kTogether, [&] {
    return [&](std::uint64_t group) {
      std::vector<std::size_t> options;
      for (std::size_t i = group * kTogether; i < added.size() && options.size() < kTogether; ++i)
        options.push_back(added[i].first);
      const BaseCase base = base_case_within_limits(plan, {.cpu_level = execution_.cpu_level}, options);
      const TrialTotals totals = totals_by_trial(plan, run, options, {.cpu_level = execution_.cpu_level});
      for (std::size_t i = 0; i < options.size(); ++i) {
        Appraisal& found = *added[group * kTogether + i].second;
        found.upfront = base.options[i].cash.front();
        for (const BaseOption& member : base.options[i].members) {
          for (const MonthOfUse& month : member.use) found.machines = std::max(found.machines, month.needed);
        }
        if (base.options[i].why_infeasible || is_behind(found.upfront, aim_.budget.value_or(found.upfront))) continue;
        found.score = aim_.percentile ? quantile_of(totals[i], *aim_.percentile) : mean_of(totals[i]);
      }
    };
  });
}

void Appraiser::appraise(const std::vector<Candidate>& candidates) {
  constexpr std::size_t kMostInAPlan = 480;
  std::vector<Candidate> fresh;
  for (const Candidate& candidate : std::set(candidates.begin(), candidates.end())) {
    if (!known_.contains(candidate)) fresh.push_back(candidate);
    if (fresh.size() == kMostInAPlan) appraise_new(std::exchange(fresh, {}));
  }
  if (!fresh.empty()) appraise_new(fresh);
}

std::vector<double> Appraiser::monthly_bills(const Routing& routing) {
  CandidateAdder adder(scenario_);
  const std::size_t option = adder.add({routing});
  Plan plan = Plan::of(std::move(adder.scenario), &speeds_);
  plan.scenario.tax.reset();
  plan.model.processes[plan.scenario.discount_rate.index].distribution = Distribution::known(0);
  std::vector<std::size_t> months(scenario_.months / 2 + 2);
  std::iota(months.begin(), months.end(), std::size_t{0});
  std::vector<double> bills;
  run_trials(plan, {.trials = Outcomes::kCapacity, .seed = aim_.run.seed}, {option}, {.cash_months = months}, {},
             [&](std::uint64_t, Outcomes& outcomes) {
               for (std::size_t t = 1; t < months.size(); ++t) {
                 for (std::size_t i = 0; i < outcomes.trials; ++i)
                   bills.push_back(outcomes.cash(0, t)[i] - outcomes.cash(0, t - 1)[i]);
               }
             });
  return bills;
}

}  // namespace tco
