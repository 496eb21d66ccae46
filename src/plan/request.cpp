#include "plan/request.hpp"
#include "core/calendar.hpp"

#include <algorithm>
#include "core/sorting.hpp"

namespace tco {
namespace {

struct WeightedRequest {
  double weight = 0;
  Request request;
};

/// Of the streams that share the workload's target.
std::vector<WeightedRequest> busiest_hour_of(const Scenario& scenario, const Week& week, const Work& work) {
  std::vector<WeightedRequest> busiest;
  double most_tokens = -1;
  for (const Week::Level& level : week.levels) {
    std::vector<WeightedRequest> hour;
    double tokens = 0;
    for (std::size_t i = 0; i < week.shape_of_stream.size(); ++i) {
      const Stream& stream = scenario.workload.traffic[i];
      if (!work[i] || !stream.latency || stream.has_own_latency) continue;
      const Value& requests = scenario[stream.requests];
      const double users = requests.per_user() ? scenario[*stream.users].median() : 1;
      // A stream that starts from nothing still has lengths.
      const double weight = std::max(1e-9, requests.median() * users) * level.weights[*week.shape_of_stream[i]];
      const Request& request = hour.emplace_back(WeightedRequest{weight, Request::of(scenario, stream)}).request;
      tokens += weight * (request.fresh + request.output);
    }
    if (tokens <= most_tokens) continue;
    most_tokens = tokens;
    busiest = std::move(hour);
  }
  return busiest;
}

double prompt_at_percentile(std::vector<WeightedRequest> hour, double percentile) {
  sort_stably(hour, {}, [](const WeightedRequest& one) { return one.request.fresh; });
  double total = 0;
  for (const WeightedRequest& one : hour) total += one.weight;
  double prompt = 0;
  double shorter = 0;
  for (const auto& [weight, request] : hour) {
    if (weight > 0 && shorter < total * percentile) prompt = request.fresh;
    shorter += weight;
  }
  return prompt;
}

}  // namespace

Request Request::of(const Scenario& scenario, const Stream& stream) {
  const double input = scenario[stream.input].median();
  const double cached = input * scenario[stream.cached].median();
  return {input - cached, cached, scenario[stream.output].median(),
          stream.audio ? scenario[*stream.audio].median() * kSecondsPerHour : 0};
}

Work held_to_latency(const Scenario& scenario, const Week& week, const Work& work) {
  const Workload& workload = scenario.workload;
  const double longest =
      workload.latency ? prompt_at_percentile(busiest_hour_of(scenario, week, work), workload.latency->percentile) : 0;
  Work held(workload.traffic.size());
  for (std::size_t i = 0; i < held.size(); ++i) {
    const Stream& stream = workload.traffic[i];
    held[i] = work[i] && stream.latency && (stream.has_own_latency || Request::of(scenario, stream).fresh <= longest);
  }
  return held;
}

}  // namespace tco
