#include "simulation/cpu_level.hpp"

#include "simulation/block_runner.hpp"

namespace tco {

std::vector<CpuLevel> usable_cpu_levels() {
  std::vector<CpuLevel> levels = {{"baseline", make_block_runner}};
#ifdef TCO_HAS_CPU_LEVELS
  if (__builtin_cpu_supports("avx2")) levels.push_back({"avx2", make_runner_for_avx2});
  if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl"))
    levels.push_back({"avx512", make_runner_for_avx512});
#endif
  return levels;
}

}  // namespace tco
