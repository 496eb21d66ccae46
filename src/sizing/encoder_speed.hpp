#pragma once

#include <optional>

#include "sizing/deployment.hpp"
#include "sizing/speed_constants.hpp"

namespace tco {

/// How fast a whole machine embeds text or transcribes speech, with a copy of the model on each card. Its work is
/// counted in tokens for embeddings, and in seconds of audio for speech.
struct EncoderSpeed {
  double batched = 0;  ///< Work a second.
  double single = 0;   ///< The same for a lone request.
  double spread = 1;   ///< The ends of their 90 % ranges are these times and over this.
  std::optional<Message> unmeasured{};

  static constexpr double kFullBatch = 16;  ///< Assumed, for speech.

  /// `tokens` is the length of a text to embed.
  static EncoderSpeed of(const Deployment& deployment, double tokens, double batch = kFullBatch,
                         const SpeedConstants& constants = SpeedConstants::builtin());
};

}  // namespace tco
