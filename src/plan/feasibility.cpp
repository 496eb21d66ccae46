#include "plan/feasibility.hpp"

#include <cmath>

#include "core/number.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "messages/plan.hpp"

namespace tco {
namespace {

using Reason = std::optional<Message>;

Reason why_conditions_fail(const Workload& workload, const Option& option) {
  for (const std::string& condition : workload.conditions) {
    if (contains(option.meets, condition)) continue;
    const auto slip = nearest(condition, option.meets);
    return msg::condition_not_met(ticked(condition),
                                  slip ? msg::condition_may_be_a_slip(ticked(*slip)) : msg::add_to_meets());
  }
  return std::nullopt;
}

Reason why_quality_fails(const Workload& workload, const Option& option) {
  if (!workload.quality) return std::nullopt;
  const auto& [least, unit] = *workload.quality;
  if (!option.quality) return msg::quality_missing(figure(with_unit(least, unit)));
  const double score = option.quality->value;
  if (score >= least - 1e-12) return std::nullopt;
  return msg::quality_too_low(figure(with_unit(score, unit)), figure(with_unit(least, unit)),
                              least > 1 && score <= 1 ? msg::use_one_scale() : msg::use_larger_model());
}

Reason why_jobs_do_not_fit(const Workload& workload, const Option& option) {
  const Machines* machines = option.machines();
  if (machines == nullptr || !machines->gpu) return std::nullopt;
  for (const auto& [name, tuning] : workload.tuning_jobs) {
    if (auto reason = tuning.why_it_does_not_fit(name, *machines->gpu, machines->gpus)) return reason;
  }
  return std::nullopt;
}

Reason why_api_falls_short(const Workload& workload, const Api& api, const RequestMix& mix) {
  if (auto reason = why_context_is_short(api.context.value_or(mix.longest), mix)) return reason;
  if (!api.latency || !workload.latency || !mix.is_live) return std::nullopt;
  const LatencyTarget& own = *api.latency;
  const LatencyTarget& target = *workload.latency;
  if (own.first_token && target.first_token && *own.first_token > *target.first_token)
    return msg::api_first_token_too_slow(figure(seconds_text(*own.first_token)),
                                         figure(seconds_text(*target.first_token)));
  if (own.speed && target.speed && *own.speed < *target.speed)
    return msg::api_too_slow(figure(plain_number(*own.speed)), figure(plain_number(*target.speed)));
  return std::nullopt;
}

/// A helper that takes only jobs need not be fit for the traffic.
Reason why_helper_fails(const Scenario& scenario, const Supply& supply, const Reason& own_reason) {
  const Option& helper = scenario.options[supply.provider];
  if (supply.work.live != Work::Live::none && own_reason) return msg::overflow_ruled_out(ticked(helper.name));
  if (!supply.work.jobs) return std::nullopt;
  Reason reason = why_conditions_fail(scenario.workload, helper);
  if (!reason) reason = why_jobs_do_not_fit(scenario.workload, helper);
  return reason ? Reason(msg::jobs_cannot_be_sent(ticked(helper.name), *reason)) : std::nullopt;
}

}  // namespace

Reason why_context_is_short(double context, const RequestMix& mix) {
  if (context >= mix.longest * (1 - 1e-9)) return std::nullopt;
  return msg::context_too_short(ticked(mix.longest_stream), std::rint(mix.longest), figure(plain_number(context, 9)));
}

Reason why_it_fails_the_requirements(const Scenario& scenario, const Option& option, const RequestMix& mix) {
  if (auto reason = why_conditions_fail(scenario.workload, option)) return reason;
  if (auto reason = why_quality_fails(scenario.workload, option)) return reason;
  if (const Api* api = option.api()) return why_api_falls_short(scenario.workload, *api, mix);
  return option.jobs_on ? std::nullopt : why_jobs_do_not_fit(scenario.workload, option);
}

void rule_out_by_helpers(const Scenario& scenario, const std::vector<std::vector<Supply>>& supplies,
                         std::vector<Sizing>& sizing) {
  const std::vector<Reason> own_reasons = map_each(sizing, &Sizing::why_infeasible);
  for (std::size_t i = 0; i < sizing.size(); ++i) {
    for (const Supply& supply : supplies[i]) {
      if (supply.duty == Duty::helper && !sizing[i].why_infeasible)
        sizing[i].why_infeasible = why_helper_fails(scenario, supply, own_reasons[supply.provider]);
    }
  }
}

}  // namespace tco
