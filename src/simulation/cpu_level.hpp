#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "plan/plan.hpp"
#include "simulation/outcomes.hpp"

namespace tco {

using MakeRunner = std::unique_ptr<TrialRunner>(const Plan& plan, const std::vector<std::size_t>& options,
                                                std::optional<Seed> seed);

struct CpuLevel {
  std::string_view name;
  MakeRunner* make_runner;
};

/// The builds of the cost model that this CPU can run, the fastest last. All give the same bits.
std::vector<CpuLevel> usable_cpu_levels();

// Defined by the sources that cmake/CpuLevels.cmake generates.
MakeRunner make_runner_for_avx2;
MakeRunner make_runner_for_avx512;

}  // namespace tco
