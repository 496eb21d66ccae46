#include "sizing/encoder_speed.hpp"

#include <cmath>

#include "messages/sizing.hpp"

namespace tco {
namespace {

double seconds_to_encode(const Deployment& deployment, double parameters, double length,
                         const SpeedConstants::Encoders& constants) {
  const Llm& llm = deployment.llm;
  const double share = constants.compute * (deployment.quantization.bits > 16 ? constants.f32_compute : 1);
  return (2 * parameters + 4 * llm.layers * llm.hidden * length) / (deployment.gpu.fp16 * share);
}

/// Whisper encodes 50 frames a second in windows of 30 s, and then writes the words one by one.
double seconds_to_transcribe(const Deployment& deployment, double batch, const SpeedConstants::Encoders& constants) {
  constexpr double kFramesASecond = 50;
  constexpr double kFramesInAWindow = 1500;
  const Llm& llm = deployment.llm;
  // A layer has 12 × hidden² parameters, and a decoder's 4 more for attending to the audio.
  const double encoder = 12 * llm.layers * llm.hidden * llm.hidden;
  const double decoder_bytes = 2 * (16 * llm.decoder_layers * llm.hidden * llm.hidden + llm.head());
  const double writing = constants.speech_reads * decoder_bytes / deployment.gpu.bandwidth +
                         llm.decoder_layers * constants.speech_layer_us * 1e-6;
  return kFramesASecond * seconds_to_encode(deployment, encoder, kFramesInAWindow, constants) +
         writing / std::pow(batch, constants.speech_batch_power);
}

}  // namespace

EncoderSpeed EncoderSpeed::of(const Deployment& deployment, double tokens, double batch,
                              const SpeedConstants& constants) {
  constexpr double kSecondsALayer = 250e-6;  // Assumed: launching one, for a lone text.
  const Llm& llm = deployment.llm;
  const bool is_measured = deployment.gpu.maker() == "nvidia" && deployment.gpu.host != Gpu::Host::unified;
  const auto unmeasured = is_measured ? std::nullopt : std::optional(msg::encoder_on(deployment.gpu.id));
  if (llm.task == Llm::Task::speech) {
    return {deployment.gpus / seconds_to_transcribe(deployment, batch, constants.encoders),
            1 / seconds_to_transcribe(deployment, 1, constants.encoders), speed_spread("speech", "alone", !is_measured),
            unmeasured};
  }
  const double each = seconds_to_encode(deployment, llm.body(), tokens, constants.encoders);
  return {deployment.gpus / each, 1 / (each + llm.layers * kSecondsALayer / std::max(1.0, tokens)),
          speed_spread("embedding", "alone", !is_measured), unmeasured};
}

}  // namespace tco
