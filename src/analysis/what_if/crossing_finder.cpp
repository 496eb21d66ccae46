#include "analysis/what_if/crossing_finder.hpp"

#include <cmath>
#include "core/ranges.hpp"
#include "core/sorting.hpp"

namespace tco {
namespace {

/// The cheapest first.
std::vector<const Ranking::Entry*> rivals_in(const Ranking& ranking, const std::vector<std::string>& options) {
  std::vector<const Ranking::Entry*> rivals;
  for (const std::size_t i : ranking.order) {
    if (options.empty() ? ranking.options[i].is_contender : contains(options, ranking.options[i].name))
      rivals.push_back(&ranking.options[i]);
  }
  if (!options.empty()) sort_stably(rivals, {}, &Ranking::Entry::mean);
  return rivals;
}

/// `whole`, with the entries of `part` in place of its own.
Ranking updated(Ranking whole, const Ranking& part) {
  if (!part.errors.empty()) return part;
  for (Ranking::Entry entry : part.options) {
    Ranking::Entry& old = *std::ranges::find(whole.options, entry.name, &Ranking::Entry::name);
    // The part may lack the status quo that it is judged by.
    entry.is_good_enough = old.is_good_enough;
    old = std::move(entry);
  }
  whole.order.clear();
  for (std::size_t i = 0; i < whole.options.size(); ++i) {
    if (!whole.options[i].why_infeasible) whole.order.push_back(i);
  }
  const bool has_good =
      std::ranges::any_of(whole.order, [&](std::size_t i) { return whole.options[i].is_good_enough; });
  for (Ranking::Entry& entry : whole.options) entry.is_contender = entry.is_good_enough || !has_good;
  whole.order = ranked(whole.order, [&](std::size_t i) {
    return std::pair(whole.options[i].mean, std::string_view(whole.options[i].name));
  });
  return whole;
}

/// Whether the option that wins further in already ties at this end of the range, as all do that cost nothing at 0.
/// That is no crossing.
template <class Iterator>
bool only_ties_at_end(const Iterator& end, const Iterator& past_other_end, const std::vector<std::string>& options) {
  const auto winner = cheapest_among(end->second, options);
  const auto other = std::find_if(end, past_other_end,
                                  [&](const auto& point) { return cheapest_among(point.second, options) != winner; });
  if (!winner || other == past_other_end) return false;
  const Ranking::Entry* next = end->second.feasible(cheapest_among(other->second, options).value_or(""));
  return next != nullptr && !is_behind(next->mean, end->second.feasible(*winner)->mean);
}

}  // namespace

std::optional<std::string> cheapest_among(const Ranking& ranking, const std::vector<std::string>& options) {
  const auto rivals = rivals_in(ranking, options);
  return rivals.empty() ? std::nullopt : std::optional(rivals.front()->name);
}

CrossingFinder::CrossingFinder(const Study& study, const Scenario& scenario, const Ranking& as_it_stands,
                               Search& search, const std::vector<std::string>& options, const Effort& effort)
    : study_(study),
      as_it_stands_(as_it_stands),
      narrowed_(study.narrowed_to(scenario, search.varied.path().owner().option)),
      search_(search),
      options_(options),
      effort_(effort) {}

bool CrossingFinder::is_settled_by_ends(const Execution& execution) {
  const Value& value = *search_.varied.value();
  if (!effort_.trusts_ends || value.step > 0 || search_.varied.path().owner().kind != Owner::Kind::option) return false;
  // Speeds and loads change the number of machines, which can move a total either way.
  if (!value.is_price() && !value.compounding_months && value.unit.measure != Measure::power &&
      value.unit.measure != Measure::time)
    return false;
  evaluate({search_.range.low, search_.range.high}, execution);
  return std::ranges::all_of(points_, [&](const Point& point) {
    return point.second.errors.empty() &&
           cheapest_among(point.second, options_) == cheapest_among(as_it_stands_, options_);
  });
}

std::vector<double> CrossingFinder::grid() const {
  const auto [low, high] = search_.range;
  // Amounts are scanned by ratios, from a ten-thousandth of the top if the range starts at 0.
  const double start = low > 0 ? low : high * 1e-4;
  const bool by_ratios = low >= 0 && high > 20 * start && high != search_.varied.value()->bounds.high;
  std::vector<double> numbers = {low, high};
  for (std::size_t i = 0; i < effort_.grid; ++i) {
    const double share = static_cast<double>(i) / static_cast<double>(effort_.grid);
    numbers.push_back(
        search_.varied.snapped(by_ratios ? start * std::pow(high / start, share) : std::lerp(low, high, share)));
  }
  std::ranges::sort(numbers);
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  return numbers;
}

void CrossingFinder::evaluate(const std::vector<double>& numbers, const Execution& execution) {
  const auto variant = [&](std::size_t i) {
    return (narrowed_ ? *narrowed_ : study_).read_for_what_if(search_.varied.edits_for(numbers[i]));
  };
  auto rankings = rankings_of(numbers.size(), variant, effort_.trials, execution);
  for (std::size_t i = 0; i < numbers.size(); ++i)
    points_.emplace(numbers[i], narrowed_ ? updated(as_it_stands_, rankings[i]) : std::move(rankings[i]));
}

bool CrossingFinder::may_hide_a_step(const Ranking& a, const Ranking& b) const {
  double largest_step = 0;  // As a share of an option's cost.
  for (const Ranking::Entry* before : rivals_in(a, options_)) {
    const Ranking::Entry* after = b.feasible(before->name);
    if (after != nullptr && after->machine_months != before->machine_months)
      largest_step = std::max(largest_step, 1 / std::max(1.0, std::min(before->most_machines, after->most_machines)));
  }
  const auto is_within_reach = [&](const Ranking& ranking) {
    const auto rivals = rivals_in(ranking, options_);
    return rivals.size() > 1 && rivals[1]->mean - rivals[0]->mean < largest_step * std::abs(rivals[0]->mean);
  };
  return is_within_reach(a) || is_within_reach(b);
}

std::vector<double> CrossingFinder::next_points() {
  std::vector<double> numbers;
  const double floor = (search_.range.high - search_.range.low) * 1e-9;
  for (auto a = points_.begin(), b = std::next(a); b != points_.end(); a = b++) {
    const double middle = search_.varied.snapped((a->first + b->first) / 2);
    const double width = (b->first - a->first) / std::max({std::abs(a->first), std::abs(b->first)});
    if (middle <= a->first || middle >= b->first || b->first - a->first < floor || !a->second.errors.empty() ||
        !b->second.errors.empty())
      continue;
    if (cheapest_among(a->second, options_) != cheapest_among(b->second, options_)) {
      if (width > effort_.precision || search_.varied.value()->step > 0) numbers.push_back(middle);
    } else if (effort_.points_for_steps > 0 && width > std::sqrt(effort_.precision) / 2 &&
               may_hide_a_step(a->second, b->second)) {
      --effort_.points_for_steps;
      numbers.push_back(middle);
    }
  }
  return numbers;
}

Crossing CrossingFinder::crossing_between(const Point& a, const Point& b) const {
  Crossing crossing{(a.first + b.first) / 2, cheapest_among(a.second, options_), cheapest_among(b.second, options_)};
  const auto gap_at = [&](const Ranking& ranking) -> std::optional<double> {
    const Ranking::Entry* below = ranking.feasible(crossing.below.value_or(""));
    const Ranking::Entry* above = ranking.feasible(crossing.above.value_or(""));
    return below != nullptr && above != nullptr ? std::optional(above->mean - below->mean) : std::nullopt;
  };
  const auto before = gap_at(a.second);
  const auto after = gap_at(b.second);
  const bool fleets_differ =
      !std::equal(a.second.options.begin(), a.second.options.end(), b.second.options.begin(), b.second.options.end(),
                  [](const auto& left, const auto& right) { return left.machine_months == right.machine_months; });
  if (!before || !after) {
    crossing.cause = Crossing::Cause::feasibility;
  } else if (fleets_differ &&
             *before - *after > 20 * effort_.precision * std::abs(a.second.feasible(*crossing.below)->mean)) {
    crossing.cause = Crossing::Cause::whole_step;
  } else if (*before != *after) {
    crossing.value = std::lerp(a.first, b.first, std::clamp(*before / (*before - *after), 0.0, 1.0));
  }
  if (a.first == 0 && crossing.cause != Crossing::Cause::equal_totals) crossing.value = 0;
  if (search_.varied.value()->step > 0) crossing.value = b.first;
  return crossing;
}

void CrossingFinder::find(const Execution& execution) {
  if (!is_settled_by_ends(execution)) evaluate(grid(), execution);
  const Execution quietly = execution.inner(execution.threads);
  for (auto numbers = next_points(); !numbers.empty(); numbers = next_points()) evaluate(numbers, quietly);

  const std::vector<Diagnostic> errors = points_.begin()->second.errors;
  std::erase_if(points_, [](const Point& point) { return !point.second.errors.empty(); });
  if (points_.empty()) throw InputError(errors);
  search_.range = {points_.begin()->first, points_.rbegin()->first};
  while (only_ties_at_end(points_.begin(), points_.end(), options_)) points_.erase(points_.begin());
  while (only_ties_at_end(points_.rbegin(), points_.rend(), options_)) points_.erase(std::prev(points_.end()));
  search_.winner = cheapest_among(points_.begin()->second, options_);
  for (auto a = points_.begin(), b = std::next(a); b != points_.end(); a = b++) {
    if (cheapest_among(a->second, options_) != cheapest_among(b->second, options_))
      search_.crossings.push_back(crossing_between(*a, *b));
  }
}

}  // namespace tco
