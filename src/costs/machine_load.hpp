#pragma once

#include <optional>
#include <vector>

#include "core/lane_math.hpp"
#include "costs/rules.hpp"

namespace tco::inline TCO_CPU {

/// Whole machines for so much work. Rounding noise does not buy one more.
TCO_INLINE Lanes whole_machines(const Lanes& machines) { return ceil(machines - 1e-9); }

/// What a month's work asks of one kind of machine. An hour's figures are of its live traffic, by level of the week.
class MachineLoad {
 public:
  MachineLoad(const Context& context, const Machines& machines, const Sizing& sizing,
              std::optional<ValueId> idle_timeout = std::nullopt);

  /// Fills the two fields below and the hours' figures. It keeps references into `work`.
  void add_up(const MonthOfWork& work);
  /// The same, and it fills the usage's needed machines and busy hours.
  void measure(const MonthOfWork& work, Usage& usage);

  /// In machines at full batch.
  [[nodiscard]] TCO_INLINE Lanes load(std::size_t level) const { return in_hour(level, &Traffic::load); }
  /// The machines, not yet whole, that keep each stream within its load limit, and enough of its prompts cached.
  [[nodiscard]] TCO_INLINE Lanes machines(std::size_t level) const {
    return in_hour(level, limits_differ_ ? &Traffic::machines : &Traffic::load) * per_load_;
  }
  [[nodiscard]] TCO_INLINE Lanes requests(std::size_t level) const { return in_hour(level, &Traffic::requests); }

  /// The chance that a running machine has no request, given 1 / the number of machines.
  [[nodiscard]] TCO_INLINE Lanes chance_idle(std::size_t level, const Lanes& per_machine) const {
    return bounded_exp(-in_hour(level, &Traffic::occupancy) * per_machine);
  }

  [[nodiscard]] TCO_INLINE Lanes active(std::size_t level, const Lanes& machines, const Lanes& idle) const {
    const Lanes awake = machines * (1.0 - idle);
    return max(load(level), awake);
  }

  Lanes job_hours{};    ///< In the month, batch streams included.
  Lanes batch_hours{};  ///< Those of the batch streams alone.

 private:
  /// The streams of one portion that share a curve, in an hour of weight 1.
  struct Traffic {
    Lanes load;
    Lanes occupancy;  ///< The load if each request were served alone.
    Lanes requests;
    Lanes machines;  ///< Only if the limits differ.
    std::size_t shape;
    const Portion* portion;
  };

  /// The machine hours that one request takes.
  struct RequestTime {
    Lanes batched;
    Lanes alone;
    Lanes within_limit;
    Lanes to_reread;  ///< What a miss of the prompt cache adds.
  };

  [[nodiscard]] TCO_INLINE Lanes in_hour(std::size_t level, Lanes Traffic::*figure) const {
    const std::vector<double>& weights = context_.plan.week.levels[level].weights;
    const Traffic& first = traffic_.front();
    Lanes sum = first.*figure * weights[first.shape];
    if (!first.portion->by_level.empty()) sum *= first.portion->by_level[level];
    for (std::size_t i = 1; i < in_use_; ++i) {
      Lanes part = traffic_[i].*figure * weights[traffic_[i].shape];
      if (!traffic_[i].portion->by_level.empty()) part *= traffic_[i].portion->by_level[level];
      sum += part;
    }
    return sum;
  }

  [[nodiscard]] Lanes load_limit(std::optional<double> for_latency) const;
  void time_requests();
  void add_stream(const Portion& portion, std::size_t stream, std::size_t first_of_portion);
  void add(const Portion& portion);
  void find_peak_and_busy_hours(Usage& usage) const;
  void sum(const MonthOfWork& work);
  [[nodiscard]] Lanes machines_to_hold_conversations(const MonthOfWork& work) const;
  Lanes machines_with_misses(const MonthOfWork& work, const Lanes& misses);
  void sum_with_cache(const MonthOfWork& work);

  Lanes part_{};  ///< Of the stream that is being added.
  Lanes per_job_speed_{};
  Lanes per_max_load_{};  ///< 1 / the load limit; 1 if the limits differ.
  Lanes per_load_{};      ///< The same, raised where more machines are needed to hold conversations.
  Lanes cache_misses_{};
  Lanes for_cache_{};
  Usage tried_{};
  const Context& context_;
  const Machines& machines_;
  const Sizing& sizing_;
  std::optional<ValueId> idle_timeout_;
  std::optional<double> common_limit_;  ///< For latency.
  bool limits_differ_ = false;
  bool speeds_move_ = false;
  bool has_batch_ = false;
  bool has_cache_limit_ = false;
  double least_hits_ = 0;
  std::vector<double> highest_weights_;  ///< By shape.
  std::vector<RequestTime> times_;       ///< By stream.
  std::vector<RequestTime> times_on_hit_;
  Portion nothing_;
  std::vector<Traffic> traffic_;  ///< The first is zero if there is no live traffic.
  std::size_t in_use_ = 0;        ///< Of `traffic_`.
};

}  // namespace tco::inline TCO_CPU
