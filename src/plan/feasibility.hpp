#pragma once

#include <optional>

#include <vector>

#include "plan/request_mix.hpp"
#include "plan/sizing.hpp"
#include "plan/supply.hpp"
#include "scenario/model/scenario.hpp"

// What rules an option out before it is priced. Each reason comes with its cure.
namespace tco {

std::optional<Message> why_context_is_short(double context, const RequestMix& mix);

/// For its conditions, its quality, the jobs that it keeps and, on an API, its context and latency.
std::optional<Message> why_it_fails_the_requirements(const Scenario& scenario, const Option& option,
                                                     const RequestMix& mix);

/// Rules out each option that sends work to a helper that cannot do it. Both lists are by option.
void rule_out_by_helpers(const Scenario& scenario, const std::vector<std::vector<Supply>>& supplies,
                         std::vector<Sizing>& sizing);

}  // namespace tco
