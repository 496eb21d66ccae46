#pragma once

#include "random/sampler.hpp"
#include "simulation/cpu_level.hpp"

namespace tco::inline TCO_CPU {

SampleMeans sample_means;

}  // namespace tco::inline TCO_CPU
