#include "sizing/deployment.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/diagnostic.hpp"
#include "core/text.hpp"
#include "messages/sizing.hpp"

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

std::optional<Message> Deployment::contradiction() const {
  const bool is_nvidia = gpu.architecture != "apple" && gpu.architecture.find("dna") == std::string::npos;
  if (std::fmod(gpus, replicas) != 0) return msg::replicas_uneven(gpus, replicas);
  if (gpu.host == Gpu::Host::unified && gpus > 1) return msg::one_gpu_in_a_computer(gpu.id);
  if ((engine() == Engine::trtllm && !is_nvidia) || (engine() == Engine::vllm && gpu.architecture == "apple"))
    return (gpu.architecture == "apple" ? msg::engine_not_on_apple : msg::engine_not_on_card)(engine_name(), gpu.id);
  if (engine() == Engine::trtllm && quantization.arithmetic_bits < 16 &&
      (quantization.arithmetic_bits == 4 ? gpu.fp4 : gpu.fp8) == 0)
    return msg::arithmetic_missing(quantization.name, gpu.id);
  if (engine() != Engine::llama_cpp && std::fmod(llm.heads, tensor_degree()) != 0)
    return msg::heads_uneven(llm.heads, llm.id, cards());
  if (gpu.link.is_pcie && !link().is_pcie && tensor_degree() > 2) return msg::bridge_joins_two(gpu.id, cards());
  return std::nullopt;
}

std::optional<Message> Deployment::oddity() const {
  const Quantization& format = quantization;
  if (format.is_gguf == (engine() == Engine::llama_cpp) || format.bits >= 16 || format.is_for_experts_only)
    return std::nullopt;
  return msg::format_of_another_engine(format.name, engine_name(), format.is_gguf ? "INT4" : "Q4_K_M");
}

std::string Deployment::hardware_text() const { return fmt::format("{} × {}", gpus, gpu.id); }

std::string Deployment::software_text() const {
  std::string text = fmt::format("{} at {}, {}", llm.id, quantization.name, engine_name());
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
  throw TextError(msg::no_nvlink(gpu.id, gpu.link.is_pcie ? gpu.link.name : "pcie4-x16"));
}

}  // namespace tco
