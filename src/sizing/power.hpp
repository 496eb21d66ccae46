#pragma once

#include "sizing/gpu.hpp"

namespace tco {

/// One machine at the wall, in watts, from `models/power.yaml`.
struct PowerEstimate {
  double load = 0;
  double idle = 0;
  double peak = 0;
  double spread = 1;  ///< The ends of the 90 % range are an estimate times and over this.

  static PowerEstimate of(const Gpu& gpu, double gpus, double working_at_once);
  /// What the rest of such a machine adds to its cards.
  static double host_watts(const Gpu& gpu) { return of(gpu, 0, 0).load; }
};

}  // namespace tco
