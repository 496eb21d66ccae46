#include "sizing/fine_tuning.hpp"

#include <cmath>

#include "core/text.hpp"
#include "messages/sizing.hpp"
#include "sizing/cures.hpp"
#include "sizing/memory.hpp"

namespace tco {
namespace {

using TuningMethod = FineTuning::Method;
using TrainingLayout = TrainingSpeed::Layout;

/// The parameters at so many bytes each. QLoRA leaves the embeddings and the head at 16 bits.
double bytes_at(const Llm& llm, double each) {
  return (llm.body() + llm.routed()) * each + (llm.head() + llm.embeddings()) * std::max(each, 2.0);
}

double activation_bytes(const Llm& llm, double tokens) {
  return tokens * (2 * llm.layers * llm.hidden + 40 * llm.hidden + 10 * llm.vocab);
}

/// A pass forward costs 2 operations a parameter, and so do its repeat for checkpointing, the gradients of the inputs
/// and, if they are trained, those of the weights.
double seconds_of_arithmetic(const FineTuning& tuning, const Gpu& gpu, const SpeedConstants::Training& constants) {
  const Llm& llm = tuning.llm;
  const double active = llm.body() + llm.head() + llm.routed() * llm.routed_share() / constants.expert_compute;
  const double attention = 16 * llm.heads * llm.head_dim * llm.attended(tuning.context / 2);
  const double operations = (tuning.method == TuningMethod::full ? 8 : 6) * active + attention;
  const double share = constants.compute * (tuning.method == TuningMethod::qlora ? constants.qlora_compute : 1);
  return operations * (1 / gpu.fp16 + 1 / (constants.tflops_cap * 1e12)) / share;
}

/// What one card sends for each of its tokens.
double bytes_exchanged(const FineTuning& tuning, double gpus, TrainingLayout layout, double sequences) {
  constexpr double kSequencesInAStep = 64;  // Assumed, over all cards.
  constexpr double kAdapterShare = 0.005;   // Assumed: LoRA's parameters over the model's.
  const double gradients = 2 * tuning.llm.parameters * (tuning.method == TuningMethod::full ? 1 : kAdapterShare);
  const double of_others = (gpus - 1) / gpus;
  if (layout == TrainingLayout::layers) return 4 * tuning.llm.hidden * (gpus - 1);
  if (layout == TrainingLayout::copies)
    return 2 * of_others * gradients / (tuning.context * std::max(sequences, kSequencesInAStep / gpus));
  // The weights are gathered on the way forward and again on the way back.
  const double weights = bytes_at(tuning.llm, tuning.method == TuningMethod::qlora ? 0.52 : 2);
  return of_others * (2 * weights + gradients) / (tuning.context * sequences);
}

std::optional<Message> unmeasured_training(const FineTuning& tuning, const TrainingRig& rig, double exchange_share) {
  constexpr double kNotableShare = 0.1;
  if (rig.gpu.maker() != "nvidia" || rig.gpu.host == Gpu::Host::unified) return msg::training_on(rig.gpu.id);
  if (rig.link.is_pcie && exchange_share > kNotableShare) return msg::training_over_pcie();
  if (tuning.llm.recurrent_layers() > 0 || tuning.llm.is_encoder() || tuning.llm.experts > 16)
    return msg::training_of_this_kind();
  return tuning.llm.is_guessed ? std::optional(msg::guessed_model()) : std::nullopt;
}

}  // namespace

double FineTuning::bytes_per_gpu(double gpus) const {
  // Mixed-precision Adam keeps weights and gradients in 16 bits, and a copy of the weights and two moments in 32.
  constexpr std::array kBytesPerParameter = {16.0, 2.04, 0.55};
  return bytes_at(llm, kBytesPerParameter.at(static_cast<std::size_t>(method))) / gpus +
         activation_bytes(llm, context) + kGiB;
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

TrainingSpeed FineTuning::speed(const TrainingRig& rig, TrainingLayout layout, double sequences,
                                const SpeedConstants& constants) const {
  const double link =
      rig.link.bytes_per_second * (rig.link.is_pcie ? constants.servers.pcie : constants.training.bridge);
  const double exchange = rig.gpus > 1 ? bytes_exchanged(*this, rig.gpus, layout, sequences) / link : 0;
  const double seconds = seconds_of_arithmetic(*this, rig.gpu, constants.training) + exchange;
  const auto unmeasured = unmeasured_training(*this, rig, exchange / seconds);
  return {(layout == TrainingLayout::layers ? 1 : rig.gpus) / seconds,
          speed_spread("training", "alone", unmeasured.has_value()), layout, exchange / seconds, unmeasured};
}

TrainingSpeed FineTuning::speed(const TrainingRig& rig) const {
  constexpr double kMostSequences = 8;
  const SpeedConstants& constants = SpeedConstants::builtin();
  if (rig.gpus == 1 || bytes_per_gpu(1) <= rig.gpu.usable) return speed(rig, TrainingLayout::copies, 1, constants);
  const double spare = std::floor((rig.gpu.usable - bytes_per_gpu(rig.gpus)) / activation_bytes(llm, context));
  const TrainingSpeed sharded =
      speed(rig, TrainingLayout::shards, std::clamp(1 + spare, 1.0, kMostSequences), constants);
  const TrainingSpeed in_turn = speed(rig, TrainingLayout::layers, 1, constants);
  return sharded.tokens_per_second >= in_turn.tokens_per_second ? sharded : in_turn;
}

}  // namespace tco
