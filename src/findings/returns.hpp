#pragma once

#include <vector>

#include "costs/base_case.hpp"

namespace tco {

/// The internal rate of return of choosing one option over another, in the base case.
struct RateOfReturn {
  enum class Lack { no_outlay, never_repaid, too_high, several };

  std::vector<double> rates;  ///< Effective, by the year: each at which the two cost the same.
  std::optional<Lack> lack;   ///< Why there is not exactly one that means a return.

  /// `savings` are by month from t = 0, undiscounted.
  static RateOfReturn of(const std::vector<double>& savings);
  static RateOfReturn of(const BaseOption& chosen, const BaseOption& other);

  [[nodiscard]] std::optional<double> rate() const { return lack ? std::nullopt : std::optional(rates.front()); }
  [[nodiscard]] Message why_none() const;
};

}  // namespace tco
