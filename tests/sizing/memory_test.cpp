#include "sizing/memory.hpp"

#include "importers/models/hugging_face.hpp"
#include "input/csv.hpp"
#include "sizing/catalogue.hpp"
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
  const auto path = outside_sample("capacity/memory.csv");
  if (!path) return;
  LineReader lines(disk(), *path);
  CsvReader rows(lines, [](const CsvReader& row) { return row.column({"kind"}).has_value(); }, {});
  std::size_t checked = 0;
  while (rows.next()) {
    const auto cell = [&](std::string_view title) { return std::string(rows.cell(rows.column({title}))); };
    if (cell("kind") != "kv_cache" && cell("kind") != "weights") continue;
    INFO(rows.where().line());
    const double bytes = std::stod(cell("value")) * (cell("unit") == "GiB" ? kGiB : kGiB / 1024);
    Deployment machine = deployed(cell("model"), cell("kind") == "weights" ? cell("quant") : "Q8_0", "3090");
    machine.chosen_engine = Engine::llama_cpp;
    if (cell("settings") == containing("NOT exploited")) machine.llm.sliding_layers = 0;
    const auto* const cache = std::find(kCacheNames.begin(), kCacheNames.end(), cell("kv_dtype"));
    if (cell("kind") == "weights") {
      CHECK(Weights::of(machine).total() == near(bytes, 0.05));
    } else if (cache != kCacheNames.end()) {
      machine.chosen_cache = static_cast<CacheType>(cache - kCacheNames.begin());
      CHECK(cache_bytes(machine, std::stod(cell("context_tokens"))) == near(bytes, 0.001));
    }
    ++checked;
  }
  CHECK(checked > 80);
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

TEST_CASE("a config.json gives the catalogue's parameters, or a refusal") {
  const auto folder = outside_sample("capacity/configs");
  if (!folder) return;
  const Catalogue catalogue;
  for (const std::string id :
       {"llama-3.1-70b", "mixtral-8x7b", "deepseek-v3", "gpt-oss-120b", "qwen3-30b-a3b", "phi-4"})
    CHECK(llm_named(id + ".json", catalogue, disk(), *folder).parameters == near(catalogue.llm(id).parameters, 0.01));
  CHECK(error_from([&] { static_cast<void>(llm_named("qwen3.5-27b-hybrid.json", catalogue, disk(), *folder)); }) ==
        containing("cannot"));
}

}  // namespace
}  // namespace tco::testing
