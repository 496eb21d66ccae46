#pragma once

#include <optional>

#include "costs/base_case.hpp"
#include "plan/plan.hpp"

namespace tco {

/// What an option's machines use and emit over the horizon, in the base case.
struct Footprint {
  std::optional<double> energy_kwh{};  ///< With cooling. Absent where it is not known, as for an API.
  std::optional<double> carbon_kg{};
  bool is_partial = false;  ///< Some of the work runs where these are not known.

  /// Of an option that is no mix, or of a mix's member.
  static Footprint of(const Plan& plan, const BaseOption& base);
  static Footprint of_all(const std::vector<Footprint>& members);
};

}  // namespace tco
