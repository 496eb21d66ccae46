#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "plan/plan.hpp"
#include "scenario/model/run_settings.hpp"
#include "simulation/outcomes.hpp"

namespace tco {

using MakeRunner = std::unique_ptr<TrialRunner>(const Plan& plan, const std::vector<std::size_t>& options,
                                                std::optional<Seed> seed);

/// By trial: the mean of one value from `first` to `last`, which are times in months.
using SampleMeans = std::vector<double>(const RandomModel& model, ValueId id, std::size_t first, std::size_t last,
                                        const RunSettings& run);

struct CpuLevel {
  std::string_view name;
  int vector_bytes;
  MakeRunner* make_runner;
  SampleMeans* sample_means;
};

/// The builds of the cost model that this CPU can run, the fastest last. All give the same bits.
std::vector<CpuLevel> usable_cpu_levels();

/// Each level that a program links calls this before `main`, from the source that cmake/CpuLevels.cmake generates.
bool offer_cpu_level(const CpuLevel& level, bool (*can_run)());

}  // namespace tco
