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

  /// Whether the tokens in a request may differ from the month before.
  [[nodiscard]] bool has_new_lengths() const { return lengths_move_ || values_.t() == 0; }

  std::vector<StreamDemand> streams;
  Lanes job_hours{};  ///< Of one machine, in the month.
  Lanes job_gpu_hours{};

 private:
  Lanes growth_{};
  const Plan& plan_;
  const Sampler& values_;
  bool lengths_move_ = false;
};

/// The part of the demand that one set of rules must serve.
struct Work {
  bool live_streams = true;
  bool batch_streams = true;
  bool jobs = true;
  std::vector<Lanes> share{};  ///< Of the live streams, by level of the week. Empty if it is all of them.

  [[nodiscard]] bool includes(const Stream& stream) const { return stream.is_batch ? batch_streams : live_streams; }

  /// The month's requests of an included stream.
  [[nodiscard]] Lanes requests(const Plan& plan, const Demand& demand, std::size_t stream) const;
};

}  // namespace tco::inline TCO_CPU
