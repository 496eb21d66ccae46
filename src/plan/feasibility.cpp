#include "plan/feasibility.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/number.hpp"
#include "core/text.hpp"

namespace tco {
namespace {

using Reason = std::optional<std::string>;

Reason why_conditions_fail(const Workload& workload, const Option& option) {
  for (const std::string& condition : workload.conditions) {
    if (std::find(option.meets.begin(), option.meets.end(), condition) != option.meets.end()) continue;
    const auto slip = nearest(condition, option.meets);
    return fmt::format("it does not meet {}; {}", ticked(condition),
                       slip ? "is " + ticked(*slip) + " a slip?" : "add that to its `meets` if it does");
  }
  return std::nullopt;
}

Reason why_quality_fails(const Scenario& scenario, const Option& option) {
  const auto floor = scenario.workload.quality;
  if (!floor || option.quality.value_or(-1) >= *floor - 1e-12) return std::nullopt;
  const Unit& unit = std::find_if(scenario.values.begin(), scenario.values.end(), [](const Value& value) {
                       return value.path == "workload.quality";
                     })->unit;
  if (!option.quality)
    return fmt::format("it has no `quality`, and the workload asks for {}; evaluate it, and add its score",
                       with_unit(*floor, unit));
  return fmt::format(
      "its `quality` is {}, and the workload asks for {}; {}", with_unit(*option.quality, unit),
      with_unit(*floor, unit),
      *floor > 1 && *option.quality <= 1 ? "write both on one scale" : "use a larger model or more bits");
}

Reason why_jobs_do_not_fit(const Workload& workload, const Option& option) {
  const Machines* machines = option.machines();
  if (machines == nullptr || !machines->gpu) return std::nullopt;
  for (const auto& [name, tuning] : workload.tuning_jobs) {
    if (const auto reason = tuning.why_it_does_not_fit(*machines->gpu, machines->gpus))
      return fmt::format("the job {} {}", ticked(name), *reason);
  }
  return std::nullopt;
}

Reason why_api_falls_short(const Workload& workload, const Api& api, const RequestMix& mix) {
  if (auto reason = why_context_is_short(api.context.value_or(mix.longest), mix)) return reason;
  if (!api.latency || !workload.latency || !mix.is_live) return std::nullopt;
  const LatencyTarget& own = *api.latency;
  const LatencyTarget& target = *workload.latency;
  if (own.first_token && target.first_token && *own.first_token > *target.first_token)
    return fmt::format("its first token takes {}, and `latency` allows {}; choose a faster API",
                       seconds_text(*own.first_token), seconds_text(*target.first_token));
  if (own.speed && target.speed && *own.speed < *target.speed)
    return fmt::format("it gives {} tokens/s, and `latency` asks for {}; choose a faster API", plain_number(*own.speed),
                       plain_number(*target.speed));
  return std::nullopt;
}

}  // namespace

Reason why_context_is_short(double context, const RequestMix& mix) {
  if (context >= mix.longest * (1 - 1e-9)) return std::nullopt;
  return fmt::format("a request of {} has {:.0f} tokens, and the context is {}; raise `context`",
                     ticked(mix.longest_stream), mix.longest, plain_number(context, 9));
}

Reason why_it_fails_the_requirements(const Scenario& scenario, const Option& option, const RequestMix& mix) {
  if (auto reason = why_conditions_fail(scenario.workload, option)) return reason;
  if (auto reason = why_quality_fails(scenario, option)) return reason;
  if (const Api* api = option.api()) return why_api_falls_short(scenario.workload, *api, mix);
  return option.jobs_on ? std::nullopt : why_jobs_do_not_fit(scenario.workload, option);
}

Reason why_work_cannot_be_sent(const Scenario& scenario, const Option& option, const std::vector<Reason>& reasons) {
  if (option.overflow && reasons[*option.overflow])
    return fmt::format("its `overflow` goes to {}, which is ruled out; mend that, or name another",
                       ticked(scenario.options[*option.overflow].name));
  if (!option.jobs_on || !scenario.has_jobs()) return std::nullopt;
  const Option& helper = scenario.options[*option.jobs_on];
  // How well the helper would serve the traffic is no matter.
  Reason reason = why_conditions_fail(scenario.workload, helper);
  if (!reason) reason = why_jobs_do_not_fit(scenario.workload, helper);
  if (!reason) return std::nullopt;
  return fmt::format("its jobs go to {}, which cannot take them: {}", ticked(helper.name), *reason);
}

}  // namespace tco
