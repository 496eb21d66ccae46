#pragma once

#include <string>
#include <utility>
#include <vector>

namespace tco {

/// The fitted part of the speed model, from `models/speed.yaml`, which says what each constant means.
struct SpeedConstants {
  struct Family {
    double bandwidth = 0;
    double hbm = 0;
    double cache_bandwidth = 0;
    double layer_us = 0;
    double expert_layer_us = 0;
    double expert_spread = 0;
    double compute = 0;
    double expert_compute = 0;
    double attention = 0;
    double tflops_cap = 0;
    double pipeline = 0;
  };

  struct LlamaCpp : Family {
    double apple_layer = 0;
    double apple_compute = 0;
    double amd_compute = 0;
    double prompt_layer_us = 0;
    double hop_us = 0;
    double batch_compute = 0;
    double batch_power = 0;
    double prompt_piece = 512;  ///< Tokens read at once. It is a setting, so it is not fitted.
  } llama_cpp;

  struct Servers : Family {
    double narrow_compute = 0;
    double unpacked_bandwidth = 0;
    double unpacked_compute = 0;
    double request_us = 0;
    double trtllm_overhead = 0;
    double bridge_us = 0;
    double pcie_us = 0;
    double bridge = 0;
    double pcie = 0;
    double cache_fill = 0;
    double first_token_ms = 0;
    double prompts_ahead = 0;
    double trtllm_prompts_ahead = 0;
  } servers;

  static const SpeedConstants& builtin();

  /// Each constant with its key, in the section `llama_cpp` or `servers`.
  std::vector<std::pair<std::string, double*>> entries(bool of_llama_cpp);
};

/// The 90th percentile of the model's error, as a share.
double speed_error(bool of_llama_cpp, bool of_prompts, bool is_calibrated);

}  // namespace tco
