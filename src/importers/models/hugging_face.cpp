#include "importers/models/hugging_face.hpp"

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "input/json.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

class ModelConfig {
 public:
  explicit ModelConfig(const Node& root)
      : root_(root), text_(root["text_config"].is_map() ? root["text_config"] : root) {}

  const Node& operator[](std::string_view key) const { return text_.find(key) != nullptr ? text_[key] : root_[key]; }
  [[nodiscard]] const Node& node() const { return text_; }
  [[nodiscard]] const std::string& type() const { return (*this)["model_type"].text; }

  /// The first of these keys that has a number; `fallback` if none has.
  [[nodiscard]] double number(std::initializer_list<std::string_view> keys, double fallback = 0) const {
    constexpr double kLargest = 1e8;
    for (const std::string_view key : keys) {
      const Node& value = text_[key];
      if (value.kind == Node::Kind::empty || value.kind == Node::Kind::null) continue;
      const double number = value.number().value_or(-1);
      if (number >= 0 && number <= kLargest && number == std::floor(number)) return number;
      throw InputError(value.where, msg::config_figure_invalid(key));
    }
    return fallback;
  }

  [[nodiscard]] double needed(std::string_view key, double fallback = 0) const {
    if (const double found = number({key}, fallback); found > 0) return found;
    throw InputError(text_.where, msg::config_lacks_key(key));
  }

 private:
  const Node& root_;
  const Node& text_;
};

/// Such layers keep a state in place of a cache, or the model is not a decoder alone.
void refuse_other_architectures(const ModelConfig& config) {
  const auto refuse = [](const Position& where, const std::string& sign) {
    throw InputError(where, msg::architecture_unknown(ticked(sign)));
  };
  for (const NodePtr& layer : config["layer_types"].items) {
    if (!layer->text.ends_with("_attention") || layer->text == "linear_attention") refuse(layer->where, layer->text);
  }
  for (const Member& member : config.node().members) {
    for (const char* sign : {"mamba", "ssm_", "linear_attn", "linear_conv", "hybrid_override", "attn_type_list",
                             "state_size", "conv_kernel", "block_configs", "encoder_layers"}) {
      if (member.key.find(sign) != std::string::npos) refuse(member.where, member.key);
    }
  }
}

void read_sliding_window(const ModelConfig& config, Llm& llm) {
  const auto& kinds = config["layer_types"].items;
  llm.sliding_window = config["use_sliding_window"].text == "false" ? 0 : config.number({"sliding_window"});
  const double usual_period = config.type().starts_with("gemma3") ? 6 : config.type() == "gemma2" ? 2 : 0;
  const double period = config.number({"sliding_window_pattern", "_sliding_window_pattern"}, usual_period);
  if (!kinds.empty()) {
    llm.sliding_layers = static_cast<double>(
        std::ranges::count_if(kinds, [](const NodePtr& kind) { return kind->text == "sliding_attention"; }));
  } else if (period > 0) {
    llm.sliding_layers = llm.layers - std::floor(llm.layers / period);
  } else {
    llm.sliding_layers = llm.layers - std::min(llm.layers, config.number({"max_window_layers"}));
  }
  if (llm.sliding_window == 0 || llm.sliding_layers == 0) llm.sliding_window = llm.sliding_layers = 0;
}

/// Sets the cache's shape, and returns the parameters of one layer's attention.
double read_attention(const ModelConfig& config, Llm& llm) {
  const double rank = config.number({"kv_lora_rank"});
  if (rank == 0) return 2 * llm.hidden * llm.head_dim * (llm.heads + llm.kv_heads);
  const double rope = config.needed("qk_rope_head_dim");
  const double plain = config.needed("qk_nope_head_dim");
  const double value = config.needed("v_head_dim");
  const double query_rank = config.number({"q_lora_rank"});
  llm.latent_cache = rank + rope;
  llm.head_dim = plain + rope;
  const double query =
      query_rank > 0 ? query_rank * (llm.hidden + llm.heads * llm.head_dim) : llm.hidden * llm.heads * llm.head_dim;
  return query + llm.hidden * llm.latent_cache + llm.heads * (rank * (plain + value) + value * llm.hidden);
}

/// Sets the experts, and returns the parameters of all feed-forward layers apart from the routed experts.
double read_feed_forward(const ModelConfig& config, Llm& llm) {
  const double width = config.needed("intermediate_size");
  llm.experts = config.number({"num_local_experts", "n_routed_experts", "num_experts"});
  if (llm.experts <= 1) {
    llm.experts = 0;
    const bool is_gated = config.type() != "gpt_neox" && config.type() != "phi" && config.type() != "starcoder2" &&
                          config.type() != "nemotron";
    return llm.layers * (is_gated ? 3 : 2) * llm.hidden * width;
  }
  llm.experts_active = config.needed("num_experts_per_tok");
  llm.expert_ffn = config.number({"moe_intermediate_size"}, width);
  llm.shared_experts =
      config.number({"n_shared_experts", "num_shared_experts"}, config.type().starts_with("llama4") ? 1 : 0);
  const double period = std::max(1.0, config.number({"interleave_moe_layer_step", "decoder_sparse_step"}));
  llm.dense_layers = llm.layers - std::floor(llm.layers / period) + config.number({"first_k_dense_replace"}) +
                     static_cast<double>(config["mlp_only_layers"].items.size());
  const double shared = config.number({"shared_expert_intermediate_size"}, llm.shared_experts * llm.expert_ffn);
  return llm.hidden * (llm.dense_layers * 3 * config.number({"intermediate_size_mlp"}, width) +
                       llm.expert_layers() * (3 * shared + llm.experts));
}

}  // namespace

Llm read_hugging_face_config(const Source& source) {
  const NodePtr root = parse_json(source);
  const ModelConfig config(*root);
  refuse_other_architectures(config);

  // Gemma 3's files leave out what equals the defaults of its class in Transformers.
  const double is_gemma3 = config.type().starts_with("gemma3") ? 1 : 0;
  Llm llm{.id = source->name, .source = source->name};
  llm.layers = config.needed("num_hidden_layers");
  llm.hidden = config.needed("hidden_size");
  llm.heads = config.needed("num_attention_heads", is_gemma3 * 8);
  llm.kv_heads = config.needed("num_key_value_heads", is_gemma3 > 0 ? 4 : llm.heads);
  llm.head_dim = config.needed("head_dim", is_gemma3 > 0 ? 256 : std::floor(llm.hidden / llm.heads));
  llm.vocab = config.needed("vocab_size", is_gemma3 * 262208);
  llm.context = config.number({"max_position_embeddings"}, is_gemma3 * 131072);
  const std::string& tied = config["tie_word_embeddings"].text;
  llm.tied_embeddings = tied == "true" || (tied != "false" && config.type().starts_with("gemma"));
  read_sliding_window(config, llm);
  const double attention = read_attention(config, llm);
  const double feed_forward = read_feed_forward(config, llm);
  llm.parameters = llm.layers * attention + feed_forward + llm.routed() + llm.head() + llm.embeddings();
  if (root->find("vision_config") != nullptr) llm.note = "its vision encoder is not counted";
  try {
    llm.check();
  } catch (const TextError& problem) {
    throw InputError(config.node().where, msg::config_contradicts_itself(problem.message));
  }
  return llm;
}

Llm llm_named(std::string_view name, const Catalogue& catalogue, const Files& files,
              const std::filesystem::path& folder) {
  if (!lower(name).ends_with(".json")) return catalogue.llm(name);
  files.require_regular(folder / name);
  return read_hugging_face_config(files.read(folder / name, limits::kModelFileBytes));
}

}  // namespace tco
