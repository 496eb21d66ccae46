#include "sizing/queue.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/number.hpp"
#include "messages/sizing.hpp"

namespace tco {
namespace {

/// What an arrival finds.
struct Occupancy {
  double load = 0;
  std::vector<double> chances{};  ///< Of 0, 1, … requests; the last is for a full batch or more.
  double places_ahead = 1;        ///< The requests that must finish first, on average, if the batch is full.
};

constexpr double kHighestPressure = 1e6;

/// From their logarithms, up to a factor.
void to_chances(std::vector<double>& chances) {
  const double highest = *std::ranges::max_element(chances);
  for (double& chance : chances) chance = std::exp(chance - highest);
  const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
  for (double& chance : chances) chance /= total;
}

Occupancy among_many(const Queue& queue, double load) {
  const double arrivals = load * queue.rate(queue.batch());
  std::vector<double> chances = {0};
  for (std::size_t n = 1; n <= queue.batch(); ++n)
    chances.push_back(chances.back() + std::log(arrivals / queue.rate(n)));
  chances.back() -= std::log1p(-load);
  to_chances(chances);
  return {load, chances, 1 / (1 - load)};
}

Occupancy among_people(const Queue& queue, double pressure) {
  const std::size_t people = *queue.people;
  const std::size_t batch = queue.batch();
  const auto asking = [&](std::size_t open) {
    return pressure * static_cast<double>(people - open) / static_cast<double>(people);
  };
  std::vector<double> chances = {0};
  for (std::size_t n = 1; n <= people; ++n)
    chances.push_back(chances.back() + std::log(asking(n - 1) * queue.rate(batch) / queue.rate(std::min(n, batch))));
  to_chances(chances);
  Occupancy found{0, std::vector<double>(batch + 1), 0};
  for (std::size_t n = 0; n < people; ++n) {
    const double arrivals = chances[n] * asking(n);
    found.load += arrivals;
    found.chances[std::min(n, batch)] += arrivals;
    if (n >= batch) found.places_ahead += arrivals * static_cast<double>(n - batch + 1);
  }
  if (found.chances.back() > 0) found.places_ahead /= found.chances.back();
  for (double& chance : found.chances) chance /= found.load;
  return found;
}

/// `pressure` is the load there would be if nobody waited for an answer before asking again.
Occupancy under_pressure(const Queue& queue, double pressure) {
  return queue.people ? among_people(queue, pressure) : among_many(queue, pressure);
}

/// The highest pressure, up to `high`, that passes the test.
template <class Test>
double highest_pressure(double high, const Test& passes) {
  if (passes(high)) return high;
  double low = 1e-6;
  while (high > low * (1 + 1e-6)) {
    const double middle = std::sqrt(low * high);
    (passes(middle) ? low : high) = middle;
  }
  return low;
}

Occupancy occupancy(const Queue& queue, double load) {
  if (load <= 0) return {0, {1, 0}};
  if (!queue.people) return among_many(queue, load);
  return among_people(queue, highest_pressure(kHighestPressure, [&](double pressure) {
                        return among_people(queue, pressure).load <= load;
                      }));
}

/// Of a wait that happens with this chance, and is then exponential with this mean.
double wait_at(double percentile, double chance, double mean) {
  return chance > 1 - percentile ? mean * std::log(chance / (1 - percentile)) : 0;
}

Latency latency_in(const Queue& queue, const Occupancy& state, double percentile) {
  const std::vector<double>& chances = state.chances;
  std::size_t found = 0;
  for (double below = chances[0]; below < percentile && found + 1 < chances.size();) below += chances[++found];
  // Prompts are read one after another, and all take about as long.
  const double full_rate = queue.rate(queue.batch());
  const double of_others = queue.people ? 1 - 1 / static_cast<double>(*queue.people) : 1;
  const double reading = state.load * full_rate * queue.prompt * of_others;
  const auto beside = static_cast<double>(std::min(queue.batch(), queue.people.value_or(queue.batch())) - 1);
  const double behind_prompts =
      std::min(wait_at(percentile, reading, queue.prompt / (2 * (1 - reading))), beside * queue.prompt);
  const double wait = wait_at(percentile, chances.back(), state.places_ahead / full_rate);
  return {wait, queue.lone_first_token + behind_prompts + wait, queue.speed(std::min(found + 1, queue.batch()))};
}

}  // namespace

double Queue::rate(std::size_t served) const {
  return 1 / (output * steps[served - 1] / static_cast<double>(served) + prompt);
}

double Queue::speed(std::size_t served) const {
  return 1 / (steps[served - 1] + static_cast<double>(served - 1) * prompt / output);
}

double Queue::chance_of_waiting(double load) const { return occupancy(*this, load).chances.back(); }

double Queue::mean_wait(double load) const {
  const Occupancy state = occupancy(*this, load);
  return state.chances.back() * state.places_ahead / rate(batch());
}

Latency Queue::latency(double load, double percentile) const {
  return latency_in(*this, occupancy(*this, load), percentile);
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
  const double most = people ? kHighestPressure : kHighest;
  const double pressure = highest_pressure(most, [&](double tried) {
    return latency_in(*this, under_pressure(*this, tried), percentile).first_token <= first_token * (1 + 1e-9);
  });
  return pressure == most ? kHighest : std::min(kHighest, under_pressure(*this, pressure).load);
}

std::string seconds_text(double seconds) { return plain_number(seconds, seconds < 100 ? 2 : 4) + " s"; }

}  // namespace tco
