#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>
#include <span>

namespace tco {

/// In a fixed order, with several running sums so that no addition waits for the one before.
template <class Term = std::identity>
double sum_of(std::span<const double> numbers, const Term& term = {}) {
  std::array<double, 8> sums{};
  std::size_t at = 0;
  for (; at + sums.size() <= numbers.size(); at += sums.size()) {
    for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += term(numbers[at + i]);
  }
  for (; at < numbers.size(); ++at) sums[0] += term(numbers[at]);
  return std::accumulate(sums.begin(), sums.end(), 0.0);
}

/// A mean and a variance that can be merged without cancellation (Chan, Golub and LeVeque).
class Moments {
 public:
  Moments() = default;

  explicit Moments(std::span<const double> numbers) : count_(static_cast<double>(numbers.size())) {
    const double first = numbers.front();
    const double sum = sum_of(numbers, [first](double number) { return number - first; });
    const double squares = sum_of(numbers, [first](double number) { return (number - first) * (number - first); });
    mean_ = numbers.front() + sum / count_;
    squares_ = std::max(0.0, squares - sum * sum / count_);
  }

  void merge(const Moments& more) {
    if (more.count_ == 0) return;
    const double share = more.count_ / (count_ + more.count_);
    const double step = more.mean_ - mean_;
    mean_ += step * share;
    squares_ += more.squares_ + step * step * count_ * share;
    count_ += more.count_;
  }

  [[nodiscard]] double count() const { return count_; }
  [[nodiscard]] double mean() const { return mean_; }
  [[nodiscard]] double sd() const { return count_ > 1 ? std::sqrt(squares_ / (count_ - 1)) : 0; }
  [[nodiscard]] double standard_error() const { return sd() / std::sqrt(count_); }

 private:
  double count_ = 0;
  double mean_ = 0;
  double squares_ = 0;  ///< Of the distances from the mean, summed.
};

/// Moments of trials, and of the means of their sets, from which the error of stratified trials comes.
struct Estimate {
  Moments trials;
  Moments sets;

  Estimate() = default;
  /// Without a `set_size`, the trials are independent.
  Estimate(std::span<const double> numbers, std::size_t set_size) : trials(numbers) {
    for (std::size_t at = 0; set_size > 0 && at + set_size <= numbers.size(); at += set_size) {
      const double mean = sum_of(numbers.subspan(at, set_size)) / static_cast<double>(set_size);
      sets.merge(Moments({&mean, 1}));
    }
  }

  void merge(const Estimate& more) {
    trials.merge(more.trials);
    sets.merge(more.sets);
  }

  /// With few sets it is that of independent trials, which is too large.
  [[nodiscard]] double standard_error() const {
    constexpr double kFewestSets = 8;
    return (sets.count() >= kFewestSets ? sets : trials).standard_error();
  }
};

}  // namespace tco
