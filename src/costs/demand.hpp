#pragma once

#include <cstddef>
#include <vector>

#include "core/lanes.hpp"
#include "plan/plan.hpp"
#include "random/sampler.hpp"

namespace tco::inline TCO_CPU {

struct StreamDemand {
  Lanes per_hour;  ///< Requests, on average over the week.
  Lanes input;     ///< Tokens in a request, as are the next two.
  Lanes fresh;     ///< Input that misses the prompt cache.
  Lanes output;
  bool has_cached;  ///< In any lane.
};

/// The whole workload of the month that starts now.
class Demand {
 public:
  Demand(const Plan& plan, const Sampler& values);

  /// Call once for each month, in order.
  void update();

  std::vector<StreamDemand> streams;
  Lanes job_hours{};  ///< Of one machine, in the month.
  Lanes job_gpu_hours{};
  bool lengths_move = false;  ///< Whether the tokens in a request may differ from month to month.

 private:
  Lanes growth_{};
  const Plan& plan_;
  const Sampler& values_;
};

/// A supply's work in the month that starts now.
struct MonthOfWork : Work {
  std::vector<Lanes> share{};  ///< Of the live streams, by level of the week. Empty if it is all of them.
  Lanes batch_share{};         ///< Of the batch streams, if `shares_batch`.
  bool shares_batch = false;

  /// The month's requests of an included stream.
  [[nodiscard]] Lanes requests(const Plan& plan, const Demand& demand, std::size_t stream) const;
};

}  // namespace tco::inline TCO_CPU
