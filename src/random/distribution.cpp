#include "random/distribution.hpp"

#include <algorithm>
#include <array>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/erf.hpp>
#include <cmath>
#include <map>
#include <mutex>
#include <numbers>
#include <numeric>
#include "core/sorting.hpp"

namespace tco {
namespace {

using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

// The beta quantile is too slow to call in each trial, so it is tabulated over these scores.
constexpr double kTableReach = 6;
constexpr std::size_t kTableSteps = 192;

/// A what-if reads the same distributions hundreds of times, so the tables are kept.
std::vector<double> beta_table(double alpha, double beta) {
  constexpr std::size_t kMostKept = 256;
  static std::mutex mutex;
  static std::map<std::pair<double, double>, std::vector<double>> kept;
  const std::lock_guard lock(mutex);
  if (const auto found = kept.find({alpha, beta}); found != kept.end()) return found->second;
  std::vector<double> table;
  for (std::size_t i = 0; i <= kTableSteps; ++i) {
    const double z = kTableReach * (2 * static_cast<double>(i) / kTableSteps - 1);
    table.push_back(boost::math::ibeta_inv(alpha, beta, normal_cdf(z), InDoubles()));
  }
  if (kept.size() == kMostKept) kept.clear();
  return kept[{alpha, beta}] = table;
}

}  // namespace

double normal_cdf(double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; }

double student_t_95(double degrees) {
  // degrees / (degrees + t²) follows a beta distribution, and both tails of t fall into its lower one.
  return std::sqrt(degrees * (1 / boost::math::ibeta_inv(degrees / 2, 0.5, 0.1, InDoubles()) - 1));
}

Distribution Distribution::known(double value) { return {Shape::known, value}; }

Distribution Distribution::normal(double mean, double sd) { return {sd > 0 ? Shape::normal : Shape::known, mean, sd}; }

Distribution Distribution::normal_between(double p5, double p95) {
  return normal((p5 + p95) / 2, (p95 - p5) / (2 * kZ95));
}

Distribution Distribution::lognormal_between(double p5, double p95) {
  if (p5 == p95) return known(p5);
  return {Shape::lognormal, std::sqrt(p5 * p95), std::log(p95 / p5) / (2 * kZ95)};
}

Distribution Distribution::bounded(Shape shape, double min, double mode, double max) {
  if (min == max) return known(min);
  Distribution made(shape, 0);
  made.min_ = min;
  made.mode_ = mode;
  made.max_ = max;
  if (shape == Shape::pert) {
    const double alpha = 1 + 4 * (mode - min) / (max - min);
    made.tabulate_beta(alpha, 6 - alpha);
  }
  made.median_ = made.at_score(0);
  return made;
}

void Distribution::tabulate_beta(double alpha, double beta) {
  for (const double share : beta_table(alpha, beta)) values_.push_back(min_ + (max_ - min_) * share);
}

Distribution Distribution::beta(double alpha, double beta) {
  Distribution made(Shape::beta, 0);
  made.max_ = 1;
  made.tabulate_beta(alpha, beta);
  made.median_ = made.at_score(0);
  return made;
}

Distribution Distribution::uniform(double min, double max) { return bounded(Shape::uniform, min, min, max); }
Distribution Distribution::triangular(double min, double mode, double max) {
  return bounded(Shape::triangular, min, mode, max);
}
Distribution Distribution::pert(double min, double mode, double max) { return bounded(Shape::pert, min, mode, max); }

Distribution Distribution::choice(const std::vector<double>& values, const std::vector<double>& weights) {
  std::vector<std::size_t> order(values.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::erase_if(order, [&](std::size_t i) { return weights[i] == 0; });
  sort_stably(order, [&](std::size_t a, std::size_t b) { return values[a] < values[b]; });
  if (values[order.front()] == values[order.back()]) return known(values[order.front()]);

  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  Distribution made(Shape::choice, 0);
  double so_far = 0;
  for (const std::size_t i : order) {
    so_far += weights[i];
    made.values_.push_back(values[i]);
    made.cumulative_.push_back(so_far / total + 1e-12);  // An even split goes to the lower value despite rounding.
  }
  made.cumulative_.back() = 1;
  made.median_ = made.at_score(0);
  return made;
}

Distribution Distribution::moved(double scale, double shift) const {
  Distribution made = *this;
  for (double* number : {&made.median_, &made.min_, &made.mode_, &made.max_}) *number = *number * scale + shift;
  for (double& number : made.values_) number = number * scale + shift;
  if (shape_ == Shape::normal) made.spread_ *= scale;
  return made;
}

std::string_view Distribution::shape_name() const {
  constexpr std::array kNames = {"known", "normal", "lognormal", "uniform", "triangular", "pert", "choice", "beta"};
  return kNames.at(static_cast<std::size_t>(shape_));
}

std::vector<double> Distribution::parameters() const {
  switch (shape_) {
    case Shape::known:
    case Shape::beta: break;
    case Shape::normal: return {median_, spread_};
    case Shape::lognormal: return {at_score(-kZ95), at_score(kZ95)};
    case Shape::uniform: return {min_, max_};
    case Shape::triangular:
    case Shape::pert: return {min_, mode_, max_};
    case Shape::choice: return values_;
  }
  return {};
}

std::vector<double> Distribution::probabilities() const {
  std::vector<double> each(cumulative_.size());
  std::adjacent_difference(cumulative_.begin(), cumulative_.end(), each.begin());
  for (double& probability : each) probability = std::round(probability * 1e10) / 1e10;
  return each;
}

/// A cubic through the four nearest entries.
double Distribution::from_table(double z) const {
  const double place = std::clamp((z / kTableReach + 1) / 2, 0.0, 1.0) * kTableSteps;
  const std::size_t i = std::clamp<std::size_t>(static_cast<std::size_t>(place), 1, kTableSteps - 2);
  const double x = place - static_cast<double>(i);
  const double value = values_[i] * (x + 1) * (x - 1) * (x - 2) / 2 - values_[i - 1] * x * (x - 1) * (x - 2) / 6 -
                       values_[i + 1] * (x + 1) * x * (x - 2) / 2 + values_[i + 2] * (x + 1) * x * (x - 1) / 6;
  return std::clamp(value, min_, max_);
}

double Distribution::at_score(double z) const {
  switch (shape_) {
    case Shape::known: break;
    case Shape::normal: return median_ + spread_ * z;
    case Shape::lognormal: return median_ * std::exp(spread_ * z);
    case Shape::uniform: return min_ + (max_ - min_) * normal_cdf(z);
    case Shape::triangular: {
      const double width = max_ - min_;
      const double below = normal_cdf(z) * width;
      return below < mode_ - min_ ? min_ + std::sqrt(below * (mode_ - min_))
                                  : max_ - std::sqrt((width - below) * (max_ - mode_));
    }
    case Shape::pert:
    case Shape::beta: return from_table(z);
    case Shape::choice: {
      const auto found = std::lower_bound(cumulative_.begin(), cumulative_.end() - 1, normal_cdf(z));
      return values_[static_cast<std::size_t>(found - cumulative_.begin())];
    }
  }
  return median_;
}

double poisson_quantile(double p, double mean) {
  constexpr double kLargeMean = 200;
  if (!(mean < kLargeMean)) {
    // A Cornish–Fisher expansion; at these means it is off by one count in under one draw in a thousand.
    const double z = -std::numbers::sqrt2 * boost::math::erfc_inv(2 * p, InDoubles());
    const double root = std::sqrt(mean);
    return std::max(0.0, std::floor(mean + root * z + (2 + z * z) / 6 - (2 * z + z * z * z) / (72 * root)));
  }
  double count = 0;
  double term = std::exp(-mean);
  for (double reached = term; reached < p && term > 0; reached += term) term *= mean / ++count;
  return count;
}

}  // namespace tco
