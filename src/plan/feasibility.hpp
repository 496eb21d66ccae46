#pragma once

#include <optional>
#include <string>
#include <vector>

#include "plan/request_mix.hpp"
#include "scenario/model/scenario.hpp"

// What rules an option out before it is priced. Each reason comes with its cure.
namespace tco {

std::optional<Message> why_context_is_short(double context, const RequestMix& mix);

/// For its conditions, its quality, the jobs that it keeps and, on an API, its context and latency.
std::optional<Message> why_it_fails_the_requirements(const Scenario& scenario, const Option& option,
                                                     const RequestMix& mix);

/// `reasons` says why each option is ruled out by itself.
std::optional<Message> why_work_cannot_be_sent(const Scenario& scenario, const Option& option,
                                               const std::vector<std::optional<Message>>& reasons);

}  // namespace tco
