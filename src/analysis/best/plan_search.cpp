#include "analysis/best/plan_search.hpp"

#include <functional>
#include <utility>

#include "analysis/best/packages.hpp"
#include "analysis/sensitivity/importance.hpp"
#include "core/calendar.hpp"
#include "core/ranges.hpp"
#include "core/sorting.hpp"

namespace tco {
namespace {

using Switch = Candidate::Switch;
using Sort = std::function<bool(const Candidate&)>;

class PlanSearch {
 public:
  PlanSearch(const Choices& choices, Appraiser& appraiser, bool has_budget)
      : choices_(choices), scenario_(choices.scenario), appraiser_(appraiser), has_budget_(has_budget) {}

  /// Of those tried so far. On a tie, the one with fewer parts.
  [[nodiscard]] std::optional<Candidate> best(const Sort& is_of_sort) const {
    std::optional<Candidate> found;
    for (const auto& [candidate, appraisal] : appraiser_.all()) {
      if (appraisal.score < kNever && is_of_sort(candidate) && (!found || is_better(candidate, *found)))
        found = candidate;
    }
    return found;
  }

  /// Leaves out a switch to what the budget could not buy today, or any purchase could dodge it by waiting a month.
  void try_all(std::vector<Candidate> candidates) {
    std::erase_if(candidates, [&](const Candidate& one) { return !choices_.is_allowed(one); });
    if (has_budget_) {
      appraiser_.appraise(
          map_each(candidates, [](const Candidate& one) { return Candidate{one.then ? one.then->to : one.routing}; }));
      std::erase_if(candidates,
                    [&](const Candidate& one) { return one.then && appraiser_[{one.then->to}].score == kNever; });
    }
    appraiser_.appraise(candidates);
  }

  void improve(const Sort& is_of_sort) {
    constexpr int kMostRounds = 12;
    std::optional<Candidate> before;
    for (int round = 0; round < kMostRounds; ++round) {
      const auto now = best(is_of_sort);
      if (!now || now == std::exchange(before, now)) return;
      auto neighbours = choices_.neighbours_of(*now, appraiser_[*now].machines);
      std::erase_if(neighbours, std::not_fn(is_of_sort));
      try_all(std::move(neighbours));
    }
  }

  /// From a routing that binds to nothing to each of those that do, and back.
  [[nodiscard]] std::vector<Candidate> switches(const Routing& free, const std::vector<Routing>& bound) const {
    const auto limits = choices_.is_uncertain ? spending_limits(free) : std::vector<double>();
    std::vector<Candidate> all;
    for (const Routing& to : bound) {
      for (const std::size_t month : dates()) {
        all.push_back({free, Switch{.to = to, .months = month}});
        all.push_back({to, Switch{.to = free, .months = month}});
      }
      for (const double limit : limits)
        all.push_back({free, Switch{to, Switch::Rule::spend, std::min<std::size_t>(2, scenario_.months - 1), limit}});
      for (const Supplier& supplier : suppliers_in(to)) {
        for (const double limit : price_limits(scenario_.options[supplier.option]))
          all.push_back({free, Switch{to, Switch::Rule::price, 0, limit, supplier.option}});
      }
    }
    return all;
  }

  /// One small change, before or after a third of the horizon.
  [[nodiscard]] std::vector<Candidate> small_switches(const Candidate& steady) const {
    std::vector<Candidate> all;
    for (const Routing& other : choices_.neighbours_of(steady.routing, appraiser_[steady].machines)) {
      all.push_back({steady.routing, Switch{.to = other, .months = scenario_.months - scenario_.months / 3}});
      all.push_back({other, Switch{.to = steady.routing, .months = scenario_.months / 3}});
    }
    return all;
  }

 private:
  [[nodiscard]] bool is_better(const Candidate& a, const Candidate& b) const {
    const auto parts = [](const Candidate& one) {
      const auto suppliers = one.suppliers();
      return std::tuple(one.then.has_value(), one.then && one.then->rule != Switch::Rule::date, suppliers.size(),
                        std::ranges::count_if(suppliers, &Supplier::most_machines));
    };
    const double of_a = appraiser_[a].score;
    const double of_b = appraiser_[b].score;
    return is_behind(of_b, of_a) || (!is_behind(of_a, of_b) && parts(a) < parts(b));
  }

  /// Even steps, and the times at which the work changes.
  [[nodiscard]] std::vector<std::size_t> dates() const {
    std::vector<std::size_t> months;
    for (const std::size_t twelfths : {1U, 2U, 4U, 6U, 9U}) months.push_back(scenario_.months * twelfths / 12);
    for (std::size_t item = 0; item < scenario_.workload.items(); ++item) {
      const Timeline& timeline = scenario_.workload.timeline_of(item);
      const double ramp = timeline.ramp ? scenario_[*timeline.ramp].median() / kHoursPerMonth : 0;
      append(months, {timeline.from, timeline.from + static_cast<std::size_t>(std::min(ramp, 1e6)),
                      timeline.until.value_or(0)});
    }
    return months;
  }

  /// Halfway between some percentiles of the bill, so that each parts the low bills from the high ones.
  [[nodiscard]] std::vector<double> spending_limits(const Routing& routing) const {
    const auto bills = appraiser_.monthly_bills(routing);
    std::vector<double> limits;
    double below = quantile_of(bills, 0.1);
    for (const double share : {0.35, 0.6, 0.75, 0.88, 0.96, 0.995}) {
      const double above = quantile_of(bills, share);
      if (is_behind(above, below)) add_once(limits, round_limit((below + above) / 2));
      below = above;
    }
    return limits;
  }

  /// A date does as well, unless the price is left to chance.
  [[nodiscard]] std::vector<double> price_limits(const Option& option) const {
    if (!is_purchase(option)) return {};
    double price = 0;
    bool wanders = false;
    for (const NamedValue& part : option.on_prem()->purchase) {
      const Value& value = scenario_[part.value];
      const auto rate = scenario_.exchange_rate_of(part.value);
      price += value.median() * value.gpus * (rate ? scenario_[*rate].median() : 1);
      wanders = wanders || value.movement.is_random() || !value.distribution.is_known();
    }
    if (!wanders || price <= 0) return {};
    return map_each(std::array{0.6, 0.75, 0.9, 1.0}, [&](double share) { return round_limit(price * share); });
  }

  const Choices& choices_;
  const Scenario& scenario_;
  Appraiser& appraiser_;
  bool has_budget_;
};

Sort steady_with(std::size_t option) {
  return [option](const Candidate& one) {
    return !one.then && contains(map_each(one.suppliers(), &Supplier::option), option);
  };
}

/// The best routing with each option that binds: the few cheapest of those.
std::vector<Routing> best_bound_routings(const Choices& choices, const PlanSearch& search, const Appraiser& appraiser) {
  constexpr std::size_t kMost = 3;
  std::vector<Routing> routings;
  for (const std::size_t option : choices.options) {
    if (const auto found = binds(choices.scenario.options[option]) ? search.best(steady_with(option)) : std::nullopt)
      add_once(routings, found->routing);
  }
  sort_stably(routings, {}, [&](const Routing& one) { return appraiser[{one}].score; });
  routings.resize(std::min(routings.size(), kMost));
  return routings;
}

}  // namespace

Finalists search_plans(const Choices& choices, SpeedCache& speeds, const Appraiser::Aim& aim,
                       const Execution& execution) {
  constexpr std::uint64_t kRoughTrials = 128;
  const Scenario& scenario = choices.scenario;

  const auto show = [&](double done) {
    if (execution.on_progress) execution.on_progress(done);
  };
  Appraiser roughly(
      scenario, speeds,
      {{.trials = std::min(kRoughTrials, aim.run.trials), .seed = aim.run.seed}, std::nullopt, aim.budget}, execution);
  Appraiser appraiser(scenario, speeds, aim, execution);
  PlanSearch search(choices, appraiser, aim.budget.has_value());
  const auto plain = map_each(choices.options, [&](std::size_t option) {
    return Candidate{Routing(scenario.workload.items(), Supplier{option})};
  });
  search.try_all(plain);
  show(0.05);
  search.try_all(map_each(promising_routings(choices, roughly), [](const Routing& one) { return Candidate{one}; }));
  show(0.35);

  const Sort is_steady = [](const Candidate& one) { return !one.then; };
  const Sort is_simple = [](const Candidate& one) {
    return !one.then && std::ranges::none_of(one.suppliers(), &Supplier::most_machines);
  };
  const Sort is_free = [&](const Candidate& one) {
    return !one.then && std::ranges::none_of(one.suppliers(), [&](const Supplier& supplier) {
      return binds(scenario.options[supplier.option]);
    });
  };
  const Sort buys_today = [&](const Candidate& one) { return one.buys_today(scenario); };
  const Sort waits = std::not_fn(buys_today);
  for (const Sort& sort : {is_steady, is_free, buys_today, is_simple}) search.improve(sort);
  show(0.55);

  if (const auto free = search.best(is_free); free && scenario.months > 1)
    search.try_all(search.switches(free->routing, best_bound_routings(choices, search, appraiser)));
  if (const auto steady = search.best(is_steady)) search.try_all(search.small_switches(*steady));
  show(0.7);
  const Sort has_date = [](const Candidate& one) { return one.then && one.then->rule == Switch::Rule::date; };
  const Sort has_rule = [](const Candidate& one) { return one.then && one.then->rule != Switch::Rule::date; };
  search.improve(has_date);
  show(0.8);
  search.improve(has_rule);
  // A rule that every future meets at once is only a date.
  if (const auto ruled = search.best(has_rule))
    search.try_all(
        {{ruled->routing, Switch{.to = ruled->then->to, .months = std::max<std::size_t>(1, ruled->then->months)}}});

  Finalists finalists{.tried = appraiser.all().size() + roughly.all().size()};
  const Sort steady_purchase = [&](const Candidate& one) { return is_steady(one) && buys_today(one); };
  const Sort steady_wait = [&](const Candidate& one) { return is_steady(one) && waits(one); };
  for (const Sort& sort : {is_simple, steady_purchase, steady_wait, buys_today, waits, has_date, has_rule}) {
    if (const auto found = search.best(sort)) add_once(finalists.plans, *found);
  }
  for (const Candidate& one : plain) {
    if (choices.is_allowed(one) && appraiser[one].score < kNever) finalists.plain.push_back(*one.plain_option());
  }
  return finalists;
}

}  // namespace tco
