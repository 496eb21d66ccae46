#include "sizing/queue.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/number.hpp"
#include "messages/sizing.hpp"

namespace tco {
namespace {

/// The chances that an arrival finds 0, 1, … requests; the last is for a full batch or more.
std::vector<double> occupancy(const Queue& queue, double load) {
  if (load <= 0) return {1, 0};
  const double arrivals = load * queue.rate(queue.batch());
  std::vector<double> chances = {0};
  for (std::size_t n = 1; n <= queue.batch(); ++n)
    chances.push_back(chances.back() + std::log(arrivals / queue.rate(n)));
  chances.back() -= std::log1p(-load);
  const double highest = *std::ranges::max_element(chances);
  for (double& chance : chances) chance = std::exp(chance - highest);
  const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
  for (double& chance : chances) chance /= total;
  return chances;
}

/// Of a wait that happens with this chance, and is then exponential with this mean.
double wait_at(double percentile, double chance, double mean) {
  return chance > 1 - percentile ? mean * std::log(chance / (1 - percentile)) : 0;
}

}  // namespace

double Queue::rate(std::size_t served) const {
  return 1 / (output * steps[served - 1] / static_cast<double>(served) + prompt);
}

double Queue::speed(std::size_t served) const {
  return 1 / (steps[served - 1] + static_cast<double>(served - 1) * prompt / output);
}

double Queue::chance_of_waiting(double load) const { return occupancy(*this, load).back(); }

double Queue::mean_wait(double load) const { return chance_of_waiting(load) / (rate(batch()) * (1 - load)); }

Latency Queue::latency(double load, double percentile) const {
  const std::vector<double> chances = occupancy(*this, load);
  std::size_t found = 0;
  for (double below = chances[0]; below < percentile && found + 1 < chances.size();) below += chances[++found];

  // Prompts are read one after another, and all take about as long.
  const double reading = load * rate(batch()) * prompt;
  const double behind_prompts =
      std::min(wait_at(percentile, reading, prompt / (2 * (1 - reading))), static_cast<double>(batch() - 1) * prompt);
  const double wait = wait_at(percentile, chances.back(), 1 / (rate(batch()) * (1 - load)));
  return {wait, lone_first_token + behind_prompts + wait, speed(std::min(found + 1, batch()))};
}

std::optional<Message> Queue::why_too_slow(const LatencyTarget& target) const {
  if (target.speed && speed(1) < *target.speed * (1 - 1e-9))
    return msg::lone_request_too_slow(figure(plain_number(speed(1), 3)), figure(plain_number(*target.speed)));
  if (target.first_token && lone_first_token > *target.first_token * (1 + 1e-9)) {
    return msg::lone_first_token_too_slow(figure(seconds_text(lone_first_token)),
                                          figure(seconds_text(*target.first_token)));
  }
  return std::nullopt;
}

void Queue::keep_speed(double speed) {
  std::size_t served = 1;
  while (served < batch() && this->speed(served + 1) >= speed * (1 - 1e-9)) ++served;
  steps.resize(served);
}

double Queue::max_load(double first_token, double percentile) const {
  constexpr double kHighest = 0.95;  // Beyond it, a slight misjudgement of the load makes the queue endless.
  const auto is_in_time = [&](double load) {
    return latency(load, percentile).first_token <= first_token * (1 + 1e-9);
  };
  if (is_in_time(kHighest)) return kHighest;
  double low = 1e-6;
  double high = kHighest;
  while (high > low * (1 + 1e-6)) {
    const double middle = std::sqrt(low * high);
    (is_in_time(middle) ? low : high) = middle;
  }
  return low;
}

std::string seconds_text(double seconds) { return plain_number(seconds, seconds < 100 ? 2 : 4) + " s"; }

}  // namespace tco
