#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace tco {

/// Layers that keep the same thing for each request. A layer with an indexer is in two groups.
struct LayerGroup {
  enum class Kind { full, sliding, chunked, mla, indexer, compressed, delta_net, mamba, shared };
  static constexpr std::array<std::string_view, 9> kKinds = {"full",       "sliding",   "chunked", "mla",   "indexer",
                                                             "compressed", "delta-net", "mamba",   "shared"};

  Kind kind = Kind::full;
  double layers = 0;
  double width = 0;        ///< The numbers in one entry of one layer's cache.
  double kv_heads = 1;     ///< A split by tensor shares these out, and copies them if they are too few.
  double window = 0;       ///< The most tokens that are kept; 0 for all.
  double pooling = 1;      ///< Tokens for each entry.
  double top_k = 0;        ///< The most entries that a step reads, in sparse attention; 0 for all.
  double state = 0;        ///< The numbers in one layer's matrix, whatever the request's length.
  double convolution = 0;  ///< The same, in its convolution's last inputs.

  [[nodiscard]] double entries_kept(double tokens) const {
    return (window > 0 ? std::min(tokens, window) : tokens) / pooling;
  }
  [[nodiscard]] double entries_read(double tokens) const {
    return top_k > 0 ? std::min(entries_kept(tokens), top_k) : entries_kept(tokens);
  }
  [[nodiscard]] bool is_recurrent() const { return kind == Kind::delta_net || kind == Kind::mamba; }
  [[nodiscard]] bool attends() const { return !is_recurrent() && kind != Kind::indexer; }
  bool operator==(const LayerGroup&) const = default;
};

}  // namespace tco
