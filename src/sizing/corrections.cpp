#include "sizing/corrections.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

#include "core/number.hpp"
#include "core/text.hpp"
#include "messages/sizing.hpp"

namespace tco {
namespace {

bool differs(double measured, double expected) {
  constexpr double kMostDifference = 0.12;
  return measured > 0 && std::abs(measured / expected - 1) > kMostDifference;
}

/// What the measurement is of, if that is another model.
std::optional<std::string> other_model(const Deployment& deployment, const Measurement& one,
                                       const Catalogue& catalogue) {
  double parameters = one.parameters;
  for (const Llm& llm : parameters == 0 && !one.model.empty() ? catalogue.llms() : std::vector<Llm>{}) {
    if (bare_model_name(llm.id) == bare_model_name(one.model)) parameters = llm.parameters;
  }
  if (!differs(parameters, deployment.llm.parameters) && !differs(one.weight_bytes, Weights::of(deployment).total()))
    return std::nullopt;
  return fmt::format("{} ({} parameters{})", ticked(one.model), parameters_text(parameters),
                     one.weight_bytes > 0 ? ", " + gigabytes_text(one.weight_bytes) : "");
}

bool is_of_another_card(const Deployment& deployment, const Measurement& one, const Catalogue& catalogue) {
  try {
    return !one.gpu.empty() && catalogue.gpu(split(one.gpu, ',').front()).id != deployment.gpu.id;
  } catch (const TextError&) {
    return false;
  }
}

/// Keeps the factor of the measurement that is nearest in length; of repeats, the last.
class NearestFactor {
 public:
  void offer(double length, double wanted, double factor) {
    constexpr double kShort = 256;  // Shorter lengths are all alike.
    const double distance = std::abs(std::log((length + kShort) / (wanted + kShort)));
    if (factor_ && distance > distance_) return;
    distance_ = distance;
    factor_ = factor;
  }
  [[nodiscard]] std::optional<double> factor() const { return factor_; }

 private:
  double distance_ = 0;
  std::optional<double> factor_;
};

double batch_of(const Measurement& one, const Deployment& deployment) {
  return std::max(1.0, one.concurrency / deployment.replicas);
}

void warn_if_far_from_estimate(const Deployment& deployment, const std::vector<Measurement>& measurements,
                               Diagnostics& diagnostics) {
  constexpr double kFar = 2;
  const SpeedModel model(deployment);
  std::optional<double> nearest;
  for (const Measurement& one : measurements) {
    if (one.kind == Measurement::Kind::prompt) continue;
    const double batch = batch_of(one, deployment);
    const double ratio = (model.step(batch, one.depth + one.input + one.output / 2) +
                          (batch - 1) * model.prompt_in_batch(batch, one.input) / one.output) /
                         one.seconds;
    if (!nearest || std::abs(std::log(ratio)) < std::abs(std::log(*nearest))) nearest = ratio;
  }
  if (!nearest || std::max(*nearest, 1 / *nearest) < kFar) return;
  diagnostics.warn(measurements.front().where,
                   msg::benchmark_far_from_estimate(plain_number(*nearest, 2), deployment.hardware_text()));
}

std::optional<double> prompt_correction(const SpeedModel& model, const std::vector<Measurement>& measurements,
                                        double input) {
  constexpr double kNearlyAlone = 1.5;
  NearestFactor direct;
  NearestFactor as_the_rest;
  for (const Measurement& one : measurements) {
    if (one.kind == Measurement::Kind::prompt)
      direct.offer(2 * one.depth + one.input, input, one.seconds / model.lone_prompt(one.input, one.depth));
    if (one.kind != Measurement::Kind::serving) continue;
    const double batch = batch_of(one, model.deployment());
    if (batch < kNearlyAlone && one.first_token > 0)
      direct.offer(one.input, input, one.first_token / model.lone_first_token(one.input));
    const double estimate = model.step(batch, one.input + one.output / 2) +
                            (batch - 1) * model.prompt_in_batch(batch, one.input) / one.output;
    as_the_rest.offer(one.input, input, one.seconds / estimate);
  }
  return direct.factor() ? direct.factor() : as_the_rest.factor();
}

}  // namespace

std::vector<Measurement> measurements_of(Deployment& deployment, const BenchmarkFile& file, const Catalogue& catalogue,
                                         Diagnostics& diagnostics) {
  if (!file.engine.empty()) {
    const Engine* measured = &Engine::named(file.engine);
    if (deployment.chosen_engine != nullptr && deployment.chosen_engine != measured)
      diagnostics.error(file.where, msg::benchmark_of_another_engine(file.tool, measured->name));
    deployment.chosen_engine = measured;
  }
  if (file.gpus > 0 && file.gpus != deployment.gpus)
    diagnostics.warn(file.where, msg::benchmark_on_other_count(file.gpus, deployment.hardware_text()));
  std::vector<Measurement> kept;
  std::map<std::string, Position> others;
  for (const Measurement& one : file.measurements) {
    if (const auto other = other_model(deployment, one, catalogue)) {
      others.try_emplace(*other, one.where);
    } else {
      kept.push_back(one);
    }
  }
  const std::string wanted = fmt::format("{} at {} ({})", deployment.llm.id, deployment.quantization.name,
                                         gigabytes_text(Weights::of(deployment).total()));
  for (const auto& [other, where] : others) {
    if (kept.empty()) diagnostics.error(where, msg::benchmark_of_another_model(other, wanted));
    if (!kept.empty()) diagnostics.warn(where, msg::result_of_another_model(other, wanted));
  }
  if (!kept.empty() && is_of_another_card(deployment, kept.front(), catalogue))
    diagnostics.error(kept.front().where, msg::benchmark_of_another_gpu(ticked(kept.front().gpu), deployment.gpu.id));
  warn_if_far_from_estimate(deployment, kept, diagnostics);
  return kept;
}

Corrections corrections_from(const Deployment& deployment, const std::vector<Measurement>& measurements, double input,
                             double output) {
  Corrections corrections{prompt_correction(SpeedModel(deployment), measurements, input)};
  const SpeedModel model(deployment, corrections);
  std::map<double, NearestFactor> by_batch;
  NearestFactor room;
  for (const Measurement& one : measurements) {
    if (one.kind == Measurement::Kind::prompt) continue;
    const double batch = batch_of(one, deployment);
    const double length = one.depth + one.input + one.output / 2;
    const double on_prompts = (batch - 1) * model.prompt_in_batch(batch, one.input) / one.output;
    by_batch[std::round(batch)].offer(length, input + output / 2,
                                      std::max(one.seconds - on_prompts, one.seconds / 4) / model.step(batch, length));

    // Requests that waited half as long as they ran found the batch full.
    const double largest = model.largest_batch(one.depth + one.input, one.output);
    if (one.first_token - model.lone_first_token(one.input) >
        one.seconds * one.output / 2 + batch * model.lone_prompt(one.input))
      room.offer(length, input + output / 2, batch / largest);
  }
  for (const auto& [batch, nearest] : by_batch) corrections.step_time[batch] = nearest.factor().value();
  corrections.room = room.factor().value_or(1);
  return corrections;
}

}  // namespace tco
