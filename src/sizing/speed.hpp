#pragma once

#include <map>
#include <optional>

#include "sizing/deployment.hpp"
#include "sizing/memory.hpp"
#include "sizing/speed_constants.hpp"

namespace tco {

/// Measured over estimated.
struct Corrections {
  std::optional<double> prompt_time{};
  std::map<double, double> step_time{};  ///< By one replica's batch.
  double room = 1;                       ///< For requests at once.
};

/// A machine that always has the same number of requests open.
struct Serving {
  double batch = 0;  ///< Those being served; the rest queue.
  double output_tokens_per_second = 0;
  double seconds_per_token = 0;
  double first_token_seconds = 0;
};

/// How long one replica takes. Lengths are in tokens, and times in seconds.
class SpeedModel {
 public:
  explicit SpeedModel(const Deployment& deployment, Corrections corrections = {},
                      const SpeedConstants& constants = SpeedConstants::builtin());

  /// For each of `batch` requests, of this length so far, to gain a token.
  [[nodiscard]] double step(double batch, double length) const;

  /// To read a prompt after `depth` cached tokens, with nothing else to do.
  [[nodiscard]] double lone_prompt(double tokens, double depth = 0) const;

  /// What the same prompt adds to the work on a batch.
  [[nodiscard]] double prompt_in_batch(double batch, double tokens, double depth = 0) const;

  [[nodiscard]] double lone_first_token(double tokens, double depth = 0) const;

  /// What memory and the engine allow; at least 1.
  [[nodiscard]] double largest_batch(double input, double output, double shared_prefix = 0) const;

  /// Of the whole machine.
  [[nodiscard]] Serving serve(double input, double output, double concurrency) const;

  /// The ends of a speed's 90 % range are the estimate times and over this.
  [[nodiscard]] double prompt_spread() const;
  [[nodiscard]] double generation_spread(double batch) const;

  /// Whether a benchmark has measured a batch near this one.
  [[nodiscard]] bool is_calibrated(double batch) const;

  /// What about this machine, at this batch, the fit has no measurements of.
  [[nodiscard]] std::optional<Message> unmeasured(double batch) const;

  [[nodiscard]] const Deployment& deployment() const { return deployment_; }

 private:
  [[nodiscard]] const SpeedConstants::Family& family() const;
  [[nodiscard]] double capped(double flops) const;
  [[nodiscard]] double weight_reading(double tokens) const;
  [[nodiscard]] double ram_reading(double tokens) const;
  [[nodiscard]] double ram_for_prompt(double tokens) const;
  [[nodiscard]] double ram_bandwidth() const;
  [[nodiscard]] double experts_read(double tokens) const;
  [[nodiscard]] double plain_step(double batch, double length) const;
  [[nodiscard]] double arithmetic_per_token() const;
  [[nodiscard]] double attention_per_token(double length) const;
  [[nodiscard]] double exchange_per_token() const;
  [[nodiscard]] double overhead_per_step() const;
  [[nodiscard]] double stages_at_work(double pieces) const;
  [[nodiscard]] double step_correction(double batch) const;
  [[nodiscard]] double spread(bool of_prompts, bool is_calibrated, double batch) const;

  const Deployment& deployment_;
  Corrections corrections_;
  const SpeedConstants& constants_;
  Weights weights_;
  bool is_llama_cpp_;  ///< Or one of the engines that follow its model.
  SpeedConstants::Factors factors_;
  double tensor_;  ///< Cards that share each layer.
  double stages_;  ///< Groups of those, one after another.
  double bandwidth_;
  double flops16_ = 0;
  double flops_ = 0;  ///< In the weights' own arithmetic.
  bool unpacks_ = false;
};

}  // namespace tco
