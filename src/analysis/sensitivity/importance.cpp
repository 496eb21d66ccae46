#include "analysis/sensitivity/importance.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tco {
namespace {

const std::vector<double>& lowest_on_average(const TrialTotals& totals) {
  return *std::ranges::min_element(totals, [](const auto& a, const auto& b) { return mean_of(a) < mean_of(b); });
}

}  // namespace

double mean_of(const std::vector<double>& numbers) {
  return std::accumulate(numbers.begin(), numbers.end(), 0.0) / static_cast<double>(numbers.size());
}

double quantile_of(std::vector<double> numbers, double share) {
  const auto rank =
      static_cast<std::ptrdiff_t>(std::max(1.0, std::ceil(share * static_cast<double>(numbers.size()) - 1e-9)));
  std::nth_element(numbers.begin(), numbers.begin() + rank - 1, numbers.end());
  return *(numbers.begin() + rank - 1);
}

SobolIndices SobolIndices::of(const std::vector<double>& a, const std::vector<double>& b,
                              const std::vector<double>& mixed) {
  const double mean = (mean_of(a) + mean_of(b)) / 2;
  double variance = 0;
  double first_order = 0;
  double total = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    variance += (a[i] - b[i]) * (a[i] - b[i]) / 2;
    first_order += (b[i] - mean) * (mixed[i] - a[i]);
    total += (mixed[i] - a[i]) * (mixed[i] - a[i]) / 2;
  }
  if (variance <= 1e-18 * mean * mean * static_cast<double>(a.size())) return {};
  total = std::min(1.0, total / variance);
  return {std::clamp(first_order / variance, 0.0, total), total};
}

double value_of_knowing_all(const TrialTotals& totals) {
  std::vector<double> regret = lowest_on_average(totals);
  for (std::size_t i = 0; i < regret.size(); ++i) {
    double lowest = regret[i];
    for (const auto& option : totals) lowest = std::min(lowest, option[i]);
    regret[i] -= lowest;
  }
  return mean_of(regret);
}

double value_of_knowing(const std::vector<double>& signal, const TrialTotals& totals) {
  const std::vector<double>& chosen = lowest_on_average(totals);
  std::vector<std::pair<double, std::size_t>> order;
  order.reserve(signal.size());
  for (std::size_t i = 0; i < signal.size(); ++i) order.emplace_back(signal[i], i);
  std::sort(order.begin(), order.end(),
            [](const auto& a, const auto& b) { return a.first != b.first ? a.first < b.first : a.second < b.second; });
  if (order.front().first == order.back().first) return 0;
  const auto bins = static_cast<std::size_t>(std::ceil(std::cbrt(static_cast<double>(order.size()))));
  double saved = 0;
  for (std::size_t bin = 0; bin < bins; ++bin) {
    // What each option saves against the one chosen, in the even and in the odd trials.
    std::vector<std::array<double, 2>> savings(totals.size());
    for (std::size_t rank = bin * order.size() / bins; rank < (bin + 1) * order.size() / bins; ++rank) {
      const std::size_t trial = order[rank].second;
      for (std::size_t option = 0; option < totals.size(); ++option)
        savings[option][trial % 2] += chosen[trial] - totals[option][trial];
    }
    for (const std::size_t half : {0U, 1U})
      saved += (*std::ranges::max_element(savings,
                                          [&](const auto& a, const auto& b) { return a[half] < b[half]; }))[1 - half];
  }
  return std::max(0.0, saved / static_cast<double>(order.size()));
}

}  // namespace tco
