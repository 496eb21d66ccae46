#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/lanes.hpp"
#include "plan/plan.hpp"
#include "simulation/outcomes.hpp"

namespace tco::inline TCO_CPU {

/// Without a seed, every trial is the base case.
std::unique_ptr<TrialRunner> make_block_runner(const Plan& plan, const std::vector<std::size_t>& options,
                                               std::optional<Seed> seed);

}  // namespace tco::inline TCO_CPU
