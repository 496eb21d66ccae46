#include "analysis/what_if/solve.hpp"

#include <cmath>
#include <set>

#include "analysis/what_if/crossing_finder.hpp"
#include "core/calendar.hpp"
#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "core/text.hpp"
#include "messages/analysis.hpp"
#include "scenario/read/reading.hpp"
#include "scenario/value_kinds.hpp"
#include "simulation/limits_in_trials.hpp"

namespace tco {
namespace {

Bounds usual_range(const Value& value, std::size_t months) {
  constexpr double kReach = 100;
  const double now = value.typical(months);
  if (value.compounding_months) {
    const double years = *value.compounding_months / kMonthsPerYear;
    return {std::min(now, value.key().search == Key::Search::from_zero ? 0 : std::pow(0.3, years) - 1),
            std::max(now, std::pow(4, years) - 1)};
  }
  if (value.step == kHoursPerMonth) return {value.step, std::max(now, std::min(4 * now, 240 * value.step))};
  if (value.step > 0) return {1, std::max(16.0, 4 * now)};
  // A floor of 1 or less would be read as a share.
  if (value.key().kind == &kinds::kQuality && now > 1 && now <= 100) return {std::min(now, 2.0), 100};
  if (std::isfinite(value.bounds.high) && value.bounds.high <= 1) return {value.bounds.low, value.bounds.high};
  if (!value.is_price() && value.key().search == Key::Search::share_of_price) return {0, std::max(1.0, 2 * now)};
  if (now == 0) throw TextError(msg::search_has_no_scale(ticked(value.path.text())));
  if (now < 0) return {kReach * now, -kReach * now};
  return {value.key().kind == &kinds::kUsers ? std::min(1.0, now) : std::max(0.0, value.bounds.low),
          std::min({kReach * now, value.bounds.high, value.unit.to_base(limits::kMagnitude)})};
}

Search search_for(VariedInput varied, const decltype(SolveQuestion::range)& asked, std::size_t months) {
  varied.scale_over(months);
  const Value value = *varied.value();
  if (!asked) return {std::move(varied), value.unit, usual_range(value, months)};
  const auto [from, to] = varied.read_range(asked->first, asked->second);
  if (to.unit.divisors != value.unit.divisors || to.unit.measure != value.unit.measure ||
      to.unit.currency != value.unit.currency)
    throw TextError(msg::search_range_in_other_unit(ticked(varied.path().text()), ticked(value.unit.text)));
  const Bounds range{varied.snapped(std::min(from.value, to.value)), varied.snapped(std::max(from.value, to.value))};
  return {std::move(varied), value.unit, range};
}

void check_option_names(const Scenario& scenario, const std::vector<std::string>& wanted) {
  auto names = map_each(scenario.options, &Option::name);
  names.resize(scenario.compared());
  for (const std::string& name : wanted) {
    if (!contains(names, name)) throw TextError(msg::unknown_option(ticked(name), suggestion(name, names)));
  }
  if (!wanted.empty() && wanted.front() == wanted.back()) throw TextError(msg::between_same_option());
}

bool is_main_input(const Value& value, std::size_t months) {
  const bool is_sized_speed = value.is_estimate && value.key().kind == &kinds::kThroughput;
  return value.key().search != Key::Search::if_asked && !value.is_default && !value.is_common_factor &&
         !is_sized_speed && (value.typical(months) != 0 || value.compounding_months);
}

/// The paths of the quantities that a user chose or may doubt, each assumption once.
std::vector<std::string> main_inputs(const ScenarioTree& tree, const Plan& plan) {
  // The empty name is that of the scenario and its workload.
  std::set<std::string> in_play = {""};
  for (const std::size_t i : base_case_within_limits(plan).feasible_options()) {
    in_play.insert(plan.scenario.options[i].name);
    for (const Supply& supply : plan.sourcing[i].supplies) in_play.insert(plan.scenario.options[supply.provider].name);
  }
  const bool has_hourly_rental = std::ranges::any_of(plan.scenario.options, [&](const Option& option) {
    return option.cloud() != nullptr && option.cloud()->is_elastic() && in_play.contains(option.name);
  });
  std::vector<std::string> paths;
  for (const Value& value : plan.values) {
    if (!is_main_input(value, plan.scenario.months) || !in_play.contains(value.owner().option)) continue;
    const std::string shared = KeyPath::of_assumption(value.assumption.value_or("")).text();
    const bool is_shared = value.assumption && looks_like_value(tree.at(shared)) && !value.key().is_trend;
    const std::string& path = is_shared ? shared : (value.origins.empty() ? value.path : value.origins.back()).text();
    add_once(paths, path);
  }
  for (const Stream& stream : plan.scenario.workload.traffic) {
    const bool has_idle_hours = stream.curve && !stream.is_batch && contains(*stream.curve, 0.0);
    if (has_idle_hours && has_hourly_rental) add_once(paths, "workload.traffic." + stream.name + ".hours");
  }
  return paths;
}

void keep_nearest_crossings(std::vector<Search>& searches, std::size_t months) {
  for (Search& search : searches) {
    auto& all = search.crossings;
    std::erase_if(all, [&](const Crossing& crossing) { return !search.could_reach(crossing); });
    if (all.empty()) continue;
    all = {*std::ranges::min_element(all, [&](const Crossing& a, const Crossing& b) {
      return search.distance_to(a, months) < search.distance_to(b, months);
    })};
  }
  const auto distance = [&](const Search& search) {
    return search.crossings.empty() ? kNever : search.distance_to(search.crossings.front(), months);
  };
  sort_stably(searches, [&](const Search& a, const Search& b) { return distance(a) < distance(b); });
}

}  // namespace

double Search::distance_to(const Crossing& crossing, std::size_t months) const {
  if (const auto period = varied.value()->compounding_months)
    return std::abs(std::log((1 + crossing.value) / (1 + current()))) * static_cast<double>(months) / *period;
  const double ratio = crossing.value / current();
  return ratio > 0 ? std::abs(std::log(ratio)) : 1e3 - ratio;
}

Input Search::input() const {
  Input found = Input::of(*varied.value());
  found.path = varied.path();
  return found;
}

bool Search::could_reach(const Crossing& crossing) const {
  const Value& value = *varied.value();
  if (value.compounding_months || value.step > 0 || std::isfinite(value.bounds.high) || current() <= 0) return true;
  return crossing.value >= current() * (value.is_price() ? 0.1 : 0.01);
}

Search search_at(const ScenarioTree& tree, const Plan& plan, const std::string& path) {
  return search_for(VariedInput::for_quantity(tree, plan.values_to_vary(), path), {}, plan.scenario.months);
}

std::vector<Search> main_searches(const ScenarioTree& tree, const Plan& plan) {
  return map_each(main_inputs(tree, plan), [&](const std::string& path) { return search_at(tree, plan, path); });
}

bool Solution::flips_above(const Search& search, const Crossing& crossing) const {
  return crossing.below == winner || (crossing.above != winner && crossing.value > search.current());
}

Solution Solution::of(const Study& study, const SolveQuestion& question, const Execution& execution) {
  const Plan plan = study.plan();
  check_option_names(plan.scenario, question.options);
  Solution solution{.warnings = plan.warnings, .question = question};
  auto& searches = solution.searches;
  searches = question.path
                 ? std::vector{search_for(VariedInput::for_quantity(study.tree, plan.values_to_vary(), *question.path),
                                          question.range, plan.scenario.months)}
                 : main_searches(study.tree, plan);

  // Without uncertainty a point is one trial, and totals jump, so there is both time and cause to look closer.
  CrossingFinder::Effort effort{
      .grid = question.path ? 400U : 60U, .points_for_steps = question.path ? 3000U : 100U, .precision = 1e-8};
  if (plan.is_uncertain())
    effort = {.grid = question.path ? 48U : 18U, .points_for_steps = question.path ? 24U : 0U, .precision = 1e-3};
  const std::size_t runs = std::max<std::size_t>(1, searches.size()) * (effort.grid + 20);
  solution.terms = Terms::of(plan.scenario, study.settings_for(runs));
  effort.trials = solution.terms.trials;
  effort.trusts_ends = !question.path;
  const Ranking as_it_stands = Ranking::of(study, effort.trials, execution.inner(execution.threads));
  solution.winner = cheapest_among(as_it_stands, question.options);
  // Many searches keep the threads busier than the points of one.
  const Execution for_each = searches.size() == 1 ? execution : execution.inner(1);
  (searches.size() == 1 ? Execution() : execution).parallel_for(searches.size(), [&] {
    return [&](std::uint64_t i) {
      CrossingFinder(study, plan.scenario, as_it_stands, searches[i], question.options, effort).find(for_each);
    };
  });
  if (!question.path) keep_nearest_crossings(searches, plan.scenario.months);
  return solution;
}

}  // namespace tco
