#include "sizing/deployment.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/diagnostic.hpp"
#include "core/text.hpp"

namespace tco {

Engine Deployment::engine() const {
  return chosen_engine.value_or(quantization.is_gguf || gpu.host == Gpu::Host::unified ? Engine::llama_cpp
                                                                                       : Engine::vllm);
}

Split Deployment::split() const {
  return chosen_split.value_or(engine() != Engine::llama_cpp && std::fmod(llm.heads, cards()) == 0 ? Split::tensor
                                                                                                   : Split::layer);
}

CacheType Deployment::cache() const {
  // NVIDIA's quantized checkpoints come with an 8-bit cache.
  const bool is_narrow = engine() == Engine::trtllm
                             ? quantization.arithmetic_bits < 16 || quantization.is_for_experts_only
                             : engine() == Engine::vllm && quantization.arithmetic_bits < 8;
  return chosen_cache.value_or(is_narrow ? CacheType::fp8 : CacheType::f16);
}

std::optional<std::string> Deployment::contradiction() const {
  const bool is_nvidia = gpu.architecture != "apple" && gpu.architecture.find("dna") == std::string::npos;
  if (std::fmod(gpus, replicas) != 0)
    return fmt::format("{} GPUs cannot be shared evenly by {} replicas; change one of them", gpus, replicas);
  if (gpu.host == Gpu::Host::unified && gpus > 1)
    return fmt::format("`{}` is a whole computer, so a machine has one; use 1 GPU", gpu.id);
  if ((engine() == Engine::trtllm && !is_nvidia) || (engine() == Engine::vllm && gpu.architecture == "apple"))
    return fmt::format("{} does not run on `{}`; use {}llama.cpp", kEngineNames.at(static_cast<std::size_t>(engine())),
                       gpu.id, gpu.architecture == "apple" ? "" : "vllm or ");
  if (engine() == Engine::trtllm && quantization.arithmetic_bits < 16 &&
      (quantization.arithmetic_bits == 4 ? gpu.fp4 : gpu.fp8) == 0)
    return fmt::format("trtllm needs arithmetic in {}, which `{}` lacks; use `INT4`, or vllm", quantization.name,
                       gpu.id);
  if (engine() != Engine::llama_cpp && std::fmod(llm.heads, tensor_degree()) != 0)
    return fmt::format("the {} heads of {} cannot be split evenly over {} cards; split by layer", llm.heads, llm.id,
                       cards());
  if (gpu.link.is_pcie && !link().is_pcie && tensor_degree() > 2)
    return fmt::format("a bridge joins only two `{}`, so {} talk over PCIe; name that link, or use more replicas",
                       gpu.id, cards());
  return std::nullopt;
}

std::optional<std::string> Deployment::oddity() const {
  const Quantization& format = quantization;
  if (format.is_gguf == (engine() == Engine::llama_cpp) || format.bits >= 16 || format.is_for_experts_only)
    return std::nullopt;
  return fmt::format("{} is not a format of {}, so it is sized by its bits alone; use one such as `{}`", format.name,
                     kEngineNames.at(static_cast<std::size_t>(engine())), format.is_gguf ? "INT4" : "Q4_K_M");
}

std::string Deployment::hardware_text() const { return fmt::format("{} × {}", gpus, gpu.id); }

std::string Deployment::software_text() const {
  std::string text =
      fmt::format("{} at {}, {}", llm.id, quantization.name, kEngineNames.at(static_cast<std::size_t>(engine())));
  if (cache() != CacheType::f16) text += fmt::format(", {} cache", kCacheNames.at(static_cast<std::size_t>(cache())));
  if (replicas > 1) text += fmt::format(", {} replicas", replicas);
  if (cards() > 1)
    text += fmt::format(", split by {} over {}", kSplitNames.at(static_cast<std::size_t>(split())),
                        link().is_pcie ? link().name : "a " + link().name + " bridge");
  return text;
}

GpuLink link_named(std::string_view text, const Gpu& gpu) {
  if (squashed(text) != "nvlink") return GpuLink::parse(text);
  if (!gpu.link.is_pcie && gpu.link.bytes_per_second > 0) return gpu.link;
  if (gpu.bridge) return *gpu.bridge;
  throw TextError(fmt::format("`{}` has no NVLink; write its PCIe link, as in `{}`, or a bridge's speed", gpu.id,
                              gpu.link.is_pcie ? gpu.link.name : "pcie4-x16"));
}

}  // namespace tco
