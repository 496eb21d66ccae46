// Prints one thread's trials a second for a scenario: at each CPU level, and if it only drew the monthly shocks.

// This program is built for the machine that it runs on, and takes its own copy of the streams.
#define TCO_CPU native
#if defined(__AVX512F__)
#define TCO_VECTOR_BYTES 64
#elif defined(__AVX2__)
#define TCO_VECTOR_BYTES 32
#else
#define TCO_VECTOR_BYTES 16
#endif

#include <fmt/format.h>

#include <chrono>
#include <iostream>

#include "analysis/study.hpp"
#include "costs/base_case.hpp"
#include "random/sobol.cpp"  // NOLINT(bugprone-suspicious-include)
#include "random/streams.cpp"
#include "simulation/simulate.hpp"
#include "system/disk.hpp"

namespace {

float sum_of_shocks(const tco::Plan& plan, const tco::RunSettings& run) {
  tco::Floats sum{};
  for (std::uint64_t trial = 0; trial < run.trials; trial += tco::kLanes) {
    const tco::Streams streams(run.source(), trial);
    for (std::size_t step = 0; tco::Streams::kShocks * step < plan.scenario.months; ++step) {
      for (const tco::StreamKey key : plan.model.shock_streams) {
        std::array<tco::Floats, tco::Streams::kShocks> shocks{};
        streams.shocks(key, step, shocks.data());
        for (const tco::Floats& shock : shocks) sum += shock;
      }
    }
  }
  return sum[0];
}

}  // namespace

int main(int argc, char** argv) try {
  using Clock = std::chrono::steady_clock;
  if (argc != 2) throw std::runtime_error("Usage: tco_rates SCENARIO\n");
  const tco::Study study{
      tco::ScenarioTree::load(tco::disk(), argv[1]), std::make_shared<tco::PriceBook>(), {}, {}, 500'000};
  const tco::Plan plan = study.plan();
  const tco::RunSettings run = study.read().run;
  const auto print_rate = [&](std::string_view name, const auto& work) {
    const auto start = Clock::now();
    [[maybe_unused]] const volatile double kept = work();
    fmt::print("{} {:.0f}\n", name,
               static_cast<double>(run.trials) / std::chrono::duration<double>(Clock::now() - start).count());
  };
  print_rate("shocks", [&] { return sum_of_shocks(plan, run); });
  for (const tco::CpuLevel& level : tco::usable_cpu_levels())
    print_rate(level.name, [&] {
      return tco::simulate(plan, run, tco::BaseCase::of(plan).feasible_options(), {.cpu_level = level}).precision();
    });
} catch (const std::exception& error) {
  std::cerr << error.what();
  return 2;
}
