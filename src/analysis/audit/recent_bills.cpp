#include "analysis/audit/recent_bills.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/sensitivity/importance.hpp"

namespace tco {
namespace {

/// The latest, if they keep rising or falling in like steps; or else the mean of the last three.
double recent_of(std::span<const double> ratios) {
  const auto last = ratios.last(std::min<std::size_t>(ratios.size(), 3));
  constexpr double kMostUnlike = 8;  // The months' lengths alone make a small step.
  const double steps = last.size() == 3 && last[1] != last[0] ? (last[2] - last[1]) / (last[1] - last[0]) : 0;
  const bool has_trend = steps > 1 / kMostUnlike && steps < kMostUnlike && std::abs(last[2] / last[0] - 1) > 0.1;
  return has_trend ? last.back() : mean_of(std::vector(last.begin(), last.end()));
}

}  // namespace

void RecentBills::set_surplus_apart(Variance& found) {
  const bool goes_on = std::ranges::count_if(surpluses, [](const auto& one) { return one.level.has_value(); }) > 1;
  // The month of a purchase has no level, but may hold the same bill as the others.
  double recurring = 0;
  for (const Surplus& surplus : surpluses) recurring = std::max(recurring, surplus.level ? surplus.amount : 0);
  for (const Surplus& surplus : surpluses) {
    if (goes_on && surplus.amount < 1.5 * recurring) continue;
    surplus.month->running -= surplus.amount;
    for (auto* list : {&levels, &levels_of_whole_months}) {
      if (surplus.level) list->erase(list->begin() + static_cast<std::ptrdiff_t>(*surplus.level));
    }
    if (surplus.amount > one_offs.all_due() / 2) found.surplus = {surplus.month->index, surplus.amount};
  }
}

std::optional<double> RecentBills::volume() const {
  return volumes.empty() ? std::nullopt : std::optional(recent_of(volumes));
}

/// Some bills follow the months' days, and some are the same for every month. The reading in which the ratios vary
/// less is taken or, with one month, the one that is nearer the forecast.
double RecentBills::level() const {
  const auto misfit = [](const std::vector<double>& ratios) {
    return ratios.size() > 1 ? std::ranges::max(ratios) / std::ranges::min(ratios) : std::abs(ratios.front() - 1);
  };
  return levels.empty() ? 1
                        : recent_of(misfit(levels_of_whole_months) < misfit(levels) ? levels_of_whole_months : levels);
}

double recent_running(const std::vector<Variance::Month>& months) {
  std::vector<double> rates;
  for (const Variance::Month& month : months) {
    if (month.share > 0.5 || rates.empty()) rates.push_back(month.running / month.share);
  }
  return recent_of(rates);
}

}  // namespace tco
