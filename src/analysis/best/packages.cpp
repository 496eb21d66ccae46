#include "analysis/best/packages.hpp"

#include "core/ranges.hpp"

namespace tco {
namespace {

/// A bit for each item.
using Items = unsigned;

struct Priced {
  double total = kNever;
  Routing routing{};
};

Priced together(const Priced& a, const Priced& b) {
  Priced both{a.total + b.total, a.routing};
  for (std::size_t item = 0; item < b.routing.size(); ++item) {
    if (b.routing[item]) both.routing[item] = b.routing[item];
  }
  return both;
}

class Packages {
 public:
  Packages(const Choices& choices, Appraiser& appraiser)
      : choices_(choices), appraiser_(appraiser), items_(choices.scenario.workload.items()), all_((1U << items_) - 1) {}

  void price() {
    std::vector<Candidate> as_written;
    for (const std::size_t option : choices_.options) {
      for (const Items items : sets_for(option)) as_written.push_back(package({option}, items));
    }
    keep_cheapest(as_written);
    std::vector<Candidate> limited;
    for (const Candidate& whole : as_written) add_smaller_fleets(limited, whole);
    keep_cheapest(limited);
  }

  /// With only the options that `may_use`, and with `needed` if that is given.
  [[nodiscard]] Priced cheapest(const std::function<bool(std::size_t)>& may_use,
                                std::optional<std::size_t> needed) const {
    std::map<Items, Priced> best = {{0, {0, Routing(items_)}}};
    if (needed) best = cheapest_.contains(*needed) ? cheapest_.at(*needed) : std::map<Items, Priced>();
    for (const auto& [option, packages] : cheapest_) {
      if (option == needed || !may_use(option)) continue;
      const auto before = best;
      for (const auto& [items, package] : packages) {
        for (const auto& [done, so_far] : before) {
          if ((done & items) != 0) continue;
          Priced& known = best[done | items];
          if (so_far.total + package.total < known.total) known = together(so_far, package);
        }
      }
    }
    return best[all_];
  }

 private:
  [[nodiscard]] std::vector<Items> sets_for(std::size_t option) const {
    Items allowed = 0;
    for (std::size_t item = 0; item < items_; ++item) allowed |= choices_.may_take(option, item) ? 1U << item : 0;
    std::vector<Items> sets;
    for (Items some = allowed; some != 0; some = (some - 1) & allowed) sets.push_back(some);
    return sets;
  }

  [[nodiscard]] Candidate package(const Supplier& supplier, Items items) const {
    Candidate candidate{Routing(items_)};
    for (std::size_t item = 0; item < items_; ++item) {
      if ((items >> item & 1U) != 0) candidate.routing[item] = supplier;
    }
    return candidate;
  }

  static Items items_of(const Candidate& package) {
    Items items = 0;
    for (std::size_t item = 0; item < package.routing.size(); ++item) items |= package.routing[item] ? 1U << item : 0;
    return items;
  }

  /// With the peaks on the helper that would be cheapest for all of those streams.
  void add_smaller_fleets(std::vector<Candidate>& all, const Candidate& whole) const {
    const std::size_t option = whole.suppliers().front().option;
    const auto helpers = choices_.helpers_for(whole.routing, option);
    const auto needed = static_cast<std::size_t>(appraiser_[whole].machines);
    if (helpers.empty() || needed == 0) return;
    const Items streams = items_of(whole) & ((1U << choices_.scenario.workload.traffic.size()) - 1);
    const std::size_t helper =
        std::ranges::min(helpers, {}, [&](std::size_t one) { return appraiser_[package({one}, streams)].score; });
    const auto [fewest, most] = choices_.machine_range(option);
    for (const std::size_t machines : {std::size_t{1}, needed / 4, needed / 2, needed * 3 / 4, needed})
      all.push_back(package({option, std::clamp(machines, fewest, std::max(fewest, most)), helper}, items_of(whole)));
  }

  void keep_cheapest(const std::vector<Candidate>& packages) {
    appraiser_.appraise(packages);
    for (const Candidate& one : packages) {
      const double total = appraiser_[one].score;
      if (total == kNever) continue;
      Priced& known = cheapest_[one.suppliers().front().option][items_of(one)];
      if (is_behind(std::min(known.total, 1e300), total)) known = {total, one.routing};
    }
  }

  const Choices& choices_;
  Appraiser& appraiser_;
  std::size_t items_;
  Items all_;
  std::map<std::size_t, std::map<Items, Priced>> cheapest_;  ///< By option, then by its items.
};

/// Each item goes to `favourite` if it may, and else to the option that is cheapest for it alone.
Routing item_by_item(const Choices& choices, Appraiser& appraiser, const std::function<bool(std::size_t)>& may_use,
                     std::optional<std::size_t> favourite) {
  Routing routing(choices.scenario.workload.items());
  for (std::size_t item = 0; item < routing.size(); ++item) {
    std::vector<Candidate> alone;
    for (const std::size_t option : choices.options) {
      if (choices.may_take(option, item) && may_use(option))
        alone.emplace_back(Candidate{Routing(routing.size())}).routing[item] = Supplier{option};
    }
    appraiser.appraise(alone);
    if (!alone.empty())
      routing[item] =
          std::ranges::min(alone, {}, [&](const Candidate& one) { return appraiser[one].score; }).routing[item];
    if (favourite && choices.may_take(*favourite, item)) routing[item] = Supplier{*favourite};
  }
  return routing;
}

}  // namespace

std::vector<Routing> promising_routings(const Choices& choices, Appraiser& roughly) {
  constexpr std::size_t kMostForAllSets = 7;
  const Scenario& scenario = choices.scenario;
  const bool has_all_sets = scenario.workload.items() <= kMostForAllSets;
  Packages packages(choices, roughly);
  if (has_all_sets) packages.price();
  std::vector<Routing> routings;
  const auto add = [&](const std::function<bool(std::size_t)>& may_use, std::optional<std::size_t> needed) {
    const Routing routing =
        has_all_sets ? packages.cheapest(may_use, needed).routing : item_by_item(choices, roughly, may_use, needed);
    if (!routing.empty() && !contains(routing, std::nullopt)) add_once(routings, routing);
  };
  const auto is_free = [&](std::size_t option) { return !binds(scenario.options[option]); };
  add([](std::size_t) { return true; }, std::nullopt);
  add(is_free, std::nullopt);
  add([&](std::size_t option) { return !is_purchase(scenario.options[option]); }, std::nullopt);
  for (const std::size_t option : choices.options) {
    if (!is_free(option)) add(is_free, option);
  }
  return routings;
}

}  // namespace tco
