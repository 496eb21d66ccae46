#pragma once

#include <string_view>
#include <vector>

namespace tco {

/// The standard normal score of the 95th percentile: a 90 % interval is this many deviations to each side.
inline constexpr double kZ95 = 1.6448536269514722;

/// The same of Student's t with so many degrees of freedom.
double student_t_95(double degrees);

/// A distribution, as a rising function of a standard normal score. That is what lets a copula link any two.
class Distribution {
 public:
  enum class Shape { known, normal, lognormal, uniform, triangular, pert, choice, beta };

  /// Known to be 0.
  Distribution() = default;

  // Parameters must be in order. A distribution with no width is known.
  static Distribution known(double value);
  static Distribution normal(double mean, double sd);
  static Distribution normal_between(double p5, double p95);
  static Distribution lognormal_between(double p5, double p95);
  static Distribution uniform(double min, double max);
  static Distribution triangular(double min, double mode, double max);
  static Distribution pert(double min, double mode, double max);
  /// From 0 to 1.
  static Distribution beta(double alpha, double beta);
  static Distribution choice(const std::vector<double>& values, const std::vector<double>& weights);

  [[nodiscard]] Shape shape() const { return shape_; }
  [[nodiscard]] bool is_known() const { return shape_ == Shape::known; }
  [[nodiscard]] double median() const { return median_; }

  /// The deviation of a normal, or of a lognormal's logarithm.
  [[nodiscard]] double spread() const { return spread_; }

  [[nodiscard]] std::string_view shape_name() const;
  /// What a scenario writes for it: a lognormal's 90 % interval, a choice's values in order. None if it is known, or a
  /// beta.
  [[nodiscard]] std::vector<double> parameters() const;
  /// Those of a choice's values; none for any other shape.
  [[nodiscard]] std::vector<double> probabilities() const;

  /// The value below which the same share lies as below `z` in a standard normal.
  [[nodiscard]] double at_score(double z) const;
  /// That of the value times `scale`, which is 0 or more, plus `shift`, which is 0 for a lognormal.
  [[nodiscard]] Distribution moved(double scale, double shift) const;

 private:
  Distribution(Shape shape, double median, double spread = 0) : shape_(shape), median_(median), spread_(spread) {}
  static Distribution bounded(Shape shape, double min, double mode, double max);
  void tabulate_beta(double alpha, double beta);
  [[nodiscard]] double from_table(double z) const;

  Shape shape_ = Shape::known;
  double median_ = 0;
  double spread_ = 0;
  double min_ = 0;
  double mode_ = 0;
  double max_ = 0;
  std::vector<double> values_;      ///< A choice's values in order, or a beta's at evenly spaced scores.
  std::vector<double> cumulative_;  ///< A choice's probabilities, summed.
};

double normal_cdf(double z);

/// The smallest count whose cumulative probability reaches `p`.
double poisson_quantile(double p, double mean);

}  // namespace tco
