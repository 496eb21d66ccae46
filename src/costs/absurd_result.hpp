#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/diagnostic.hpp"
#include "plan/plan.hpp"

namespace tco {

/// Replays a trial in which an option's total was not finite or its machines were past the limit, and names the value
/// that went furthest. Without a seed, the trial is the base case.
InputError explain_absurd_result(const Plan& plan, std::size_t option, std::optional<Seed> seed, std::uint64_t trial);

}  // namespace tco
