#include "sizing/fine_tuning.hpp"
#include "sizing/catalogue.hpp"
#include "support/helpers.hpp"

namespace tco::testing {
namespace {

using Tuned = FineTuning::Method;

TrainingRig rig_of(const char* gpu, double gpus, const char* link) {
  return {Catalogue().gpu(gpu), gpus, GpuLink::parse(link)};
}

TEST_CASE("mixed-precision Adam takes 16 bytes a parameter, shared out over the cards") {
  const FineTuning tuning{Catalogue().llm("llama-3.1-8b"), Tuned::full, 2048};
  CHECK(tuning.bytes_per_gpu(1) - tuning.bytes_per_gpu(2) == near(16 * 8.03e9 / 2, 0.001));
}

TEST_CASE("a published LoRA run is estimated within a fifth") {
  // foundation-model-stack/fms-acceleration: 3,324 to 3,807 tokens/s for Mistral 7B on one A100.
  CHECK(FineTuning{Catalogue().llm("mistral-7b"), Tuned::lora, 4096}
            .speed(rig_of("a100-80-sxm", 1, "pcie4"))
            .tokens_per_second == near(3500, 0.2));
}

TEST_CASE("a slow link hardly slows copies of a model, and much slows its shards") {
  const auto kept = [](const char* model, Tuned method) {
    const FineTuning tuning{Catalogue().llm(model), method, 2048};
    return tuning.speed(rig_of("3090", 4, "pcie3-x4")).tokens_per_second /
           tuning.speed(rig_of("3090", 4, "pcie4-x16")).tokens_per_second;
  };
  CHECK(kept("llama-3.1-8b", Tuned::qlora) > 0.95);
  CHECK(kept("llama-3.2-3b", Tuned::full) < 0.7);
}

TEST_CASE("a job's tokens become each option's own hours") {
  const Result result = result_of(R"(
horizon: 1 year
workload: {jobs: {tune: {tokens: 200M tokens/month, model: llama-3.1-8b, method: lora, context: 2048 tokens}}}
options:
  slow: {kind: cloud, gpu: rtx3090, rate: 1 EUR/h}
  fast: {kind: cloud, gpu: h100-sxm, rate: 1 EUR/h}
)");
  const FineTuning tuning{Catalogue().llm("llama-3.1-8b"), Tuned::lora, 2048};
  const double hours = 200e6 / tuning.speed(rig_of("3090", 1, "pcie4")).tokens_per_second / 3600;
  CHECK(line_of(result, "slow", "rental") == near(12 * hours, 0.05));
  CHECK(line_of(result, "fast", "rental") < 12 * hours / 4);
}

}  // namespace

}  // namespace tco::testing
