#include "plan/stream_speeds.hpp"

#include <algorithm>
#include <cmath>

#include "core/calendar.hpp"
#include "plan/request.hpp"
#include "sizing/corrections.hpp"
#include "sizing/speed.hpp"

namespace tco {
namespace {

/// Cuts the batch to what is fast enough, if any is.
void hold_to_target(StreamSpeeds& speeds, Queue queue, const std::optional<LatencyTarget>& target) {
  if (target) speeds.why_too_slow = queue.why_too_slow(*target);
  if (target && target->speed && !queue.why_too_slow({.speed = target->speed})) queue.keep_speed(*target->speed);
  speeds.queue = std::move(queue);
}

void estimate(StreamSpeeds& speeds, const std::optional<Benchmark>& benchmark, const Request& request,
              const std::optional<LatencyTarget>& target) {
  const Deployment& deployment = *speeds.deployment;
  const auto [fresh, cached, output] = request;
  const bool is_measured = benchmark && benchmark->served == deployment.model_text();
  const SpeedModel model(deployment, is_measured
                                         ? corrections_from(deployment, benchmark->measurements, fresh + cached, output)
                                         : Corrections{});
  const double largest = std::floor(model.largest_batch(fresh + cached, output));
  Queue queue{{}, output, model.prompt_in_batch(largest, fresh, cached), model.lone_first_token(fresh, cached)};
  for (double batch = 1; batch <= largest; ++batch)
    queue.steps.push_back(model.step(batch, fresh + cached + output / 2));
  hold_to_target(speeds, std::move(queue), target);

  const auto& steps = speeds.queue->steps;
  const auto batch = static_cast<double>(steps.size());
  const double prompt = std::max(1.0, fresh);
  speeds.prompt = {deployment.replicas * prompt / model.prompt_in_batch(largest, prompt, cached),
                   model.prompt_spread()};
  speeds.batched = {deployment.replicas * batch / steps.back(), model.generation_spread(batch)};
  speeds.single = {1 / steps.front(), model.generation_spread(1)};
  if (speeds.batched.spread > 1 + speed_error(deployment.engine() == Engine::llama_cpp, false, false))
    speeds.unmeasured = model.unmeasured(batch);
}

/// A batch costs nothing until it reaches the full speed.
void queue_at_written_speeds(StreamSpeeds& speeds, const Scenario& scenario, const Throughput& written,
                             const Request& request, const LatencyTarget& target) {
  constexpr double kLargestBatch = 4096;
  const auto per_second = [&](ValueId speed) {
    return scenario[speed].median() * scenario[speed].gpus / kSecondsPerHour;
  };
  const double single = per_second(written.single);
  const double batched = per_second(written.batched);
  const double reading = written.prompt ? request.fresh / per_second(*written.prompt) : 0;
  Queue queue{{}, request.output, reading, reading};
  for (double batch = 1; batch <= std::min(kLargestBatch, std::ceil(batched / single)); ++batch)
    queue.steps.push_back(std::max(1 / single, batch / batched));
  const double full_rate = queue.rate(queue.batch());
  hold_to_target(speeds, std::move(queue), target);
  speeds.share_of_full_batch = speeds.queue->rate(speeds.queue->batch()) / full_rate;
}

std::optional<double> load_limit_for(const StreamSpeeds& speeds, const LatencyTarget& target) {
  constexpr double kUsualLoad = 0.8;
  if (!target.first_token)
    return speeds.share_of_full_batch == 1 ? std::nullopt : std::optional(speeds.share_of_full_batch * kUsualLoad);
  Queue queue = *speeds.queue;
  // A prompt that is too long to be in time may still not keep others waiting.
  if (queue.why_too_slow({.first_token = target.first_token})) queue.lone_first_token = 0;
  return speeds.share_of_full_batch * queue.max_load(*target.first_token, target.percentile);
}

}  // namespace

StreamSpeeds StreamSpeeds::of(const Scenario& scenario, const Machines& machines, const Stream& stream,
                              std::optional<Deployment> deployment) {
  StreamSpeeds speeds{std::move(deployment)};
  Request request = Request::of(scenario, stream);
  request.output = std::max(1.0, request.output);
  if (scenario[machines.throughput->batched].is_estimate) {
    estimate(speeds, machines.benchmark, request, stream.latency);
  } else if (stream.latency) {
    queue_at_written_speeds(speeds, scenario, *machines.throughput, request, *stream.latency);
  }
  if (stream.latency) speeds.load_limit = load_limit_for(speeds, *stream.latency);
  return speeds;
}

}  // namespace tco
