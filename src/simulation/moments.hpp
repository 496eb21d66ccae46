#pragma once

#include <algorithm>
#include <cmath>
#include <span>

namespace tco {

/// A mean and a variance that can be merged without cancellation (Chan, Golub and LeVeque).
class Moments {
 public:
  Moments() = default;

  explicit Moments(std::span<const double> numbers) : count_(static_cast<double>(numbers.size())) {
    double sum = 0;
    double squares = 0;
    for (const double number : numbers) {
      const double from_first = number - numbers.front();
      sum += from_first;
      squares += from_first * from_first;
    }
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

  [[nodiscard]] double mean() const { return mean_; }
  [[nodiscard]] double sd() const { return count_ > 1 ? std::sqrt(squares_ / (count_ - 1)) : 0; }
  [[nodiscard]] double standard_error() const { return sd() / std::sqrt(count_); }

 private:
  double count_ = 0;
  double mean_ = 0;
  double squares_ = 0;  ///< Of the distances from the mean, summed.
};

}  // namespace tco
