#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "sizing/deployment.hpp"

// All amounts are in bytes.
namespace tco {

/// One copy of a model, as its engine stores it.
struct Weights {
  double body = 0;
  double head = 0;
  double embeddings = 0;
  double routed = 0;

  static Weights of(const Deployment& deployment);
  [[nodiscard]] double total() const { return body + head + embeddings + routed; }
};

/// One request's KV cache, over all the cards that hold a part or a copy of it.
double cache_bytes(const Deployment& deployment, double tokens);

/// What a whole machine needs. Each of its cards holds an equal part.
struct Memory {
  double weights = 0;
  double cache = 0;
  double buffers = 0;
  double other_models = 0;
  double available = 0;

  /// With so many whole contexts at once.
  static Memory of(const Deployment& deployment, double requests);
  [[nodiscard]] double total() const { return weights + cache + buffers + other_models; }
  [[nodiscard]] bool fits() const { return total() <= available; }
};

/// How many requests of this length one replica holds at once; not a whole number, and 0 if the model does not load.
double room_for_requests(const Deployment& deployment, double tokens);

/// The fewest cards, up to `most`, on which so many contexts fit.
std::optional<double> fewest_cards(Deployment deployment, double requests, double most);

/// "needs 46 GB and has 26; it fits on 2 cards, or at Q3_K_M", if so many contexts do not fit.
std::optional<Message> why_it_does_not_fit(const Deployment& deployment, double requests);

/// Parameters × bytes × margin.
double rule_of_thumb(double parameters, const Quantization& quantization, double margin);

struct FineTuning {
  enum class Method { full, lora, qlora };
  static constexpr std::array<std::string_view, 3> kMethods = {"full", "lora", "qlora"};

  Llm llm{};
  Method method = Method::lora;
  double context = 0;

  /// With the model sharded over the cards, one sequence at a time, and gradient checkpointing.
  [[nodiscard]] double bytes_per_gpu(double gpus) const;
  [[nodiscard]] std::optional<Message> why_it_does_not_fit(const std::string& job, const Gpu& gpu, double gpus) const;
};

/// `46 GB`, `4.9 GB`.
std::string gigabytes_text(double bytes);

}  // namespace tco
