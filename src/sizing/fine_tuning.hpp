#pragma once

#include <array>
#include <optional>
#include <string>

#include "core/message.hpp"
#include "sizing/gpu.hpp"
#include "sizing/llm.hpp"
#include "sizing/speed_constants.hpp"

namespace tco {

/// The cards of one machine, as a training run sees them.
struct TrainingRig {
  Gpu gpu{};
  double gpus = 1;
  GpuLink link{};
};

/// How fast one machine trains.
struct TrainingSpeed {
  /// Each card has the whole model, a shard of every layer, or some of the layers.
  enum class Layout { copies, shards, layers };

  double tokens_per_second = 0;
  double spread = 1;  ///< The ends of its 90 % range are the estimate times and over this.
  Layout layout = Layout::copies;
  double exchange_share = 0;  ///< Of the time, spent on the link.
  std::optional<Message> unmeasured{};
};

/// A run with gradient checkpointing, in 16 bits.
struct FineTuning {
  enum class Method { full, lora, qlora };
  static constexpr std::array<std::string_view, 3> kMethods = {"full", "lora", "qlora"};

  Llm llm{};
  Method method = Method::lora;
  double context = 0;

  /// With the model sharded over the cards, and one sequence at a time.
  [[nodiscard]] double bytes_per_gpu(double gpus) const;
  [[nodiscard]] std::optional<Message> why_it_does_not_fit(const std::string& job, const Gpu& gpu, double gpus) const;

  /// In the fastest layout that fits.
  [[nodiscard]] TrainingSpeed speed(const TrainingRig& rig) const;

  /// In this layout, with each card taking so many sequences in one pass.
  [[nodiscard]] TrainingSpeed speed(const TrainingRig& rig, TrainingSpeed::Layout layout, double sequences,
                                    const SpeedConstants& constants) const;
};

}  // namespace tco
