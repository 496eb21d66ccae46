#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tco {

/// The fitted part of the speed model, from `models/speed.yaml`, which says what each constant means.
struct SpeedConstants {
  /// What an engine, a maker's cards or an architecture does to its family's figures.
  struct Factors {
    double bandwidth = 1;
    double overhead = 1;
    double compute = 1;
    double attention = 1;
    double prompts_ahead = 1;
    double narrow_compute = 1;
  };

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
    double recurrent_layer_us = 0;
    double recurrent_token_ns = 0;
    std::map<std::string, Factors, std::less<>> factors;
  };

  struct LlamaCpp : Family {
    double prompt_layer_us = 0;
    double hop_us = 0;
    double batch_compute = 0;
    double batch_power = 0;
    double batch_expert_compute = 0;
    double batch_state = 0;
    double ram = 0;
    double ram_layer_us = 0;
    double ram_link = 0;
  } llama_cpp;

  struct Servers : Family {
    double narrow_compute = 0;
    double unpacked_bandwidth = 0;
    double unpacked_compute = 0;
    double request_us = 0;

    double bridge_us = 0;
    double pcie_us = 0;
    double bridge = 0;
    double pcie = 0;
    double cache_fill = 0;
    double first_token_ms = 0;
    double prompts_ahead = 0;

  } servers;
  struct Training {
    double compute = 0;
    double tflops_cap = 0;
    double expert_compute = 0;
    double qlora_compute = 0;
    double bridge = 0;
  } training;
  struct Encoders {
    double compute = 0;
    double f32_compute = 0;
    double speech_reads = 0;
    double speech_layer_us = 0;
    double speech_batch_power = 0;
  } encoders;

  static constexpr std::array<std::string_view, 4> kSections = {"llama_cpp", "servers", "training", "encoders"};

  /// With the file's figures under `which`: `fitted` or `start`.
  static SpeedConstants read(std::string_view which);

  static const SpeedConstants& builtin();

  /// Each constant of one of `kSections`, with its key.
  std::vector<std::pair<std::string, double*>> entries(std::string_view section);
};

/// The ends of an estimate's 90 % range are it times and over this. `quantity` and `basis` are keys under `ranges`.
double speed_spread(std::string_view quantity, std::string_view basis, bool is_unmeasured = false);

}  // namespace tco
