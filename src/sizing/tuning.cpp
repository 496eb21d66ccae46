#include "sizing/tuning.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "sizing/memory.hpp"

namespace tco {
namespace {

/// Assumed: up to twice the cards' memory, as servers are sold, in a size that is on sale.
double usual_ram(const Deployment& deployment) {
  constexpr double kFewest = 64;
  constexpr double kMost = 2048;
  return std::clamp(std::exp2(std::floor(std::log2(2 * deployment.gpus * deployment.gpu.memory / kGiB))), kFewest,
                    kMost);
}

/// Split by tensor, each card would hold a copy of such a cache.
bool has_latent_cache(const Llm& llm) {
  return std::ranges::any_of(llm.groups,
                             [](const LayerGroup& group) { return group.attends() && group.kv_heads == 1; });
}

}  // namespace

std::vector<std::pair<std::string, std::string>> ServingSettings::keys() const {
  std::vector<std::pair<std::string, std::string>> all;
  if (cache) all.emplace_back("cache", kCacheNames.at(static_cast<std::size_t>(*cache)));
  if (ram) all.emplace_back("offload", fmt::format("{{ram: {} GB}}", *ram));
  if (replicas) all.emplace_back("replicas", fmt::format("{}", *replicas));
  if (split) all.emplace_back("split", kSplitNames.at(static_cast<std::size_t>(*split)));
  return all;
}

Deployment ServingSettings::applied_to(Deployment deployment) const {
  if (cache) deployment.chosen_cache = cache;
  if (ram) deployment.offload.ram = *ram * kGiB;
  if (split) deployment.chosen_split = split;
  deployment.replicas = replicas.value_or(deployment.replicas);
  return deployment;
}

std::vector<ServingSettings> ServingSettings::fullest_for(const Deployment& deployment, bool caches_prompts) {
  const Engine& engine = deployment.engine();
  ServingSettings usual;
  if (!deployment.chosen_cache && deployment.cache() == CacheType::f16)
    usual.cache = contains(engine.caches, "fp8") ? CacheType::fp8 : CacheType::q8_0;
  if (caches_prompts && engine.host_cache && !deployment.offload.ram && !deployment.offload.is_used() &&
      deployment.gpu.host != Gpu::Host::unified)
    usual.ram = usual_ram(deployment);
  std::vector<ServingSettings> found;
  const auto add_if_it_fits = [&](std::optional<double> replicas, std::optional<Split> split) {
    const ServingSettings settings{usual.cache, usual.ram, replicas, split};
    const Deployment tuned = settings.applied_to(deployment);
    // The most copies that fit leave little room for requests, so half as many may serve more.
    if (found.size() < 2 && !tuned.contradiction() && Memory::of(tuned, tuned.replicas).fits())
      found.push_back(settings);
  };
  for (double replicas = deployment.gpus; replicas >= 2 && deployment.replicas == 1; --replicas)
    add_if_it_fits(replicas, {});
  add_if_it_fits({}, {});
  if (!deployment.chosen_split && deployment.cards() > 1 && has_latent_cache(deployment.llm))
    add_if_it_fits({}, Split::dp_attention);
  return found;
}

std::vector<ServingSettings> ServingSettings::all_for(const Deployment& deployment, bool caches_prompts) {
  std::vector<ServingSettings> all;
  for (const ServingSettings& full : fullest_for(deployment, caches_prompts)) {
    for (unsigned kept = 1; kept < 8; ++kept) {
      ServingSettings some = (kept & 4U) != 0 ? full : ServingSettings{};
      some.cache = (kept & 1U) != 0 ? full.cache : std::nullopt;
      some.ram = (kept & 2U) != 0 ? full.ram : std::nullopt;
      // Whoever is short of memory halves the cache first.
      if (some != ServingSettings{} && (some.cache == full.cache || (!some.ram && !some.split))) add_once(all, some);
    }
  }
  sort_stably(all, {}, [](const ServingSettings& one) { return one.keys().size(); });
  return all;
}

}  // namespace tco
