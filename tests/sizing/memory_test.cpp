#include "sizing/memory.hpp"

#include "core/number.hpp"
#include "core/ranges.hpp"
#include "sizing/cache.hpp"
#include "sizing/catalogue.hpp"
#include "sizing/cures.hpp"
#include "sizing/fine_tuning.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

namespace tco::testing {
namespace {

Deployment deployed(const std::string& model, const std::string& format, const std::string& gpu, double gpus = 1) {
  const Catalogue catalogue;
  return {.llm = catalogue.llm(model),
          .quantization = Quantization::named(format),
          .gpu = catalogue.gpu(gpu),
          .gpus = gpus,
          .context = 8192};
}

TEST_CASE("the rule of thumb is parameters × bytes × margin") {
  CHECK(rule_of_thumb(7e9, Quantization::named("fp16"), 1.2) == near(16.8e9));
  CHECK(rule_of_thumb(7e9, Quantization::named("int4"), 1.2) == near(4.2e9));
}

TEST_CASE("the KV cache follows each kind of attention") {
  // 32 layers × 2 × 8 heads × 128 × 2 bytes.
  CHECK(cache_bytes(deployed("llama-3.1-8b", "Q4_K_M", "3090"), 8192) == near(8192 * 131072.0));
  // 61 layers × 576 latent numbers × 2 bytes.
  CHECK(cache_bytes(deployed("deepseek-v3", "Q4_K_M", "3090"), 1000) == near(1000 * 70272.0));
  // 12 full layers and 12 that keep 128 tokens, of 2 × 8 × 64 × 2 bytes.
  CHECK(cache_bytes(deployed("gpt-oss-20b", "Q8_0", "3090"), 4096) == near(12 * (4096 + 128) * 2048.0));
}

TEST_CASE("logged caches match within 0.1 %, and logged weights within 5 %") {
  std::size_t checked = 0;
  const auto rows = outside_rows("capacity/memory.csv");
  for (const TableRow& row : rows) {
    const auto cell = [&](const char* title) { return row.at(title); };
    if (cell("kind") != "kv_cache" && cell("kind") != "weights") continue;
    INFO(cell("model") << " " << cell("value"));
    const double bytes = std::stod(cell("value")) * (cell("unit") == "GiB" ? kGiB : kGiB / 1024);
    Deployment machine = deployed(cell("model"), cell("kind") == "weights" ? cell("quant") : "Q8_0", "3090");
    machine.chosen_engine = &Engine::named("llama.cpp");
    for (LayerGroup& group : machine.llm.groups)
      group.window *= cell("settings") == containing("NOT exploited") ? 0 : 1;
    const auto* const cache = std::find(kCacheNames.begin(), kCacheNames.end(), cell("kv_dtype"));
    if (cell("kind") == "weights") {
      CHECK(Weights::of(machine).total() == near(bytes, 0.05));
    } else if (cache != kCacheNames.end()) {
      machine.chosen_cache = static_cast<CacheType>(cache - kCacheNames.begin());
      CHECK(cache_bytes(machine, std::stod(cell("context_tokens"))) == near(bytes, 0.001));
    }
    ++checked;
  }
  CHECK((rows.empty() || checked > 80));
}

/// What llama.cpp or vLLM would log, in the row's unit.
double as_logged(const TableRow& row) {
  constexpr double kMiB = kGiB / 1024;
  const std::string& kind = row.at("kind");
  const std::string& settings = row.at("settings");
  const double tokens = to_number(row.at("context_tokens")).value_or(0);
  Deployment machine = deployed(row.at("model"), "F16", "h200", std::stod(row.at("gpu_count")));
  machine.chosen_engine = &Engine::named(row.at("engine"));
  const std::string cache = row.at("kv_dtype").starts_with("fp8") ? "fp8" : row.at("kv_dtype");
  if (contains(kCacheNames, cache)) machine.chosen_cache = static_cast<CacheType>(index_of(kCacheNames, cache));
  machine.speculation.tokens = settings == containing("3 speculative") ? 3 : 0;
  if (kind == "block_size") return block_tokens(machine);
  if (kind == "max_concurrency") return std::stod(settings.substr(5)) * kGiB / held_bytes(machine, tokens);
  if (kind == "pool_tokens") return std::stod(settings) * kGiB * machine.gpus / cache_bytes(machine, 1);
  if (kind == "state") return std::stod(row.at("slots")) * cache_bytes(machine, 0) / kMiB;
  const auto wanted = kind == "kv_full" ? LayerGroup::Kind::full : LayerGroup::Kind::sliding;
  std::erase_if(machine.llm.groups, [&](const LayerGroup& group) { return group.kind != wanted; });
  if (kind == "kv_full") return cache_bytes(machine, tokens) / kMiB;
  // Each slot has its own window.
  const double slots = std::stod(row.at("slots"));
  machine.prompt_piece = 1024;
  return slots * held_bytes(machine, 100'000) / kMiB;
}

TEST_CASE("the logged caches, states and blocks of recent models match within 1 %") {
  for (const TableRow& row : outside_rows("capacity/2026/memory.csv")) {
    INFO(row.at("kind") << " " << row.at("model"));
    if (row.at("matches") == "yes") CHECK(as_logged(row) == near(std::stod(row.at("value")), 0.01));
  }
}

TEST_CASE("each engine takes only its own caches, formats and splits") {
  const auto objection = [](Deployment machine, const char* engine) {
    machine.chosen_engine = &Engine::named(engine, machine.quantization);
    return machine.contradiction().value_or(verbatim("none")).english();
  };
  Deployment phi = deployed("phi-4", "F16", "3090", 4);
  CHECK(phi.split() == Split::layer);
  phi.chosen_split = Split::tensor;
  CHECK(objection(phi, "vllm") == containing("10 KV heads"));
  CHECK(objection(phi, "exllama") == "none");
  Deployment llama = deployed("llama-3.1-8b", "Q4_K_M", "3090");
  CHECK(objection(llama, "mlx") != "none");
  CHECK(objection(llama, "trtllm") == containing("Q4_K_M"));
  CHECK(objection(llama, "ollama") == "none");
  llama.chosen_cache = CacheType::fp8;
  CHECK(objection(llama, "llama.cpp") == containing("no fp8 cache"));
}

TEST_CASE("given only the RAM, the least offload that fits is chosen, and no byte is lost") {
  for (const char* gpu : {"rtx3060-12", "rtx4080", "3090", "5090"}) {
    Deployment machine = deployed("gpt-oss-120b", "MXFP4", gpu);
    machine.chosen_engine = &Engine::named("llama.cpp");
    CHECK(why_it_does_not_fit(machine, 1).value() == containing("offloaded to"));
    const double whole = Memory::of(machine, 1).total();
    machine.offload.ram = 128 * kGiB;
    machine = with_least_offload(machine, 1);
    CHECK(Memory::of(machine, 1).fits());
    CHECK(Memory::of(machine, 1).total() + Memory::of(machine, 1).in_ram == near(whole));
    machine.offload.experts = machine.offload.experts.value() - 1;
    CHECK_FALSE(Memory::of(machine, 1).fits());
  }
}

TEST_CASE("a model that does not fit gets the nearest cures") {
  CHECK(why_it_does_not_fit(deployed("llama-3.1-70b", "Q4_K_M", "3090"), 1).value() == containing("on 2 cards"));
  CHECK(why_it_does_not_fit(deployed("qwen3-32b", "Q8_0", "3090"), 1).value() == containing("at Q5_K_M"));
  Deployment shared = deployed("llama-3.1-70b", "Q4_K_M", "3090", 2);
  CHECK_FALSE(why_it_does_not_fit(shared, 1));
  shared.other_models = 8 * kGB;
  CHECK(why_it_does_not_fit(shared, 1));
}

TEST_CASE("fine-tuning needs less by LoRA, and least by QLoRA") {
  const Catalogue catalogue;
  const auto fits = [&](FineTuning::Method method, const char* gpu) {
    return !FineTuning{catalogue.llm("llama-3.1-8b"), method, 2048}.why_it_does_not_fit("tuning", catalogue.gpu(gpu),
                                                                                        1);
  };
  CHECK_FALSE(fits(FineTuning::Method::full, "4090"));
  CHECK(fits(FineTuning::Method::lora, "4090"));
  CHECK_FALSE(fits(FineTuning::Method::lora, "rtx3060-12"));
  CHECK(fits(FineTuning::Method::qlora, "rtx3060-12"));
}

TEST_CASE("cards and models are found as people name them") {
  const Catalogue catalogue;
  for (const char* name : {"rtx3090", "RTX 3090", "3090", "NVIDIA GeForce RTX 3090"})
    CHECK(catalogue.gpu(name).id == "rtx3090");
  CHECK(catalogue.llm("meta-llama/Meta-Llama-3.1-8B-Instruct").id == "llama-3.1-8b");
  CHECK(catalogue.llm("Llama-3.3-70B-Instruct").layers == 80);
  CHECK(error_from([&] { static_cast<void>(catalogue.gpu("a100")); }) == containing("name one"));
  CHECK(error_from([&] { static_cast<void>(catalogue.llm("lama-3.1-8b")); }) == containing("`llama-3.1-8b`"));
  for (const Gpu& gpu : catalogue.gpus()) CHECK_FALSE(gpu.source.empty());
}

TEST_CASE("a user's catalogue adds cards, and names its mistakes") {
  TemporaryFolder folder;
  Catalogue catalogue;
  const std::string card =
      "gpus:\n  mine: {memory: 32 GB, bandwidth: 900 GB/s, fp16_tflops: 100, power: 300 W, link: pcie4-x16, source: me";
  catalogue.add(disk().read(folder.write("good.yaml", card + "}\n"), 1000));
  CHECK(catalogue.gpu("mine").bandwidth == near(900e9));
  CHECK(error_from([&] { catalogue.add(disk().read(folder.write("bad.yaml", card + ", hbn: true}\n"), 1000)); }) ==
        containing("did you mean `hbm`?"));
}

}  // namespace
}  // namespace tco::testing
