#pragma once

#include <optional>
#include <vector>

#include "core/lane_math.hpp"
#include "core/lanes.hpp"
#include "costs/rules.hpp"

namespace tco::inline TCO_CPU {

/// Whole machines for so much work. Rounding noise does not buy one more.
TCO_INLINE Lanes whole_machines(const Lanes& machines) { return ceil(machines - 1e-9); }

/// The live traffic of one hour, in machines.
struct HourLoad {
  Lanes load;       ///< At full batch.
  Lanes occupancy;  ///< If each request were served alone.
  Lanes requests;   ///< In the hour.

  /// The chance that one of `machines` running machines has no request.
  [[nodiscard]] TCO_INLINE Lanes chance_idle(const Lanes& machines) const {
    return exp(-ratio_or_zero(occupancy, machines));
  }

  [[nodiscard]] TCO_INLINE Lanes active(const Lanes& machines, const Lanes& idle) const {
    return max(load, machines * (1.0 - idle));
  }
};

/// What a month's work asks of one kind of machine.
class MachineLoad {
 public:
  MachineLoad(const Context& context, const Machines& machines, std::optional<ValueId> idle_timeout = std::nullopt);

  /// Fills the fields below, and the usage's needed machines and busy hours.
  void measure(const Work& work, Usage& usage);

  std::vector<HourLoad> hours;  ///< By level of the week.
  Lanes job_hours{};            ///< In the month, batch streams included.
  Lanes per_max_load{};         ///< 1 / `max_load`.

 private:
  void take_speeds();
  void add_streams(const Work& work);

  Lanes hours_per_input_{};
  Lanes hours_per_batched_output_{};
  Lanes hours_per_single_output_{};
  Lanes per_job_speed_{};
  const Context& context_;
  const Machines& machines_;
  std::optional<ValueId> idle_timeout_;
  bool speeds_move_ = false;
  std::vector<HourLoad> by_shape_;  ///< In an hour of weight 1.
};

}  // namespace tco::inline TCO_CPU
