#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tco {

/// A format of weights, from `models/quantizations.yaml`.
struct Quantization {
  std::string name{};
  std::vector<std::string> aliases{};
  double bits = 16;
  double head_bits = 16;
  double nominal_bits = 16;
  double arithmetic_bits = 16;  ///< What a server computes in, on a card that can.
  bool is_gguf = false;
  bool is_for_experts_only = false;
  bool is_usual = false;

  static const std::vector<Quantization>& all();

  /// Throws TextError.
  static const Quantization& named(std::string_view name);
};

}  // namespace tco
