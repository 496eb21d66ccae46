#include <random>

#include "core/number.hpp"
#include "importers/models/gguf.hpp"
#include "importers/models/hugging_face.hpp"
#include "importers/models/model_name.hpp"
#include "sizing/cache.hpp"
#include "sizing/memory.hpp"
#include "support/gguf_writer.hpp"
#include "support/helpers.hpp"

namespace tco::testing {
namespace {

/// Twelve layers of 8 heads and 2 KV heads of 64, so a full layer keeps 512 bytes a token.
Llm model_with(const std::string& keys) {
  return read_hugging_face_config(decode_source("config.json", R"({"model_type": "made_up", "num_hidden_layers": 12,
    "hidden_size": 512, "num_attention_heads": 8, "num_key_value_heads": 2, "intermediate_size": 2048,
    "vocab_size": 1000, "max_position_embeddings": 65536, "tie_word_embeddings": false)" +
                                                                   keys + "}"));
}

double bytes_for(const Llm& llm, double tokens) { return cache_bytes({llm, Quantization::named("F16")}, tokens); }

TEST_CASE("a config's layers each have their own cache or state") {
  const auto bytes_with = [](const std::string& keys) { return bytes_for(model_with(keys), 10'000); };
  CHECK(model_with("").parameters == near(12 * (512 * (2 * 512 + 2 * 128) + 3 * 512 * 2048) + 2 * 512 * 1000));
  CHECK(bytes_with("") == near(12 * 512 * 10'000));
  const std::string windows = R"(, "sliding_window": 128, "sliding_window_pattern": 4)";
  CHECK(bytes_with(windows) == near(512 * (3 * 10'000 + 9 * 128)));
  CHECK(bytes_with(windows + R"(, "num_global_key_value_heads": 1, "global_head_dim": 32)") ==
        near(3 * 128 * 10'000 + 9 * 512 * 128));
  CHECK(bytes_with(windows + R"(, "num_kv_shared_layers": 4)") == near(512 * (2 * 10'000 + 6 * 128)));
  const std::string latent =
      R"(, "kv_lora_rank": 96, "qk_rope_head_dim": 32, "qk_nope_head_dim": 64, "v_head_dim": 64)";
  CHECK(bytes_with(latent) == near(12 * 2 * 128 * 10'000));
  CHECK(bytes_with(latent + R"(, "index_topk": 256, "index_head_dim": 16)") == near(12 * 2 * 144 * 10'000));
  // A state of 4 heads of 32 × 16, and the last 3 inputs of 2 × 32 + 128 channels, in 4 bytes each.
  CHECK(bytes_with(R"(, "full_attention_interval": 4, "linear_num_key_heads": 2, "linear_key_head_dim": 16,
    "linear_num_value_heads": 4, "linear_value_head_dim": 32, "linear_conv_kernel_dim": 4)") ==
        near(3 * 512 * 10'000 + 9 * 4 * (4 * 32 * 16 + 3 * 192)));
  CHECK(bytes_with(R"(, "hybrid_override_pattern": "M-M-M*M-M-M*", "mamba_num_heads": 4, "mamba_head_dim": 32,
    "ssm_state_size": 16, "n_groups": 2, "conv_kernel": 4)") == near(2 * 512 * 10'000 + 6 * 4 * (128 * 16 + 3 * 192)));
}

TEST_CASE("a key that bears on the cache and is not understood is refused by name") {
  for (const std::string key : {"cross_layer_kv_period", "attn_layer_indices", "lru_width", "local_window"})
    CHECK(error_from([&] { model_with(fmt::format(R"(, "{}": 3)", key)); }) == containing(key));
  CHECK(error_from([] { model_with(R"(, "sliding_window": 128)"); }) != "no error");
  CHECK(error_from([] { model_with(R"(, "attention_dropout": 0.1, "rope_theta": Infinity)"); }) == "no error");
}

TEST_CASE("published configs give the published parameters, and the caches worked out for them") {
  const Catalogue catalogue;
  for (const TableRow& row : outside_rows("capacity/2026/llms.csv")) {
    const std::string& id = row.at("model");
    INFO(id);
    const auto folder = outside_sample("capacity/2026/configs");
    const auto from_config = [&] { return llm_named(id + ".json", catalogue, disk(), folder); };
    if (id == "deepseek-v4.1-flash") {
      CHECK(error_from(from_config) == containing("kv_source_layer_ids"));
      continue;
    }
    const Llm llm = std::filesystem::exists(folder / (id + ".json")) ? from_config() : catalogue.llm(id);
    const auto published = to_number(row.at(row.at("gguf_params_b").empty() ? "params_b" : "gguf_params_b"));
    // The published 8 billion of Gemma 4 E4B include its encoders for images and sound.
    if (published) CHECK(llm.parameters == near(*published * 1e9, id == "gemma-4-e4b" ? 0.07 : 0.05));
    // The config of a Qwen that embeds is that of one that writes; only the catalogue tells them apart.
    if (id.starts_with("qwen3-embedding")) continue;
    CHECK(catalogue.llm(id).parameters == near(llm.parameters, 0.01));
    CHECK(bytes_for(catalogue.llm(id), 131'072) == near(bytes_for(llm, 131'072)));
    if (const auto cache = to_number(row.at("cache_mib_131072")); cache && !llm.is_encoder())
      CHECK(bytes_for(llm, 131'072) == near(*cache * 1024 * 1024, 0.01));
  }
}

Llm model_in_gguf(const std::string& bytes) { return read_gguf(MemoryFiles({{"m.gguf", bytes}}), "m.gguf"); }

TEST_CASE("a GGUF header gives the model, and the exact size of its weights") {
  const Llm llm = model_in_gguf(small_gguf().bytes());
  CHECK(llm.parameters == 2 * 256'000 + 2 * 256 * 4096);
  CHECK(llm.own_format.value().name == "Q4_K_M");
  CHECK(Weights::of({llm, *llm.own_format, Catalogue().gpu("3090")}).total() ==
        near((256'000 * (8.5 + 16) + 2 * 256 * 4096 * 4.5) / 8));
  CHECK(bytes_for(llm, 100) == near(100 * 2 * 2 * 2 * 64 * 2));
  GgufWriter unknown = small_gguf();
  unknown.key("llama.attention.cache_period", 2);
  CHECK(error_from([&] { model_in_gguf(unknown.bytes()); }) == containing("attention.cache_period"));
}

TEST_CASE("a GGUF header that is cut off is refused, and a damaged one is refused or gives finite sizes") {
  const std::string whole = small_gguf().bytes();
  std::mt19937_64 generator(3);
  for (std::size_t i = 0; i < whole.size(); ++i) {
    CHECK(error_from([&] { model_in_gguf(whole.substr(0, i)); }) == containing("m.gguf"));
    std::string damaged = whole;
    damaged[i] = static_cast<char>(generator());
    double bytes = 0;
    error_from([&] { bytes = bytes_for(model_in_gguf(damaged), 100); });
    CHECK(std::isfinite(bytes));
  }
}

}  // namespace

}  // namespace tco::testing
