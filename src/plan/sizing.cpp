#include "plan/sizing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "core/text.hpp"
#include "messages/plan.hpp"
#include "plan/estimates.hpp"
#include "plan/feasibility.hpp"
#include "plan/request.hpp"
#include "sizing/cures.hpp"
#include "sizing/memory.hpp"
#include "sizing/power.hpp"

namespace tco {
namespace {

void rule_out(Sizing& sizing, std::optional<Message> reason) {
  if (!sizing.why_infeasible) sizing.why_infeasible = std::move(reason);
}

/// The stream's deployment on a machine that holds the models of all of `work` at once.
std::optional<Deployment> deployment_beside(const Scenario& scenario, const Machines& machines, std::size_t stream,
                                            const Work& work) {
  auto deployment = machines.deployments[stream];
  if (!deployment) return std::nullopt;
  std::vector<std::string> models = {deployment->model_text()};
  double longest = 0;
  for (std::size_t i = 0; i < scenario.workload.traffic.size(); ++i) {
    const auto& other = machines.deployments[i];
    if (!work[i] || !other) continue;
    if (other->model_text() == models.front())
      longest = std::max(longest, Request::of(scenario, scenario.workload.traffic[i]).length());
    if (contains(models, other->model_text())) continue;
    models.push_back(other->model_text());
    Deployment loaded = *other;
    loaded.context = Request::of(scenario, scenario.workload.traffic[i]).length();
    deployment->other_models += Memory::of(with_least_offload(loaded, loaded.replicas), 0).weights;
  }
  if (deployment->context == 0) deployment->context = std::ceil(longest);
  return with_least_offload(*deployment, deployment->replicas);
}

std::optional<Message> why_it_cannot_run(const Deployment& deployment, const Machines& machines,
                                         const std::optional<Message>& short_context = {}) {
  if (auto reason = deployment.contradiction()) return reason;
  if (short_context) return short_context;
  if (deployment.llm.context > 0 && deployment.context > deployment.llm.context)
    return msg::context_over_model_limit(deployment.llm.id, deployment.llm.context, deployment.context);
  // A benchmark shows that it runs, perhaps with a part in the host's memory.
  if (machines.benchmark && machines.benchmark->served == deployment.model_text()) return std::nullopt;
  return why_it_does_not_fit(deployment, deployment.replicas);
}

/// Those of `work`: text before embeddings and speech, and the longest request first.
std::vector<std::size_t> streams_by_length(const Scenario& scenario, const Work& work) {
  std::vector<std::size_t> streams;
  for (std::size_t i = 0; i < scenario.workload.traffic.size(); ++i) {
    if (work[i]) streams.push_back(i);
  }
  sort_stably(streams, std::greater(), [&](std::size_t i) {
    const Stream& stream = scenario.workload.traffic[i];
    return std::pair(stream.task == Llm::Task::text, Request::of(scenario, stream).length());
  });
  return streams;
}

std::string key_lacking(const Scenario& scenario, const Machines& machines, const Stream& stream) {
  if (!machines.throughput) return "throughput";
  const auto key = machines.throughput->lacks(stream, scenario.values);
  return key ? fmt::format("throughput.{}", *key) : "model";
}

void limit_by_power(Sizing& sizing, const Scenario& scenario, const Option& option) {
  const OnPrem& owned = *option.on_prem();
  const Machines& machines = owned.machines;
  const auto& energy = owned.energy;
  double peak = energy ? scenario[energy->load].median() * scenario[energy->load].gpus * 1000 : 0;
  if (machines.gpu && (!energy || scenario[energy->load].is_estimate))
    peak = std::max(power_of(scenario, option).peak, machines.benchmark ? machines.benchmark->watts.value_or(0) : 0);
  if (peak <= 0) return;
  const double most = std::floor(*owned.max_power * 1000 / peak + 1e-9);
  if (const double fewest = std::max(1.0, machines.min_machines); most < fewest) {
    rule_out(sizing, msg::peak_over_max_power(figure(fmt::format("{:.0f} W", peak * fewest)),
                                              figure(plain_number(*owned.max_power * 1000) + " W")));
  } else if (most <= sizing.limit.value_or(most)) {
    sizing.max_machines = std::min(most, sizing.max_machines.value_or(most));
    sizing.limit = most;
    sizing.is_bound_by_power = true;
  }
}

}  // namespace

std::shared_ptr<const StreamSpeeds> Sizer::speeds_of(const Machines& machines, std::size_t stream, const Work& work) {
  if (!machines.throughput) return nullptr;
  auto deployment = deployment_beside(scenario_, machines, stream, work);
  if (!deployment && machines.throughput->is_estimate) return nullptr;
  if (machines.throughput->lacks(scenario_.workload.traffic[stream], scenario_.values)) return nullptr;
  auto& speeds = cache_[{machines.max_load.index, stream, deployment ? deployment->other_models : 0,
                         deployment ? deployment->context : 0}];
  if (!speeds)
    speeds = std::make_shared<StreamSpeeds>(
        StreamSpeeds::of(scenario_, machines, scenario_.workload.traffic[stream], std::move(deployment)));
  return speeds;
}

/// Those of the longest request, and of the first stream of speech, each alone on the machine.
std::shared_ptr<const StreamSpeeds> Sizer::speeds_shown(const Machines& machines) {
  std::shared_ptr<const StreamSpeeds> shown;
  for (const std::size_t stream : streams_by_length(scenario_, Work(scenario_.workload.items(), true))) {
    const bool has_audio = scenario_.workload.traffic[stream].audio.has_value();
    if (shown && !has_audio) continue;
    Work alone(scenario_.workload.items());
    alone[stream] = true;
    const auto speeds = speeds_of(machines, stream, alone);
    if (!shown) shown = speeds;
    if (!speeds || !has_audio) continue;
    auto with_audio = std::make_shared<StreamSpeeds>(*shown);
    with_audio->audio = speeds->audio;
    return with_audio;
  }
  return shown;
}

void Sizer::size_streams(Sizing& sizing, const Machines& machines, const Work& work) {
  const auto& traffic = scenario_.workload.traffic;
  const auto streams = streams_by_length(scenario_, work);
  sizing.streams.resize(traffic.size());
  for (const std::size_t i : streams) {
    const auto& speeds = sizing.streams[i] = speeds_of(machines, i, work);
    if (!speeds)
      rule_out(sizing, msg::lacks_key_for_work(key_lacking(scenario_, machines, traffic[i]), ticked(traffic[i].name)));
    if (!speeds || !speeds->deployment) continue;
    if (!sizing.deployment) sizing.deployment = speeds->deployment;
    rule_out(sizing, why_it_cannot_run(*speeds->deployment, machines,
                                       why_context_is_short(scenario_, traffic[i], speeds->deployment->context)));
  }
  const Work held = held_to_latency(scenario_, week_, work);
  for (const std::size_t i : streams) {
    if (const auto& speeds = sizing.streams[i]; held[i] && speeds && speeds->why_too_slow)
      rule_out(sizing, traffic.size() > 1 ? msg::for_work(ticked(traffic[i].name), *speeds->why_too_slow)
                                          : *speeds->why_too_slow);
  }
  sizing.shown = speeds_shown(machines);
}

std::shared_ptr<const Sizing> Sizer::size(std::size_t option, const Work& work) {
  auto& known = sized_[{option, work}];
  if (known) return known;
  const Option& provider = scenario_.options[option];
  Sizing sizing{why_it_fails_the_requirements(scenario_, provider, work)};
  sizing.effort = provider.effort;
  if (const Machines* machines = provider.machines()) {
    sizing.max_machines = machines->max_machines;
    if (!provider.overflow) sizing.limit = machines->max_machines;
    sizing.has_standing_fleet = provider.has_standing_fleet();
    size_streams(sizing, *machines, work);
    if (scenario_.workload.traffic.empty() && machines->deployments.front()) {
      sizing.deployment = with_least_offload(*machines->deployments.front(), machines->deployments.front()->replicas);
      rule_out(sizing, why_it_cannot_run(*sizing.deployment, *machines));
    }
  }
  if (provider.on_prem() != nullptr && provider.on_prem()->max_power) limit_by_power(sizing, scenario_, provider);
  return known = std::make_shared<Sizing>(std::move(sizing));
}

}  // namespace tco
