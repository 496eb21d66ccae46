#pragma once

// All amounts are in bytes.

#include <optional>
#include <string>

#include "sizing/cache.hpp"
#include "sizing/deployment.hpp"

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

/// What a whole machine needs. Each of its cards holds an equal part.
struct Memory {
  double weights = 0;
  double cache = 0;
  double buffers = 0;  ///< With the engine's padding of the cache.
  double other_models = 0;
  double available = 0;
  double in_ram = 0;                      ///< Offloaded, and so not among the above.
  double tables = 0;                      ///< Lookup tables, which are mapped from the file, and in no other figure.
  std::optional<double> available_ram{};  ///< What the operating system leaves, if the RAM is given.

  /// With so many whole contexts at once.
  static Memory of(const Deployment& deployment, double requests);

  [[nodiscard]] double total() const { return weights + cache + buffers + other_models; }
  [[nodiscard]] bool fits_ram() const { return in_ram <= available_ram.value_or(in_ram); }
  [[nodiscard]] bool fits() const { return total() <= available && fits_ram(); }
};

/// How many requests of this length one replica holds at once; not a whole number, and 0 if the model does not load.
/// Their first `shared_prefix` tokens are the same, which some engines keep once.
double room_for_requests(const Deployment& deployment, double tokens, double shared_prefix = 0);

/// How many conversations of this length one machine keeps between their turns: on its cards and, where the engine
/// can, in system RAM.
double room_for_conversations(const Deployment& deployment, double tokens, double shared_prefix);

/// The fewest cards, up to `most`, on which so many contexts fit.
std::optional<double> fewest_cards(Deployment deployment, double requests, double most);

/// If only its RAM is given, the deployment with the least offload that fits so many contexts, or else with the most.
/// Experts go first, since a token reads few of them.
Deployment with_least_offload(Deployment deployment, double requests);

/// Parameters × bytes × margin.
double rule_of_thumb(double parameters, const Quantization& quantization, double margin);

/// `46 GB`, `4.9 GB`.
std::string gigabytes_text(double bytes);

}  // namespace tco
