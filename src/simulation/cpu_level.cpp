#include "simulation/cpu_level.hpp"

#include "core/sorting.hpp"
#include "simulation/block_runner.hpp"
#include "simulation/value_means.hpp"

namespace tco {
namespace {

using OfferedLevel = std::pair<CpuLevel, bool (*)()>;

std::vector<OfferedLevel>& offered_levels() {
  static std::vector<OfferedLevel> levels;
  return levels;
}

}  // namespace

bool offer_cpu_level(const CpuLevel& level, bool (*can_run)()) {
  offered_levels().emplace_back(level, can_run);
  return true;
}

std::vector<CpuLevel> usable_cpu_levels() {
  std::vector<CpuLevel> levels = {{"baseline", TCO_VECTOR_BYTES, make_block_runner, sample_means}};
  for (const auto& [level, can_run] : offered_levels()) {
    if (can_run()) levels.push_back(level);
  }
  sort_stably(levels, {}, &CpuLevel::vector_bytes);
  return levels;
}

}  // namespace tco
