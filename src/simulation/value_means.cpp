#include "simulation/value_means.hpp"

namespace tco::inline TCO_CPU {

std::vector<double> sample_means(const RandomModel& model, ValueId id, std::size_t first, std::size_t last,
                                 const RunSettings& run) {
  Sampler sampler(model, model.order, last, run.source());
  std::vector<double> means;
  for (std::uint64_t trial = 0; trial < run.trials; trial += kLanes) {
    sampler.start(trial);
    while (sampler.t() < first) sampler.advance();
    Lanes sum = sampler[id];
    while (sampler.t() < last) {
      sampler.advance();
      sum += sampler[id];
    }
    for (std::size_t lane = 0; lane < kLanes; ++lane)
      means.push_back(sum[lane] / static_cast<double>(last - first + 1));
  }
  means.resize(run.trials);
  return means;
}

}  // namespace tco::inline TCO_CPU
