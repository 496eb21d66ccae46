// Published measurements of speed, as the fit of the speed model takes them.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sizing/speed_constants.hpp"

namespace tco {

struct SpeedRow {
  std::string section{};  ///< Of `models/speed.yaml`.
  std::string file{};
  std::string source{};
  std::string metric{};
  std::string setup{};                    ///< The same for measurements of one machine and model.
  std::vector<std::string> quantities{};  ///< The lines of the table that it counts in.
  std::string range{};                    ///< `QUANTITY BASIS` under `ranges`; empty if none speaks for it.
  double value = 0;
  bool is_old_build = false;
  std::function<double(const SpeedConstants&)> estimate{};
};

/// From a table of throughputs, or of fine-tuning runs. It names what it leaves out on standard error.
std::vector<SpeedRow> read_speed_rows(const std::string& path);

}  // namespace tco
