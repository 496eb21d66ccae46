#include "sizing/speed.hpp"

#include <algorithm>
#include <cmath>

#include "messages/sizing.hpp"

namespace tco {
namespace {

constexpr double kMicro = 1e-6;

/// The card's peak in the arithmetic of these weights; 0 if it must unpack them to 16 bits.
double narrow_flops(const Gpu& gpu, const Quantization& format) {
  if (format.is_for_experts_only) return gpu.fp4 > 0 ? gpu.fp8 : 0;
  if (format.arithmetic_bits == 4) return gpu.fp4;
  return format.arithmetic_bits == 8 ? gpu.fp8 : 0;
}

}  // namespace

SpeedModel::SpeedModel(const Deployment& deployment, Corrections corrections, const SpeedConstants& constants)
    : deployment_(deployment),
      corrections_(std::move(corrections)),
      constants_(constants),
      weights_(Weights::of(deployment)),
      is_llama_cpp_(deployment.engine() == Engine::llama_cpp),
      tensor_(deployment.tensor_degree()),
      stages_(deployment.cards() / tensor_),
      bandwidth_(tensor_ * deployment.gpu.bandwidth * (deployment.gpu.has_hbm ? family().hbm : 1)),
      engine_overhead_(deployment.engine() == Engine::trtllm ? constants.servers.trtllm_overhead : 1) {
  const Gpu& gpu = deployment.gpu;
  if (is_llama_cpp_) {
    flops16_ = capped(gpu.fp16_acc16);
    if (gpu.architecture == "apple") flops16_ *= constants.llama_cpp.apple_compute;
    if (gpu.architecture.find("dna") != std::string::npos) flops16_ *= constants.llama_cpp.amd_compute;
    flops_ = flops16_;
    return;
  }
  const double narrow = narrow_flops(gpu, deployment.quantization);
  unpacks_ = narrow == 0 && deployment.quantization.bits < 16;
  flops16_ = capped(gpu.fp16);
  flops_ = capped(narrow > 0 ? narrow * constants.servers.narrow_compute
                             : gpu.fp16 * (unpacks_ ? constants.servers.unpacked_compute : 1));
}

const SpeedConstants::Family& SpeedModel::family() const {
  return is_llama_cpp_ ? static_cast<const SpeedConstants::Family&>(constants_.llama_cpp) : constants_.servers;
}

double SpeedModel::capped(double flops) const { return tensor_ / (1 / flops + 1 / (family().tflops_cap * 1e12)); }

double SpeedModel::weight_reading(double tokens) const {
  const double experts_read =
      1 - std::pow(1 - deployment_.llm.routed_share(), std::pow(tokens, family().expert_spread));
  return (weights_.body + weights_.head + weights_.routed * experts_read) /
         (bandwidth_ * family().bandwidth * (unpacks_ ? constants_.servers.unpacked_bandwidth : 1));
}

double SpeedModel::arithmetic_per_token() const {
  const Llm& llm = deployment_.llm;
  return 2 * (llm.body() + llm.routed() * llm.routed_share() / family().expert_compute) / (flops_ * family().compute);
}

double SpeedModel::attention_per_token(double length) const {
  const Llm& llm = deployment_.llm;
  return 4 * llm.heads * llm.head_dim * llm.cached_tokens(length) / (flops16_ * family().attention);
}

double SpeedModel::exchange_per_token() const {
  if (tensor_ == 1) return 0;
  const GpuLink& link = deployment_.link();
  const double bytes = 8 * deployment_.llm.layers * deployment_.llm.hidden * (tensor_ - 1) / tensor_;
  return bytes / (link.bytes_per_second * (link.is_pcie ? constants_.servers.pcie : constants_.servers.bridge));
}

double SpeedModel::overhead_per_step() const {
  constexpr double kUsualExperts = 8;
  const Llm& llm = deployment_.llm;
  const double expert_launches =
      llm.expert_layers() * (is_llama_cpp_ ? 1 : (llm.experts_active + llm.shared_experts) / kUsualExperts);
  double launches = engine_overhead_ * (llm.layers * family().layer_us + expert_launches * family().expert_layer_us);
  if (is_llama_cpp_ && deployment_.gpu.architecture == "apple") launches *= constants_.llama_cpp.apple_layer;
  const double hops = is_llama_cpp_ ? (stages_ - 1) * constants_.llama_cpp.hop_us : 0;
  const double exchange = deployment_.link().is_pcie ? constants_.servers.pcie_us : constants_.servers.bridge_us;
  return (launches + hops + 2 * llm.layers * std::log2(tensor_) * exchange) * kMicro;
}

double SpeedModel::stages_at_work(double pieces) const {
  const double full = is_llama_cpp_ ? pieces * stages_ / (pieces + stages_ - 1) : std::min(pieces, stages_);
  return std::pow(std::max(1.0, full), family().pipeline);
}

double SpeedModel::step_correction(double batch) const {
  const auto& measured = corrections_.step_time;
  if (measured.empty()) return 1;
  const auto above = measured.lower_bound(batch);
  if (above == measured.begin()) return above->second;
  const auto below = std::prev(above);
  if (above == measured.end()) return below->second;
  return std::lerp(below->second, above->second,
                   std::log(batch / below->first) / std::log(above->first / below->first));
}

double SpeedModel::step(double batch, double length) const {
  const Llm& llm = deployment_.llm;
  const double together = is_llama_cpp_ ? batch : std::max(1.0, batch / stages_at_work(batch));
  const double for_each =
      cache_bytes(deployment_, length) / (bandwidth_ * family().cache_bandwidth) + exchange_per_token();
  double seconds = overhead_per_step() + together * for_each;
  if (is_llama_cpp_) {
    const double arithmetic =
        2 * (llm.body() + llm.routed() * llm.routed_share()) / (flops_ * constants_.llama_cpp.batch_compute);
    seconds += weight_reading(together) + std::pow(together - 1, constants_.llama_cpp.batch_power) * arithmetic;
  } else {
    const double arithmetic = arithmetic_per_token() + 2 * llm.head() / (flops_ * family().compute);
    seconds += std::hypot(weight_reading(together), together * arithmetic) +
               together * engine_overhead_ * constants_.servers.request_us * kMicro;
  }
  return seconds * step_correction(batch);
}

double SpeedModel::lone_prompt(double tokens, double depth) const {
  if (tokens <= 0) return 0;
  const double work = prompt_in_batch(1, tokens, depth);
  if (is_llama_cpp_) return work;
  const double correction = corrections_.prompt_time.value_or(1);
  return std::hypot(work, weight_reading(std::max(1.0, tokens)) * correction) + overhead_per_step() * correction;
}

double SpeedModel::prompt_in_batch(double batch, double tokens, double depth) const {
  if (tokens <= 0) return 0;
  double seconds = tokens * (arithmetic_per_token() + attention_per_token(depth + tokens / 2) + exchange_per_token());
  const double pieces = std::max(1.0, tokens / constants_.llama_cpp.prompt_piece);
  if (is_llama_cpp_) {
    seconds += pieces * (deployment_.llm.layers * constants_.llama_cpp.prompt_layer_us * kMicro +
                         weight_reading(std::max(1.0, tokens / pieces)));
  }
  return seconds / stages_at_work(is_llama_cpp_ ? pieces : batch) * corrections_.prompt_time.value_or(1);
}

double SpeedModel::lone_first_token(double tokens, double depth) const {
  return constants_.servers.first_token_ms / 1000 + lone_prompt(tokens, depth);
}

double SpeedModel::largest_batch(double input, double output) const {
  constexpr double kLargeCard = 70 * kGiB;
  const Engine engine = deployment_.engine();
  // llama.cpp keeps a whole context for each request, TensorRT-LLM its whole length, and vLLM what it has so far.
  double held = std::max(deployment_.context, input + output);
  double limit = 64;
  if (!is_llama_cpp_) {
    held = input + output * (engine == Engine::trtllm ? 1 : constants_.servers.cache_fill);
    limit = engine == Engine::trtllm ? 2048 : deployment_.gpu.memory > kLargeCard ? 1024 : 256;
  }
  return std::max(1.0, std::min(limit, room_for_requests(deployment_, std::max(1.0, held))) * corrections_.room);
}

Serving SpeedModel::serve(double input, double output, double concurrency) const {
  const double replicas = std::clamp(concurrency, 1.0, deployment_.replicas);
  const double open = std::max(1.0, concurrency / replicas);
  const double batch = std::min(open, std::floor(largest_batch(input, output)));
  const double one_step = step(batch, input + output / 2);
  const double other_prompt = prompt_in_batch(batch, input);
  const double cycle = output * one_step + (batch - 1) * other_prompt + lone_prompt(input);
  const auto& servers = constants_.servers;
  const double ahead =
      std::pow(batch, deployment_.engine() == Engine::trtllm ? servers.trtllm_prompts_ahead : servers.prompts_ahead) -
      1;
  return {replicas * batch, replicas * batch * output / cycle, one_step + (batch - 1 - ahead) * other_prompt / output,
          lone_first_token(input) + ahead * lone_prompt(input) / (is_llama_cpp_ ? 1 : stages_at_work(batch)) +
              (open / batch - 1) * cycle};
}

std::optional<Message> SpeedModel::unmeasured(double batch) const {
  if (is_llama_cpp_ && batch > 1 && deployment_.gpu.host != Gpu::Host::unified) return msg::batched_llama_cpp();
  if (is_llama_cpp_ && tensor_ > 1) return msg::tensor_split_llama_cpp();
  if (deployment_.cards() > 1 && deployment_.link().is_narrow) return msg::narrow_pcie();
  if (!is_llama_cpp_ && deployment_.gpu.architecture.find("dna") != std::string::npos) return msg::server_on_amd();
  if (deployment_.llm.is_guessed) return msg::guessed_model();
  return std::nullopt;
}

double SpeedModel::spread(bool of_prompts, bool is_calibrated, double batch) const {
  constexpr double kWiderIfUnmeasured = 2;  // Assumed.
  return std::pow(1 + speed_error(is_llama_cpp_, of_prompts, is_calibrated),
                  !is_calibrated && unmeasured(batch) ? kWiderIfUnmeasured : 1);
}

double SpeedModel::prompt_spread() const { return spread(true, corrections_.prompt_time.has_value(), 1); }

double SpeedModel::generation_spread(double batch) const {
  constexpr double kReach = 4;  // A measurement speaks for batches this many times larger or smaller.
  const auto near = corrections_.step_time.lower_bound(batch / kReach);
  return spread(false, near != corrections_.step_time.end() && near->first <= batch * kReach, batch);
}

}  // namespace tco
