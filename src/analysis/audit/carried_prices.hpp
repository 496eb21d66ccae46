#pragma once

#include <string>
#include <vector>

#include "analysis/audit/review.hpp"

namespace tco {

/// Moves the scenario's prices so that, from `t`, the group's running costs go on at their recent level. `chosen` is
/// the base case of `plan`, as it was foreseen. A price is moved once: `repriced` names those that have been, and gains
/// these.
void carry_prices_on(Scenario& scenario, const Plan& plan, const BaseOption& chosen, const Variance::Group& group,
                     std::size_t t, std::vector<std::string>& repriced);

}  // namespace tco
