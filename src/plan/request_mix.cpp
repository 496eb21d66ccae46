#include "plan/request_mix.hpp"

#include <algorithm>

namespace tco {
namespace {

struct WeightedRequests {
  double weight = 0;
  RequestMix::Lengths lengths;
};

std::vector<WeightedRequests> streams_at_median(const Scenario& scenario) {
  std::vector<WeightedRequests> streams;
  for (const Stream& stream : scenario.workload.traffic) {
    const Value& requests = scenario[stream.requests];
    const double users = requests.unit.is_per(per::kUser) ? scenario[*scenario.workload.users].median() : 1;
    const double input = scenario[stream.input].median();
    const double cached = input * scenario[stream.cached].median();
    // A stream that starts from nothing still has lengths.
    streams.push_back(
        {std::max(1e-9, requests.median() * users), {input - cached, cached, scenario[stream.output].median()}});
  }
  return streams;
}

std::vector<WeightedRequests> in_busiest_hour(const std::vector<WeightedRequests>& streams, const Week& week) {
  std::vector<WeightedRequests> busiest = streams;
  double most_tokens = -1;
  for (const Week::Level& level : week.levels) {
    std::vector<WeightedRequests> hour = streams;
    double tokens = 0;
    for (std::size_t i = 0; i < hour.size(); ++i) {
      hour[i].weight *= week.shape_of_stream[i] ? level.weights[*week.shape_of_stream[i]] : 0;
      tokens += hour[i].weight * (hour[i].lengths.fresh + hour[i].lengths.output);
    }
    if (tokens <= most_tokens) continue;
    most_tokens = tokens;
    busiest = std::move(hour);
  }
  return busiest;
}

}  // namespace

RequestMix RequestMix::of(const Scenario& scenario, const Week& week) {
  RequestMix mix;
  mix.is_live = !week.levels.empty();
  const auto all = streams_at_median(scenario);
  for (std::size_t i = 0; i < all.size(); ++i) {
    const double length = all[i].lengths.fresh + all[i].lengths.cached + all[i].lengths.output;
    if (length <= mix.longest) continue;
    mix.longest = length;
    mix.longest_stream = scenario.workload.traffic[i].name;
  }

  auto streams = in_busiest_hour(all, week);
  std::ranges::stable_sort(streams, [](const auto& a, const auto& b) { return a.lengths.fresh < b.lengths.fresh; });
  double total = 0;
  for (const WeightedRequests& stream : streams) total += stream.weight;
  double shorter = 0;
  for (const auto& [weight, lengths] : streams) {
    mix.mean.fresh += lengths.fresh * weight / total;
    mix.mean.cached += lengths.cached * weight / total;
    mix.mean.output += lengths.output * weight / total;
    if (weight > 0 && shorter < total * scenario.workload.latency_percentile()) mix.at_percentile = lengths;
    shorter += weight;
  }
  mix.mean.output = std::max(1.0, mix.mean.output);
  return mix;
}

}  // namespace tco
