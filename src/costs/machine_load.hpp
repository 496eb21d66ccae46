#pragma once

#include <optional>
#include <vector>

#include "core/lane_math.hpp"
#include "core/lanes.hpp"
#include "costs/rules.hpp"

namespace tco::inline TCO_CPU {

/// Whole machines for so much work. Rounding noise does not buy one more.
TCO_INLINE Lanes whole_machines(const Lanes& machines) { return ceil(machines - 1e-9); }

/// What a month's work asks of one kind of machine. An hour's figures are of its live traffic, by level of the week.
class MachineLoad {
 public:
  MachineLoad(const Context& context, const Machines& machines, std::optional<ValueId> idle_timeout = std::nullopt);

  /// Fills the two fields below, and the usage's needed machines and busy hours. It keeps a reference to `work`.
  void measure(const MonthOfWork& work, Usage& usage);

  /// Of all the workload's `jobs`, in the month that was measured last.
  [[nodiscard]] TCO_INLINE Lanes hours_of_jobs() const {
    return (context_.demand.job_hours + context_.demand.job_gpu_hours * (1 / machines_.gpus)) * per_job_speed_;
  }

  /// In machines at full batch.
  [[nodiscard]] TCO_INLINE Lanes load(std::size_t level) const { return in_hour(level, &Traffic::load); }
  [[nodiscard]] TCO_INLINE Lanes requests(std::size_t level) const { return in_hour(level, &Traffic::requests); }

  /// The chance that a running machine has no request, given 1 / the number of machines.
  [[nodiscard]] TCO_INLINE Lanes chance_idle(std::size_t level, const Lanes& per_machine) const {
    return bounded_exp(-in_hour(level, &Traffic::occupancy) * per_machine);
  }

  [[nodiscard]] TCO_INLINE Lanes active(std::size_t level, const Lanes& machines, const Lanes& idle) const {
    const Lanes awake = machines * (1.0 - idle);
    return max(load(level), awake);
  }

  Lanes job_hours{};     ///< In the month, batch streams included.
  Lanes per_max_load{};  ///< 1 / `max_load`.

 private:
  /// Of an hour of weight 1.
  struct Traffic {
    Lanes load;
    Lanes occupancy;  ///< The load if each request were served alone.
    Lanes requests;
  };

  /// The machine hours that one request takes.
  struct RequestTime {
    Lanes batched;
    Lanes alone;
  };

  [[nodiscard]] TCO_INLINE Lanes in_hour(std::size_t level, Lanes Traffic::*figure) const {
    const std::vector<double>& weights = context_.plan.week.levels[level].weights;
    Lanes sum = by_shape_.front().*figure * weights.front();
    for (std::size_t shape = 1; shape < weights.size(); ++shape) sum += by_shape_[shape].*figure * weights[shape];
    if (!work_->share.empty()) sum *= work_->share[level];
    return sum;
  }

  void time_requests();
  void add_streams();
  void find_peak_and_busy_hours(Usage& usage) const;

  Lanes per_job_speed_{};
  const Context& context_;
  const Machines& machines_;
  const MonthOfWork* work_ = nullptr;
  std::optional<ValueId> idle_timeout_;
  bool speeds_move_ = false;
  double highest_weight_ = 0;       ///< Of the first shape.
  std::vector<RequestTime> times_;  ///< By stream.
  std::vector<Traffic> by_shape_;
};

}  // namespace tco::inline TCO_CPU
