#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sizing/gpu.hpp"
#include "sizing/quantization.hpp"

namespace tco {

/// A program that serves models. `models/engines.yaml` says what each field means.
struct Engine {
  enum class Reserves { context, length, blocks };
  enum class TensorSplit { none, any, heads };
  enum class Measured { nothing, lone, batches };

  std::string name{};
  bool is_server = false;
  std::vector<std::string> formats{};
  std::vector<std::string> converts{};
  std::vector<std::string> caches{};
  std::vector<std::string> makers{};
  std::vector<std::string> offloads{};
  double memory_share = 1;
  double sequences = 1;
  double sequences_on_large_cards = 1;
  Reserves reserves = Reserves::context;
  TensorSplit tensor_split = TensorSplit::none;
  std::optional<double> host_cache{};  ///< Bytes.
  bool shares_prefix = false;
  Measured measured = Measured::nothing;

  [[nodiscard]] bool takes(const Quantization& format) const;
  [[nodiscard]] bool runs_on(const Gpu& gpu) const;
  [[nodiscard]] double most_sequences(const Gpu& gpu) const;

  static const std::vector<Engine>& all();

  /// What users may write. `exllama` stands for the version that takes the format.
  static const std::vector<std::string_view>& names();

  /// `name` is one of `names`.
  static const Engine& named(std::string_view name, const Quantization& format = {});

  /// The one that suits the format and the card.
  static const Engine& usual(const Quantization& format, const Gpu& gpu);
};

}  // namespace tco
