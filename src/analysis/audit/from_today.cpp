#include <cmath>

#include "analysis/audit/carried_prices.hpp"
#include "analysis/audit/review.hpp"
#include "analysis/sensitivity/importance.hpp"
#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "scenario/value_kinds.hpp"
#include "simulation/limits_in_trials.hpp"
#include "simulation/simulate.hpp"

namespace tco {
namespace {

/// Demand and what is paid stay as foreseen until `t`, and go on from where they now stand. Returns the prices that do.
std::vector<std::string> go_on_from_actuals(Scenario& scenario, FromToday& found, const Result& foreseen,
                                            std::size_t chosen, const Variance& variance, FromToday::Reading reading) {
  std::vector<std::string> repriced;
  std::vector<std::size_t> rescaled;
  auto groups = variance.groups;
  sort_stably(groups, std::greater(), &Variance::Group::spent);
  for (const Variance::Group& group : groups) {
    const bool is_work = group.work_for_its_level() && reading == FromToday::Reading::as_work;
    const auto demand = is_work ? group.work_for_its_level() : group.recent_volume;
    if (!found.demand) found.demand = demand;
    auto items = group.streams;
    for (std::size_t job = scenario.workload.traffic.size();
         job < scenario.workload.items() && (items.empty() || groups.size() == 1); ++job)
      items.push_back(job);
    for (const std::size_t item : demand ? items : std::vector<std::size_t>()) {
      if (!contains(rescaled, item))
        rescale_from(scenario.values[scenario.workload.amount_of(rescaled.emplace_back(item)).index], found.elapsed,
                     *demand, scenario.months);
    }
    if (is_work || group.recent_level == 1) continue;
    if (&group == &groups.front()) {
      found.prices = group.recent_level;
    } else if (!group.supplier.empty()) {
      found.other_prices.emplace_back(group.supplier, group.recent_level);
    }
    carry_prices_on(scenario, foreseen.plan, foreseen.base.options[chosen], group, found.elapsed, repriced);
  }
  return repriced;
}

/// The same for dated prices, but for those that the bills show.
void go_on_from_newest(Scenario& scenario, std::size_t t, const Audit& audit,
                       const std::vector<std::string>& repriced) {
  const auto trend_so_far = [&](const Value& value) {
    const auto id = (value.common_factor ? scenario[*value.common_factor] : value).movement.trend;
    return id ? std::pow(1 + scenario[*id].median(),
                         static_cast<double>(t) / scenario[*id].compounding_months.value_or(kMonthsPerYear))
              : 1;
  };
  for (const AuditedPrice& price : audit.prices) {
    for (Value& value : scenario.values) {
      if (price.drift && value.is_at(price.input.path) && value.median() != 0 && !contains(repriced, value.stream))
        rescale_from(value, t, price.drift->refreshed / value.median() / trend_so_far(value), scenario.months);
    }
  }
}

/// The chosen option until `t`, with the steps that it has taken, and from then on the other.
void add_fixed_step(Mix& mix, std::size_t month, const Routes& routes) {
  Step& step = mix.steps.emplace_back();
  step.at = month;
  step.routes = routes;
}

Option switching(const Scenario& scenario, const Mix& so_far, std::size_t other, std::size_t t) {
  const Mix* own = scenario.options[other].mix();
  const Mix after = own != nullptr ? *own : Mix{Routes::all_to(other, scenario.workload.items())};
  Mix mix = so_far;
  add_fixed_step(mix, t, after.routes);
  for (Step step : after.steps) {
    if (step.at) *step.at += t;
    mix.steps.push_back(std::move(step));
  }
  Option option;
  option.name = option.label = scenario.options[other].name;
  option.source = mix;
  option.is_part = true;
  if (own != nullptr) {
    option.staff = scenario.options[other].staff;
    option.costs = scenario.options[other].costs;
  }
  return option;
}

/// The plan with the steps that it has taken and the one that is due. Its later steps cannot come before `t`.
Mix carried_on(const Mix& plan, std::vector<std::size_t> taken, bool is_due, std::size_t t) {
  if (is_due) taken.push_back(t);
  Mix mix = with_steps_taken(plan, taken);
  if (!is_due && taken.size() < plan.steps.size()) add_fixed_step(mix, t - 1, plan.routes_in(taken.size()));
  if (!is_due && t - 1 <= (taken.empty() ? 0 : taken.back())) mix.steps.resize(taken.size());
  mix.steps.insert(mix.steps.end(), plan.steps.begin() + static_cast<std::ptrdiff_t>(taken.size()), plan.steps.end());
  return mix;
}

/// By option and trial: what is paid after `t`, in present values of the start.
TrialTotals costs_after(const Plan& plan, const RunSettings& run, const std::vector<std::size_t>& options,
                        std::size_t t, const Execution& execution) {
  TrialTotals costs(options.size(), std::vector<double>(run.trials));
  run_trials(plan, run, options, {.cash_months = {t}}, execution, [&](std::uint64_t batch, Outcomes& outcomes) {
    for (std::size_t i = 0; i < options.size(); ++i) {
      for (std::size_t trial = 0; trial < outcomes.trials; ++trial)
        costs[i][batch * Outcomes::kCapacity + trial] = outcomes.totals(i)[trial] - outcomes.cash(i, 0)[trial];
    }
  });
  return costs;
}

/// From what a switch posts at `t`, before the new option has any costs.
void note_exit(FromToday& found, const BaseOption& switched) {
  for (const Posting& posting : switched.journal.postings) {
    const Item& item = switched.journal.items[posting.item];
    if (posting.timing != Timing::upfront || posting.paid_at != found.elapsed) continue;
    if (item.account == Account::sales) found.worth -= posting.amount;
    if (item.line == line::kCommitment || (item.line == line::kFinancing && item.label.ends_with("still owed")))
      found.owed += posting.amount;
  }
}

}  // namespace

std::optional<FromToday> FromToday::of(ScenarioFile file, const std::string& name, const Audit& audit,
                                       const Variance& variance, const std::optional<DueStep>& due, Reading reading,
                                       std::optional<double> worth, const Execution& execution) {
  constexpr std::uint64_t kMostTrials = 20'000;
  Scenario& scenario = file.scenario;
  const double by_the_calendar = std::floor(audit.on.days_since(scenario.as_of) * 24 / kHoursPerMonth + 0.1);
  FromToday found{
      static_cast<std::size_t>(std::max({1.0, std::round(variance.months.back().span.to), by_the_calendar})),
      Choice{name}};
  if (found.elapsed >= scenario.months) return std::nullopt;
  const std::size_t chosen = index_of(map_each(scenario.options, &Option::name), name);
  const Result foreseen = Result::of(Plan::of(scenario), {.trials = 1}, {}, BreakEvens::none());
  if (found.elapsed >= foreseen.base.demand.size()) return std::nullopt;
  go_on_from_newest(scenario, found.elapsed, audit,
                    go_on_from_actuals(scenario, found, foreseen, chosen, variance, reading));
  Mix so_far{Routes::all_to(chosen, scenario.workload.items())};
  if (const Mix* mix = foreseen.plan.scenario.options[chosen].mix()) {
    auto taken = variance.steps_taken;
    std::erase_if(taken, [&](std::size_t t) { return t >= found.elapsed; });
    so_far = with_steps_taken(*mix, taken);
    scenario.options[chosen].source =
        carried_on(*mix, taken, due || taken.size() < variance.steps_taken.size(), found.elapsed);
  }
  std::vector<std::size_t> options = {chosen};
  for (std::size_t i = 0; i < foreseen.base.options.size(); ++i) {
    // Machines that were there before are taken to have been sold when another option was chosen.
    const auto was_sold = [&](const Supply& supply) {
      const OnPrem* owned = scenario.options[supply.provider].on_prem();
      return owned != nullptr && owned->already_owned && !scenario[owned->already_owned->worth].is_always_zero() &&
             !contains(map_each(foreseen.plan.sourcing[chosen].supplies, &Supply::provider), supply.provider);
    };
    if (i == chosen || !foreseen.plan.is_good_enough(i) ||
        std::ranges::any_of(foreseen.plan.sourcing[i].supplies, was_sold))
      continue;
    options.push_back(scenario.options.size());
    scenario.options.push_back(switching(scenario, so_far, i, found.elapsed));
  }
  Plan plan = Plan::of(std::move(scenario));
  plan.model.past_months = found.elapsed;

  const BaseCase base = base_case_within_limits(plan, execution, options);
  options = base.feasible_options();
  if (!contains(options, chosen)) options.insert(options.begin(), chosen);
  if (base.options.size() > 1) note_exit(found, base.options[1]);
  const double dearer_sale = worth ? *worth - found.worth : 0;
  found.worth += dearer_sale;

  const RunSettings run{plan.is_uncertain() ? std::min(file.run.trials, kMostTrials) : 1, file.run.seed};
  const TrialTotals costs = costs_after(plan, run, options, found.elapsed, execution);
  const double to_now = 1 / base.level.discount_factor[found.elapsed];
  found.stay.cost = mean_of(costs.front()) * to_now;
  for (std::size_t i = 1; i < options.size(); ++i) {
    double wins = 0;
    for (std::size_t trial = 0; trial < run.trials; ++trial)
      wins += is_behind(costs.front()[trial] * to_now, costs[i][trial] * to_now - dearer_sale) ? 1 : 0;
    found.switches.push_back({plan.scenario.options[options[i]].name, mean_of(costs[i]) * to_now - dearer_sale,
                              wins / static_cast<double>(run.trials)});
  }
  sort_stably(found.switches, {}, &Choice::cost);
  return found;
}

}  // namespace tco
