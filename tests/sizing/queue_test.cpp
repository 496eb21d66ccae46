#include "sizing/queue.hpp"

#include <algorithm>
#include <deque>
#include <numeric>
#include <random>

#include "support/catch.hpp"
#include "support/helpers.hpp"

namespace tco::testing {
namespace {

/// Each request's wait for a place. Requests bring their own amounts of work, and share the machine while in the batch.
std::vector<double> simulated_waits(const Queue& queue, double load, std::size_t requests) {
  std::mt19937_64 generator(7);
  std::exponential_distribution<double> exponential;
  const double arrivals = load * queue.rate(queue.batch());
  std::vector<double> work_left;
  std::deque<double> waiting_since;
  std::vector<double> waits;
  for (double now = 0, next_arrival = 0; waits.size() < requests;) {
    const auto served = static_cast<double>(work_left.size());
    const double pace =
        work_left.empty()
            ? 0
            : served / (queue.output * queue.steps[work_left.size() - 1] + served * queue.prompt) / served;
    const auto nearest = std::min_element(work_left.begin(), work_left.end());
    const bool one_ends = pace > 0 && now + *nearest / pace < next_arrival;
    const double step = one_ends ? *nearest / pace : next_arrival - now;
    for (double& work : work_left) work -= step * pace;
    now += step;
    if (one_ends) {
      work_left.erase(nearest);
    } else {
      waiting_since.push_back(now);
      next_arrival += exponential(generator) / arrivals;
    }
    for (; !waiting_since.empty() && work_left.size() < queue.batch(); waiting_since.pop_front()) {
      waits.push_back(now - waiting_since.front());
      work_left.push_back(exponential(generator));
    }
  }
  return waits;
}

TEST_CASE("a batch that costs nothing is Erlang's C") {
  struct Case {
    std::size_t servers;
    double erlangs, chance, mean_wait, p95_wait;
  };
  for (const Case& one :
       {Case{1, 0.5, 0.5, 1, 4.60517018598809}, Case{14, 10, 0.17413193359505, 0.0435329833987625, 0.311947561380098},
        Case{1000, 950, 0.0682534153771414, 0.00136506830754283, 0.00622408939081549}}) {
    const Queue queue{std::vector<double>(one.servers, 1.0)};
    const double load = one.erlangs / static_cast<double>(one.servers);
    CHECK(queue.chance_of_waiting(load) == near(one.chance));
    CHECK(queue.mean_wait(load) == near(one.mean_wait));
    CHECK(queue.latency(load, 0.95).wait == near(one.p95_wait));
  }
}

TEST_CASE("a batch that slows its requests agrees with a discrete-event simulation") {
  const Queue queue{{0.020, 0.024, 0.029, 0.035}, 200, 0.3};
  auto waits = simulated_waits(queue, 0.65, kSanitized ? 40'000 : 300'000);
  const auto count = static_cast<double>(waits.size());
  const double tolerance = 25 / std::sqrt(count);
  CHECK(queue.mean_wait(0.65) == near(std::accumulate(waits.begin(), waits.end(), 0.0) / count, tolerance));
  const auto waited = std::count_if(waits.begin(), waits.end(), [](double wait) { return wait > 0; });
  CHECK(queue.chance_of_waiting(0.65) == near(static_cast<double>(waited) / count, tolerance));
  std::sort(waits.begin(), waits.end());
  CHECK(queue.latency(0.65, 0.95).wait == near(waits[waits.size() * 95 / 100], tolerance));
}

TEST_CASE("people who wait for their answers queue as in the machine repairman model") {
  // Two people and one place: with x the time served over the time thinking, the place is busy for
  // (2x + 2x²) / (1 + 2x + 2x²) of the time, and an arrival finds the other person there with the chance x / (1 + x).
  const double x = 0.5;
  const double load = (2 * x + 2 * x * x) / (1 + 2 * x + 2 * x * x);
  Queue queue{.steps = {1.0}, .people = 2};
  CHECK(queue.chance_of_waiting(load) == near(x / (1 + x), 1e-4));
  CHECK(queue.mean_wait(load) == near(x / (1 + x), 1e-4));
  queue.people = 1;
  CHECK(queue.chance_of_waiting(0.9) == 0);
}

TEST_CASE("the batch and the load are the largest that meet the target") {
  Queue queue{{0.020, 0.024, 0.029, 0.035}, 200, 0, 0.4};
  queue.keep_speed(34);
  CHECK(queue.batch() == 3);
  CHECK(queue.latency(queue.max_load(2, 0.95), 0.95).first_token == near(2, 1e-4));
  CHECK(queue.why_too_slow({.speed = 60}).value() == containing("50 tokens/s"));
}

}  // namespace
}  // namespace tco::testing
