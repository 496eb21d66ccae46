#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/message.hpp"
#include "sizing/gpu.hpp"
#include "sizing/llm.hpp"
#include "sizing/quantization.hpp"

namespace tco {

enum class Engine { llama_cpp, vllm, trtllm };
enum class Split { layer, tensor };
enum class CacheType { f16, fp8, q8_0, q4_0 };

inline constexpr std::array<std::string_view, 3> kEngineNames = {"llama.cpp", "vllm", "trtllm"};
inline constexpr std::array<std::string_view, 2> kSplitNames = {"layer", "tensor"};
inline constexpr std::array<std::string_view, 4> kCacheNames = {"f16", "fp8", "q8_0", "q4_0"};

/// One model on one machine. What the user left open follows from the rest.
struct Deployment {
  Llm llm{};
  Quantization quantization{};
  Gpu gpu{};
  double gpus = 1;
  double replicas = 1;      ///< Copies of the model, each on its own cards.
  double context = 0;       ///< The longest request, in tokens.
  double other_models = 0;  ///< Bytes that they take on the machine's cards.
  std::optional<Engine> chosen_engine{};
  std::optional<Split> chosen_split{};
  std::optional<CacheType> chosen_cache{};
  std::optional<GpuLink> chosen_link{};

  [[nodiscard]] Engine engine() const;
  [[nodiscard]] std::string_view engine_name() const { return kEngineNames.at(static_cast<std::size_t>(engine())); }
  [[nodiscard]] Split split() const;
  [[nodiscard]] CacheType cache() const;
  [[nodiscard]] const GpuLink& link() const { return chosen_link ? *chosen_link : gpu.link; }

  /// The cards of one replica, and how many of those share each layer.
  [[nodiscard]] double cards() const { return gpus / replicas; }
  [[nodiscard]] double tensor_degree() const { return split() == Split::tensor ? cards() : 1; }

  /// Why no such machine can exist, with the cure.
  [[nodiscard]] std::optional<Message> contradiction() const;

  /// Why the engine would not take this format as it is, with the cure.
  [[nodiscard]] std::optional<Message> oddity() const;
  /// `llama-3.1-8b at FP8`: the same for deployments that can share one copy of the weights.
  [[nodiscard]] std::string model_text() const { return llm.id + " at " + quantization.name; }
  /// `2 × rtx4090`.
  [[nodiscard]] std::string hardware_text() const;

  /// `llama-3.1-8b at FP8, vllm, split by tensor over pcie4-x16`.
  [[nodiscard]] std::string software_text() const;
};

/// `nvlink` stands for the card's own bridge; anything else is as for `GpuLink::parse`. Throws TextError.
GpuLink link_named(std::string_view text, const Gpu& gpu);

}  // namespace tco
