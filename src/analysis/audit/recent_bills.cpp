#include "analysis/audit/recent_bills.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/sensitivity/importance.hpp"
#include "core/ranges.hpp"

namespace tco {
namespace {

using Level = RecentBills::Level;

/// By more than the months' lengths can explain.
bool differ(double a, double b) { return std::abs(a - b) > 0.15 * std::min(std::abs(a), std::abs(b)); }

/// Whether the last three keep rising or falling in like steps.
bool has_trend(std::span<const double> ratios) {
  constexpr double kMostUnlike = 8;  // The months' lengths alone make a small step.
  if (ratios.size() < 3) return false;
  const auto last = ratios.last(3);
  const double steps = last[1] != last[0] ? (last[2] - last[1]) / (last[1] - last[0]) : 0;
  return steps > 1 / kMostUnlike && steps < kMostUnlike && std::abs(last[2] / last[0] - 1) > 0.1;
}

/// Whether the last two stand at a new level. One high month before them may hold a quarter's bill.
bool has_new_level(std::span<const double> ratios) {
  if (ratios.size() < 3) return false;
  const auto last = ratios.last(3);
  return differ(last[0], last[1]) && !differ(last[1], last[2]) &&
         (last[0] < last[1] || (ratios.size() > 3 && !differ(ratios[ratios.size() - 4], last[0])));
}

/// The latest of a trend, the mean of the last two at a new level, or else that of the last three.
double recent_of(std::span<const double> ratios) {
  const std::size_t months = has_trend(ratios) ? 1 : has_new_level(ratios) ? 2 : 3;
  const auto last = ratios.last(std::min(ratios.size(), months));
  return mean_of(std::vector(last.begin(), last.end()));
}

/// Some bills follow the months' days, and some are the same for every month. The reading in which the ratios vary
/// less is taken or, with one month, the one that is nearer the forecast.
double Level::*reading_of(const std::vector<Level>& levels) {
  const auto misfit = [&](double Level::*reading) {
    const auto ratios = map_each(levels, reading);
    return ratios.size() > 1 ? std::ranges::max(ratios) / std::ranges::min(ratios) : std::abs(ratios.front() - 1);
  };
  return misfit(&Level::by_month) < misfit(&Level::by_day) ? &Level::by_month : &Level::by_day;
}

double level_of(const std::vector<Level>& levels) {
  return levels.empty() ? 1 : recent_of(map_each(levels, reading_of(levels)));
}

/// The places of the months, among the last six, that differ from the usual one. None in a trend. With fewer than three
/// months, the forecast stands in for those that are missing.
std::vector<std::size_t> odd_ones_of(const std::vector<Level>& levels) {
  constexpr std::size_t kMonths = 6;
  const std::size_t first = std::max(levels.size(), kMonths) - kMonths;
  auto ratios = map_each(std::span(levels).subspan(first), &Level::by_day);
  if (has_trend(ratios)) return {};
  if (ratios.size() < 3) ratios.resize(3, 1);
  const double usual = quantile_of(ratios, 0.5);
  std::vector<std::size_t> places;
  for (std::size_t i = first; i < levels.size(); ++i) {
    if (differ(levels[i].by_day, usual)) places.push_back(i);
  }
  return places;
}

std::vector<Level> without(std::vector<Level> levels, const Variance::Month* month) {
  std::erase_if(levels, [&](const Level& level) { return level.month == month; });
  return levels;
}

}  // namespace

void RecentBills::set_surplus_apart(Variance& found) {
  // The month of a purchase has no level, but may hold the same bill as the others.
  std::vector<double> with_level;
  for (const Surplus& surplus : surpluses) {
    if (contains(map_each(levels, &Level::month), surplus.month)) with_level.push_back(surplus.amount);
  }
  for (const Surplus& surplus : surpluses) {
    if (with_level.size() > 1 && surplus.amount < 1.5 * std::ranges::max(with_level)) continue;
    surplus.month->running -= surplus.amount;
    levels = without(levels, surplus.month);
    if (surplus.amount > one_offs.all_due() / 2) found.surplus = {surplus.month->index, surplus.amount};
  }
}

void RecentBills::set_odd_month_apart() {
  const auto places = odd_ones_of(levels);
  if (places.size() != 1 || places.front() + 1 == levels.size()) return;
  const Level odd = levels[places.front()];
  const auto others = without(levels, odd.month);
  const double usual = level_of(others);
  // With less than the forecast in the other months, it may be a quarter's bill.
  if (odd.by_day > usual && usual * level() < 1) return;
  odd.month->running -= (odd.by_day - usual) * odd.due;
  levels = others;
}

std::optional<double> RecentBills::volume() const {
  return volumes.empty() ? std::nullopt : std::optional(recent_of(volumes));
}

double RecentBills::level() const { return level_of(levels); }

std::optional<Variance::Jump> RecentBills::jump() const {
  const auto places = odd_ones_of(levels);
  if (places.empty() || places.size() > 2 || places.front() + places.size() != levels.size()) return std::nullopt;
  const Level& latest = levels.back();
  // Two months that are alike are a new level.
  if (places.size() == 2 && !differ(levels[places.front()].by_day, latest.by_day)) return std::nullopt;
  const std::vector before(levels.begin(), levels.end() - std::ssize(places));
  return Variance::Jump{latest.month->index, level_of(before), latest.*reading_of(before.empty() ? levels : before)};
}

double recent_running(const std::vector<Variance::Month>& months) {
  std::vector<double> rates;
  for (const Variance::Month& month : months) {
    if (month.share > 0.5 || rates.empty()) rates.push_back(month.running / month.share);
  }
  return recent_of(rates);
}

}  // namespace tco
