#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace tco {

/// The shape of a transformer. `docs/sizing.md` says what each field means.
struct Llm {
  std::string id{};
  std::vector<std::string> aliases{};
  double parameters = 0;
  double layers = 0;
  double hidden = 0;
  double heads = 0;
  double kv_heads = 0;
  double head_dim = 0;
  double vocab = 0;
  double context = 0;  ///< 0 if it is unknown.
  bool tied_embeddings = false;
  double experts = 0;
  double experts_active = 0;
  double shared_experts = 0;
  double expert_ffn = 0;
  double dense_layers = 0;
  double sliding_window = 0;
  double sliding_layers = 0;
  double latent_cache = 0;
  bool is_guessed = false;  ///< Only its size is known.
  std::string source{};
  std::string note{};

  [[nodiscard]] double expert_layers() const { return experts > 0 ? layers - dense_layers : 0; }

  // The parameters by part. The body is all that every token passes through, apart from the head.
  [[nodiscard]] double head() const { return vocab * hidden; }
  [[nodiscard]] double embeddings() const { return tied_embeddings ? 0 : head(); }
  [[nodiscard]] double routed() const { return expert_layers() * experts * 3 * hidden * expert_ffn; }
  [[nodiscard]] double body() const { return parameters - head() - embeddings() - routed(); }

  /// The share of the routed experts that one token uses.
  [[nodiscard]] double routed_share() const { return experts > 0 ? experts_active / experts : 0; }

  /// The tokens that a request of this length keeps, summed over the layers.
  [[nodiscard]] double cached_tokens(double tokens) const {
    return (layers - sliding_layers) * tokens + sliding_layers * std::min(tokens, sliding_window);
  }

  /// The numbers that one layer keeps for one token.
  [[nodiscard]] double cache_width() const { return latent_cache > 0 ? latent_cache : 2 * kv_heads * head_dim; }

  /// Throws TextError if the figures contradict each other.
  void check() const;
};

/// `70B`, `0,5 B`, `350M`, `1T`; a bare number under 100,000 counts billions. Throws TextError.
double parse_parameters(std::string_view text);

/// `70.6B`.
std::string parameters_text(double parameters);

}  // namespace tco
