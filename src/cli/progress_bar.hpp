#pragma once

#include <chrono>

#include "cli/cli.hpp"

namespace tco {

/// Appears on a terminal's standard error once the work has taken a while, and wipes itself when it ends.
class ProgressBar {
 public:
  using Clock = std::chrono::steady_clock;

  explicit ProgressBar(const Environment& environment, Clock::duration patience = std::chrono::seconds(1));
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void show(double share_done);

 private:
  const Environment& environment_;
  Clock::time_point start_;
  Clock::time_point next_draw_;
  bool is_drawn_ = false;
};

}  // namespace tco
