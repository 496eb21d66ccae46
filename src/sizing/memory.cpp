#include "sizing/memory.hpp"

#include <fmt/format.h>

#include <cmath>
#include <vector>

#include "core/text.hpp"
#include "messages/sizing.hpp"

namespace tco {
namespace {

constexpr double kMostCardsInACure = 16;

double buffer_bytes(const Deployment& deployment, const Weights& weights) {
  if (deployment.engine() != Engine::llama_cpp) return deployment.gpus * kGiB;
  // Beside a card, llama.cpp leaves the input embeddings in the host's memory.
  const double on_host = deployment.gpu.host == Gpu::Host::unified ? 0 : weights.embeddings * deployment.replicas;
  return std::max(0.0, deployment.gpus * 0.85 * kGiB - on_host);
}

/// The least loss of precision that makes it fit.
std::optional<std::string> smaller_quantization(Deployment deployment, double requests) {
  const Quantization written = deployment.quantization;
  const bool is_gguf = deployment.engine() == Engine::llama_cpp;
  deployment.chosen_engine = deployment.engine();
  std::optional<Quantization> best;
  for (const Quantization& format : Quantization::all()) {
    if (!format.is_usual || format.is_gguf != is_gguf || format.bits >= written.bits) continue;
    deployment.quantization = format;
    if (Memory::of(deployment, requests).fits() && (!best || format.bits > best->bits)) best = format;
  }
  return best ? std::optional(best->name) : std::nullopt;
}

std::optional<double> shorter_context(Deployment deployment, double requests) {
  constexpr double kShortest = 1024;
  for (deployment.context = std::exp2(std::ceil(std::log2(deployment.context)) - 1); deployment.context >= kShortest;
       deployment.context /= 2) {
    if (Memory::of(deployment, requests).fits()) return deployment.context;
  }
  return std::nullopt;
}

Message any_of_cures(const std::vector<Message>& cures) {
  if (cures.empty()) return msg::choose_larger_card();
  Message any = cures.back();
  for (std::size_t i = cures.size() - 1; i-- > 0;) any = msg::either_cure(cures[i], any);
  return msg::it_fits(any);
}

}  // namespace

Weights Weights::of(const Deployment& deployment) {
  const Llm& llm = deployment.llm;
  const Quantization& format = deployment.quantization;
  const bool is_server = deployment.engine() != Engine::llama_cpp;
  double body_bits = format.bits;
  double head_bits = format.is_gguf || is_server ? format.head_bits : std::max(format.bits, 6.56);
  // Publishers keep a head that is also the embeddings at Q6_K or at Q8_0. This lies between.
  if (llm.tied_embeddings && format.is_gguf && head_bits > 6) head_bits = std::max(head_bits, 7.5);
  double routed = llm.routed();
  if (format.is_for_experts_only && llm.experts > 0) {
    body_bits = head_bits = is_server ? 16 : 8.5;
    // The servers' kernels pad each expert's two sides.
    if (is_server)
      routed *= std::ceil(llm.hidden / 256) * 256 / llm.hidden * std::ceil(llm.expert_ffn / 128) * 128 / llm.expert_ffn;
  }
  return {llm.body() * body_bits / 8, llm.head() * head_bits / 8,
          llm.embeddings() * (is_server ? head_bits : body_bits) / 8, routed * format.bits / 8};
}

double cache_bytes(const Deployment& deployment, double tokens) {
  constexpr std::array kBits = {16.0, 8.0, 8.5, 4.5};
  const Llm& llm = deployment.llm;
  const double copies = std::max(1.0, deployment.tensor_degree() / (llm.latent_cache > 0 ? 1 : llm.kv_heads));
  return copies * llm.cached_tokens(tokens) * llm.cache_width() *
         kBits.at(static_cast<std::size_t>(deployment.cache())) / 8;
}

Memory Memory::of(const Deployment& deployment, double requests) {
  // A server takes 90 % of the 98 % that the driver leaves.
  const double share = deployment.engine() == Engine::llama_cpp ? 1 : 0.9 * 0.98;
  const Weights weights = Weights::of(deployment);
  return {weights.total() * deployment.replicas, requests * cache_bytes(deployment, deployment.context),
          buffer_bytes(deployment, weights), deployment.other_models, deployment.gpus * deployment.gpu.usable * share};
}

double room_for_requests(const Deployment& deployment, double tokens) {
  const Memory empty = Memory::of(deployment, 0);
  return std::max(0.0, empty.available - empty.total()) / deployment.replicas / cache_bytes(deployment, tokens);
}

std::optional<double> fewest_cards(Deployment deployment, double requests, double most) {
  for (deployment.gpus = 1; deployment.gpus <= most; ++deployment.gpus) {
    const bool is_even_split =
        deployment.engine() == Engine::llama_cpp || deployment.chosen_split || deployment.split() == Split::tensor;
    if (is_even_split && !deployment.contradiction() && Memory::of(deployment, requests).fits()) return deployment.gpus;
  }
  return std::nullopt;
}

std::optional<Message> why_it_does_not_fit(const Deployment& deployment, double requests) {
  const Memory memory = Memory::of(deployment, requests);
  if (memory.fits()) return std::nullopt;
  std::vector<Message> cures;
  if (const auto cards = fewest_cards(deployment, requests, kMostCardsInACure * deployment.replicas))
    cures.push_back(msg::on_more_cards(*cards));
  if (Deployment lean = deployment; deployment.quantization.is_for_experts_only) {
    lean.chosen_engine = Engine::llama_cpp;
    if (Memory::of(lean, requests).fits()) cures.insert(cures.begin(), msg::with_llama_cpp());
  }
  if (const auto format = smaller_quantization(deployment, requests)) cures.push_back(msg::at_fewer_bits(*format));
  if (const auto context = shorter_context(deployment, requests)) cures.push_back(msg::with_shorter_context(*context));
  return msg::model_does_not_fit(deployment.llm.id, deployment.quantization.name,
                                 figure(gigabytes_text(memory.total())), deployment.hardware_text(),
                                 figure(gigabytes_text(memory.available)), any_of_cures(cures));
}

double rule_of_thumb(double parameters, const Quantization& quantization, double margin) {
  return parameters * quantization.nominal_bits / 8 * margin;
}

double FineTuning::bytes_per_gpu(double gpus) const {
  // Weights, gradients and the optimizer's state, for each parameter. QLoRA leaves embeddings and head at 16 bits.
  constexpr std::array kBytesPerParameter = {10.0, 2.04, 0.55};
  const double each = kBytesPerParameter.at(static_cast<std::size_t>(method));
  const double state = (llm.body() + llm.routed()) * each + (llm.head() + llm.embeddings()) * std::max(each, 2.0);
  const double per_token = 2 * llm.layers * llm.hidden + 40 * llm.hidden + 10 * llm.vocab;
  return state / gpus + context * per_token + kGiB;
}

std::optional<Message> FineTuning::why_it_does_not_fit(const std::string& job, const Gpu& gpu, double gpus) const {
  if (bytes_per_gpu(gpus) <= gpu.usable) return std::nullopt;
  std::vector<Message> cures;
  double cards = gpus;
  while (cards <= kMostCardsInACure && bytes_per_gpu(cards) > gpu.usable) ++cards;
  if (cards <= kMostCardsInACure && gpu.host != Gpu::Host::unified) cures.push_back(msg::on_more_cards(cards));
  for (const Method lighter : {Method::lora, Method::qlora}) {
    if (FineTuning{llm, lighter, context}.bytes_per_gpu(gpus) > gpu.usable) continue;
    cures.push_back(msg::with_lighter_method(kMethods.at(static_cast<std::size_t>(lighter))));
    break;
  }
  return msg::job_does_not_fit(ticked(job), figure(gigabytes_text(bytes_per_gpu(gpus))), gpu.id,
                               figure(gigabytes_text(gpu.usable)), any_of_cures(cures));
}

std::string gigabytes_text(double bytes) { return fmt::format("{:.{}f} GB", bytes / kGB, bytes < 99.95 * kGB ? 1 : 0); }

}  // namespace tco
