#include "starter/setups.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "input/yaml_writer.hpp"
#include "prices/scores.hpp"
#include "sizing/memory.hpp"
#include "sizing/tuning.hpp"

namespace tco {
namespace {

double score_or_zero(const StartingPoint& start, const std::string& model) {
  const auto score = ModelScore::of(model, start.prices, start.day);
  return score ? score->points : 0;
}

/// Under whichever of its names scores highest.
Llm best_release_of(const StartingPoint& start, Llm llm) {
  for (const std::string& alias : llm.aliases) {
    if (score_or_zero(start, alias) > score_or_zero(start, llm.id)) llm.id = alias;
  }
  return llm;
}

/// The scored open models that no other beats on score, size and work for a token at once.
std::vector<Llm> unbeaten_models(const StartingPoint& start) {
  std::vector<std::pair<Llm, double>> scored;
  for (const Llm& shape : start.catalogue.llms()) {
    const Llm llm = best_release_of(start, shape);
    if (const double score = score_or_zero(start, llm.id); score >= start.usual["least_score"].number())
      scored.emplace_back(llm, score);
  }
  std::vector<Llm> unbeaten;
  for (const auto& one : scored) {
    const auto beats_it = [&](const auto& other) {
      return other.second > one.second && other.first.parameters <= one.first.parameters &&
             other.first.active_parameters() <= one.first.active_parameters();
    };
    if (std::ranges::none_of(scored, beats_it)) unbeaten.push_back(one.first);
  }
  return unbeaten;
}

/// Of eight bits and of four, unless the user or the model's file says which.
std::vector<Quantization> formats_for(const StartingPoint& start, const Llm& llm, const Gpu& gpu) {
  if (start.needs.quantization) return {Quantization::named(*start.needs.quantization)};
  if (const auto own = llm.format({})) return {*own};
  if (llm.expert_bits > 0) return {Quantization::named("MXFP4")};
  const bool needs_gguf = gpu.host == Gpu::Host::unified && gpu.maker() != "nvidia";
  return {Quantization::named(needs_gguf ? "Q8_0" : "FP8"), Quantization::named(needs_gguf ? "Q4_K_M" : "INT4")};
}

}  // namespace

SetupFinder::SetupFinder(const StartingPoint& start, const std::vector<Llm>& named) : start_(start) {
  models_ = {{start.needs.llm, score_or_zero(start, start.needs.llm.id), start.has_one_model()}};
  decent_rank_ = models_.front().rank * ModelScore::kShareAtFourBits;
  const auto add = [&](const Llm& llm, double rank, bool is_named) {
    if (std::ranges::none_of(models_, [&](const Model& one) { return one.llm.id == llm.id; }))
      models_.push_back({llm, rank, is_named});
  };
  for (const Llm& llm : named) add(llm, score_or_zero(start, llm.id), true);
  if (start.has_one_model()) return;
  for (const Llm& llm : unbeaten_models(start)) add(llm, score_or_zero(start, llm.id), false);
  double rank = *start.usual["least_score"].number();
  for (const std::string& id : start.usual["small_models"].texts()) add(start.catalogue.llm(id), rank -= 2, false);
}

Setup SetupFinder::setup_of(const Model& model, const Deployment& deployment,
                            const std::vector<std::pair<std::string, std::string>>& settings) const {
  // Of two formats of a model without a score, the wider still ranks higher.
  const double rank =
      std::max(1.0, model.rank) * (deployment.quantization.is_four_bit() ? ModelScore::kShareAtFourBits : 1);
  Setup setup{model.llm.id, rank, rank < decent_rank_ && !model.is_named};
  if (!start_.has_one_model() || model.llm.id != start_.needs.llm.id)
    setup.keys = fmt::format("    model: {}{}\n", yaml_scalar(model.llm.id), model.is_named ? "" : " # Assumed.");
  if (!model.llm.own_format || start_.needs.quantization)
    setup.keys += fmt::format("    quantization: {}{}\n", yaml_scalar(deployment.quantization.name),
                              start_.needs.quantization ? "" : " # Assumed.");
  for (const auto& [key, value] : settings) setup.keys += fmt::format("    {}: {} # Assumed.\n", key, value);
  return setup;
}

std::optional<Setup> SetupFinder::with_part_in_ram(const Model& model, Deployment deployment,
                                                   const std::vector<double>& ram_sizes) const {
  const Engine& llama_cpp = Engine::named("llama.cpp");
  if (!llama_cpp.takes(deployment.quantization) && (start_.needs.quantization || model.llm.own_format))
    return std::nullopt;
  if (!llama_cpp.takes(deployment.quantization)) deployment.quantization = Quantization::named("Q4_K_M");
  deployment.chosen_engine = &llama_cpp;
  for (const double ram : ram_sizes) {
    const ServingSettings settings{CacheType::q8_0, ram};
    if (!Memory::of(with_least_offload(settings.applied_to(deployment), 1), 1).fits()) continue;
    auto keys = settings.keys();
    keys.emplace_back("engine", llama_cpp.name);
    Setup setup = setup_of(model, deployment, keys);
    setup.ram = ram;
    return setup;
  }
  return std::nullopt;
}

std::vector<Setup> SetupFinder::on(const Machine& machine, const WorkPart& work,
                                   const std::vector<double>& ram_sizes) const {
  if (work.streams.empty()) return {Setup()};
  Deployment deployment{.gpu = machine.gpu,
                        .gpus = static_cast<double>(machine.cards()),
                        .context = std::ranges::max(map_each(work.streams, &WorkPart::Stream::context))};
  if (machine.memory) deployment.gpu.set_memory(*machine.memory * kGiB);
  std::vector<Setup> setups;
  for (const Model& model : models_) {
    if (model.llm.context > 0 && model.llm.context < deployment.context) continue;
    deployment.llm = model.llm;
    const std::size_t before = setups.size();
    for (const Quantization& format : formats_for(start_, model.llm, machine.gpu)) {
      deployment.quantization = format;
      for (ServingSettings settings :
           ServingSettings::fullest_for(deployment, work.any_stream(&WorkPart::Stream::caches_prompts))) {
        // One person's conversation stays on the cards, and is faster on all of them.
        if (start_.is_one_person()) settings = {settings.cache};
        const Setup setup = setup_of(model, deployment, settings.keys());
        if (setups.empty() || setups.back().keys != setup.keys) setups.emplace_back(setup).ram = settings.ram;
      }
    }
    const auto in_ram = setups.size() == before && machine.gpu.host == Gpu::Host::desktop
                            ? with_part_in_ram(model, deployment, ram_sizes)
                            : std::nullopt;
    if (in_ram) setups.push_back(*in_ram);
  }
  sort_stably(setups, std::greater(), &Setup::rank);
  if (!setups.empty() || machine.asked_as.empty()) return setups;
  deployment.quantization = formats_for(start_, models_.front().llm, machine.gpu).back();
  return {setup_of(models_.front(), deployment, {})};
}

}  // namespace tco
