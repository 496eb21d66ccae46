#pragma once

#include <vector>

#include "core/lanes.hpp"

namespace tco::inline TCO_CPU {

/// When one series stops being behind another, in months; 0 if it never is behind, and kNever if it does not stop.
struct Crossings {
  Lanes first{};  ///< The end of the first stretch behind.
  Lanes last{};   ///< The end of the last.
};

/// Both ways round. The series hold amounts at whole months, with straight lines between.
void find_crossings(const std::vector<Lanes>& a, const std::vector<Lanes>& b, Crossings& a_against_b,
                    Crossings& b_against_a);

}  // namespace tco::inline TCO_CPU
