#include "sizing/cures.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/number.hpp"
#include "messages/sizing.hpp"
#include "sizing/memory.hpp"
#include "sizing/speed.hpp"

namespace tco {
namespace {

/// The least loss of precision that makes it fit.
std::optional<std::string> smaller_quantization(Deployment deployment, double requests) {
  const Quantization written = deployment.quantization;
  const Engine& engine = deployment.engine();
  deployment.chosen_engine = &engine;
  std::optional<Quantization> best;
  for (const Quantization& format : Quantization::all()) {
    if (!format.is_usual || !engine.takes(format) || format.bits >= written.bits) continue;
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

/// With llama.cpp, in the least RAM that is sold and holds it.
std::optional<Message> offload_cure(Deployment deployment, double requests) {
  constexpr double kUsualLength = 1024;
  if (deployment.llm.is_encoder() || deployment.gpu.host == Gpu::Host::unified) return std::nullopt;
  const Engine& llama_cpp = Engine::named("llama.cpp");
  const bool changes_engine = &deployment.engine() != &llama_cpp;
  if (!llama_cpp.takes(deployment.quantization))
    deployment.quantization = Quantization::named(deployment.quantization.bits < 6 ? "Q4_K_M" : "Q8_0");
  deployment.chosen_engine = &llama_cpp;
  deployment.chosen_split.reset();
  if (deployment.chosen_cache == CacheType::fp8) deployment.chosen_cache = CacheType::q8_0;
  for (const double gibibytes : {16, 32, 64, 96, 128, 192, 256, 384, 512, 768, 1024}) {
    deployment.offload = {.ram = gibibytes * kGiB, .bandwidth = deployment.offload.bandwidth};
    const Deployment cured = with_least_offload(deployment, requests);
    if (!cured.offload.is_used() || !Memory::of(cured, requests).fits()) continue;
    const Message cure = msg::with_offload(
        offload_text(cured.offload), figure(fmt::format("{} GB", gibibytes)),
        figure(plain_number(1 / SpeedModel(cured).step(1, std::min(cured.context, kUsualLength)), 2)),
        figure(plain_number(cured.offload.bandwidth.value_or(Offload::kUsualBandwidth) / kGB, 2) + " GB/s"));
    return changes_engine ? msg::with_llama_cpp_at(cured.quantization.name, cure) : cure;
  }
  return std::nullopt;
}

}  // namespace

Message any_of_cures(const std::vector<Message>& cures) {
  if (cures.empty()) return msg::choose_larger_card();
  Message any = cures.back();
  for (std::size_t i = cures.size() - 1; i-- > 0;) any = msg::either_cure(cures[i], any);
  return msg::it_fits(any);
}

std::optional<Message> why_it_does_not_fit(const Deployment& deployment, double requests) {
  const Memory memory = Memory::of(deployment, requests);
  if (memory.fits()) return std::nullopt;
  std::vector<Message> cures;
  if (const auto cards = fewest_cards(deployment, requests, kMostCardsInACure * deployment.replicas))
    cures.push_back(msg::on_more_cards(*cards));
  if (Deployment lean = deployment; deployment.quantization.is_for_experts_only()) {
    lean.chosen_engine = &Engine::named("llama.cpp");
    if (Memory::of(lean, requests).fits()) cures.insert(cures.begin(), msg::with_llama_cpp());
  }
  if (const auto format = smaller_quantization(deployment, requests)) cures.push_back(msg::at_fewer_bits(*format));
  if (const auto context = shorter_context(deployment, requests)) cures.push_back(msg::with_shorter_context(*context));
  if (const auto offload = offload_cure(deployment, requests)) cures.push_back(*offload);
  const auto size = [](double bytes) { return figure(gigabytes_text(bytes)); };
  if (!memory.fits_ram())
    return msg::offload_does_not_fit(deployment.llm.id, deployment.quantization.name, size(memory.in_ram),
                                     size(*memory.available_ram), any_of_cures(cures));
  return msg::model_does_not_fit(deployment.llm.id, deployment.quantization.name, size(memory.total()),
                                 deployment.hardware_text(), size(memory.available), any_of_cures(cures));
}

}  // namespace tco
