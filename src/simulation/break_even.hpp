#pragma once

#include <array>
#include <vector>

#include "core/lanes.hpp"

namespace tco::inline TCO_CPU {

/// When one series stops being behind another, in months; 0 if it never is behind, and kNever if it does not stop.
struct Crossings {
  Lanes first{};  ///< The end of the first stretch behind.
  Lanes last{};   ///< The end of the last.
};

/// Amounts at whole months, with straight lines between. A copy in single precision settles most comparisons.
struct Series {
  const std::vector<Lanes>* exact = nullptr;
  std::vector<Floats> rough;
  /// By month, and by place in a vector: more than the rounding of the lanes there, and than the margin of a tie.
  std::vector<std::array<float, Floats::kPerPart>> doubt;

  void take(const std::vector<Lanes>& amounts);
};

/// Both ways round.
void find_crossings(const Series& a, const Series& b, Crossings& a_against_b, Crossings& b_against_a);

}  // namespace tco::inline TCO_CPU
