#pragma once

#include <cstddef>

#include "plan/plan.hpp"

namespace tco {

/// The 90 % range that the scenario gives a value after so many months, in base units and its own currency.
Bounds band_of(const Plan& plan, ValueId id, std::size_t months);

}  // namespace tco
