#pragma once

#include <cstddef>
#include <vector>

#include "prices/price.hpp"

namespace tco {

/// A random walk fitted to the logarithm of a price. Rates are yearly.
struct Calibration {
  Date from;
  Date to;
  std::size_t steps = 0;
  std::size_t changes = 0;  ///< The steps in which the price moved.
  double years = 0;
  double log_drift = 0;
  double drift_standard_error = 0;
  double volatility = 0;

  /// The change of the expected price, as `trend` means it, at a standard normal score of the drift's error.
  [[nodiscard]] double trend(double z = 0) const;
};

/// Uses prices at least four weeks apart, since a marketplace's daily noise is no random walk. Throws TextError if the
/// series is too short.
Calibration calibrate(const std::vector<Price>& history);

}  // namespace tco
