#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sizing/layers.hpp"
#include "sizing/quantization.hpp"

namespace tco {

/// The shape of a model. `models/llms.yaml` says what each field means.
struct Llm {
  /// The last two are encoders, which keep no cache and write no text token by token for a waiting reader.
  enum class Task { text, embedding, speech };
  static constexpr std::array<std::string_view, 3> kTasks = {"text", "embedding", "speech"};

  /// The shares that a checkpoint keeps in 16 bits, where it does not say in what format the rest is.
  struct Unquantized {
    double body = 0;
    double routed = 0;
  };

  std::string id{};
  std::vector<std::string> aliases{};
  Task task = Task::text;
  double parameters = 0;
  double layers = 0;
  double hidden = 0;
  double heads = 0;
  double head_dim = 0;
  double vocab = 0;
  double context = 0;  ///< 0 if it is unknown.
  bool tied_embeddings = false;
  double lookup_parameters = 0;  ///< In further tables, of which a token reads only a few rows.
  double decoder_layers = 0;     ///< Of a speech model, beside its encoder's `layers`.
  std::vector<LayerGroup> groups{};

  double experts = 0;
  double experts_active = 0;
  double shared_experts = 0;
  double expert_ffn = 0;
  double expert_parameters = 0;  ///< In one expert.
  double expert_bits = 0;        ///< Above 0 if it was published with narrow experts, which a GGUF file keeps.
  double dense_layers = 0;

  std::optional<Quantization> own_format{};  ///< Of the file that it was read from.
  Unquantized unquantized{};
  bool is_guessed = false;  ///< Only its size is known.
  std::string source{};
  std::string note{};

  [[nodiscard]] bool is_encoder() const { return task != Task::text; }
  [[nodiscard]] double expert_layers() const { return experts > 0 ? layers - dense_layers : 0; }
  [[nodiscard]] double recurrent_layers() const;

  // The parameters by part. The body is all that every token passes through, apart from the head.
  [[nodiscard]] double head() const { return task == Task::embedding ? 0 : vocab * hidden; }
  [[nodiscard]] double embeddings() const {
    return lookup_parameters + (tied_embeddings && head() > 0 ? 0 : vocab * hidden);
  }
  [[nodiscard]] double routed() const { return expert_layers() * experts * expert_parameters; }
  [[nodiscard]] double body() const { return parameters - head() - embeddings() - routed(); }

  /// The share of the routed experts that one token uses.
  [[nodiscard]] double routed_share() const { return experts > 0 ? experts_active / experts : 0; }
  /// Those that work on each token.
  [[nodiscard]] double active_parameters() const {
    return parameters - lookup_parameters - routed() * (1 - routed_share());
  }

  /// The entries that a token attends to after so many others, summed over the layers.
  [[nodiscard]] double attended(double tokens) const;

  /// Adds the layers to the group of those that are like them.
  void add(const LayerGroup& group);

  /// A GGUF file holds the weights, so its format always counts. A config only describes the model: its format counts
  /// unless another is named.
  [[nodiscard]] std::optional<Quantization> format(const std::optional<Quantization>& named) const;

  /// Whether it was read from a GGUF file that is in another format.
  [[nodiscard]] bool contradicts(const Quantization& named) const;

  /// For a flag. Throws TextError if the file contradicts it.
  void require_format(const Quantization& named) const;

  /// Throws TextError if the figures contradict each other.
  void check() const;
};

/// `70B`, `0,5 B`, `350M`, `1T`; a bare number under 100,000 counts billions. Throws TextError.
double parse_parameters(std::string_view text);

/// `70.6B`.
std::string parameters_text(double parameters);

}  // namespace tco
