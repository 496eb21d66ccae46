#include "importers/models/hugging_face.hpp"

#include <cmath>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "importers/models/config_layers.hpp"
#include "input/json.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

/// The layers that have routed experts.
double count_expert_layers(const ModelKeys& config, const std::vector<Mixer>& mixers) {
  const std::size_t layers = mixers.size();
  const double period = std::max(1.0, config.number({"interleave_moe_layer_step", "decoder_sparse_step"}));
  const double dense = config.number({"first_k_dense_replace", "num_dense_layers"}) +
                       static_cast<double>(config["mlp_only_layers"].items.size());
  if (contains(mixers, Mixer::experts_alone))
    return static_cast<double>(std::ranges::count(mixers, Mixer::experts_alone));
  if (const auto types = config.by_layer("mlp_layer_types", layers); !types.empty())
    return static_cast<double>(std::ranges::count_if(types, [](const NodePtr& type) { return type->text != "dense"; }));
  if (config["moe_layer_freq"].is_list())
    return static_cast<double>(std::ranges::count(config.numbers_by_layer("moe_layer_freq", layers), 1));
  return std::floor(static_cast<double>(layers) / period / config.needed("moe_layer_freq", 1)) - dense;
}

/// Sets the experts, and returns the parameters of all feed-forward layers apart from the routed experts.
double read_feed_forward(const ModelKeys& config, const std::vector<Mixer>& mixers, Llm& llm) {
  const std::string& type = config["model_type"].text;
  const bool is_gated = !contains(split("gpt_neox phi starcoder2 nemotron nemotron_h arcee apertus", ' '), type);
  const double matrices = is_gated ? 3 : 2;
  const double width =
      config.needed("intermediate_size", config.number({"moe_intermediate_size", "shared_intermediate_size"}));
  llm.experts = config.number({"num_local_experts", "n_routed_experts", "num_experts", "moe_num_experts"});
  if (llm.experts <= 1) llm.experts = 0;
  const double expert_layers = llm.experts > 0 ? count_expert_layers(config, mixers) : 0;
  double dense = type == "nemotron_h" ? static_cast<double>(std::ranges::count(mixers, Mixer::feed_forward_alone))
                                      : llm.layers - expert_layers;
  if (config.flag("use_double_wide_mlp")) dense += config.number({"num_kv_shared_layers"});
  const double in_dense =
      dense * matrices * llm.hidden * config.number({"intermediate_size_mlp", "dense_intermediate_size"}, width);
  if (llm.experts == 0) return in_dense;

  llm.dense_layers = llm.layers - expert_layers;
  llm.experts_active = config.needed(
      "num_experts_per_tok", config.number({"top_k_experts", "num_experts_per_token", "experts_per_token", "moe_k"}));
  llm.expert_ffn = config.number({"moe_intermediate_size", "expert_intermediate_size"}, width);
  const double latent = config.number({"moe_latent_size", "routed_expert_hidden_size"});
  llm.expert_parameters = matrices * (latent > 0 ? latent : llm.hidden) * llm.expert_ffn;
  llm.shared_experts = config.number({"n_shared_experts", "num_shared_experts", "moe_num_shared_experts"},
                                     type.starts_with("llama4") ? 1 : 0);
  // Gemma 4 runs a dense layer beside its experts.
  const double shared = config.number({"shared_expert_intermediate_size", "moe_shared_expert_intermediate_size",
                                       "shared_intermediate_size", "share_expert_dim"},
                                      config.flag("enable_moe_block") ? width : llm.shared_experts * llm.expert_ffn);
  return in_dense + expert_layers * llm.hidden * (matrices * shared + llm.experts + 2 * latent);
}

/// Gemma's embeddings for each layer, and Qwen's table of n-grams.
double read_lookup_tables(const ModelKeys& config, const Llm& llm) {
  const double for_layers =
      config.number({"vocab_size_per_layer_input"}) * config.number({"hidden_size_per_layer_input"}) * llm.layers;
  return for_layers + config.number({"ngram_vocab_size_base"}) * config.number({"ple_embed_dim"});
}

void read_decoder(const ModelKeys& config, const Node& root, Llm& llm) {
  const std::string& type = config["model_type"].text;
  // Gemma 3's files leave out what equals the defaults of its class in Transformers.
  const double is_gemma3 = type.starts_with("gemma3") ? 1 : 0;
  const std::vector<Mixer> mixers = read_mixers(config);
  llm.layers = static_cast<double>(mixers.size());
  llm.hidden = config.needed("hidden_size");
  llm.heads = config.needed("num_attention_heads", is_gemma3 * 8);
  llm.head_dim = config.number({"head_dim"}, is_gemma3 * 256);
  if (llm.head_dim == 0) llm.head_dim = std::floor(llm.hidden / llm.heads);
  llm.vocab = config.needed("vocab_size", is_gemma3 * 262208);
  llm.context = config.number({"max_position_embeddings"}, is_gemma3 * 131072);
  const std::string& tied =
      config["tie_word_embeddings"].is_scalar() ? config["tie_word_embeddings"].text : root["tie_word_embeddings"].text;
  llm.tied_embeddings =
      tied == "true" || (tied != "false" && (type.starts_with("gemma") || type.starts_with("cohere")));
  llm.lookup_parameters = read_lookup_tables(config, llm);
  if (root["quantization_config"]["quant_method"].text == "mxfp4") llm.expert_bits = Quantization::named("MXFP4").bits;
  const double in_mixers = read_layer_groups(config, mixers, llm);
  const double in_feed_forward = read_feed_forward(config, mixers, llm);
  config.refuse_unread(mixers.size());
  // Gemma projects each layer's own embedding three times.
  const double in_projections = 3 * llm.layers * llm.hidden * config.number({"hidden_size_per_layer_input"});
  llm.parameters = in_mixers + in_feed_forward + in_projections + llm.routed() + llm.head() + llm.embeddings();
  if (root.find("vision_config") != nullptr) llm.note = "its vision encoder is not counted";
}

void read_encoder(const ModelKeys& config, Llm& llm) {
  llm.task = Llm::Task::embedding;
  llm.layers = static_cast<double>(config.layer_count("num_hidden_layers"));
  llm.hidden = config.needed("hidden_size");
  llm.heads = config.needed("num_attention_heads");
  llm.head_dim = std::floor(llm.hidden / llm.heads);
  llm.vocab = config.needed("vocab_size");
  llm.context = config.number({"max_position_embeddings"});
  const double matrices = config["model_type"].text == "modernbert" ? 3 : 2;
  llm.parameters = llm.hidden * (llm.layers * (4 * llm.hidden + matrices * config.needed("intermediate_size")) +
                                 llm.vocab + llm.context);
}

void read_whisper(const ModelKeys& config, Llm& llm) {
  llm.task = Llm::Task::speech;
  llm.layers = static_cast<double>(config.layer_count("encoder_layers"));
  llm.decoder_layers = static_cast<double>(config.layer_count("decoder_layers"));
  llm.hidden = config.needed("d_model");
  llm.heads = config.needed("encoder_attention_heads");
  llm.head_dim = std::floor(llm.hidden / llm.heads);
  llm.vocab = config.needed("vocab_size");
  llm.tied_embeddings = true;
  llm.parameters =
      llm.hidden * (llm.layers * (4 * llm.hidden + 2 * config.needed("encoder_ffn_dim")) +
                    llm.decoder_layers * (8 * llm.hidden + 2 * config.needed("decoder_ffn_dim")) + llm.vocab);
}

}  // namespace

Llm read_hugging_face_config(const Source& source) {
  // Python writes a bare `Infinity`, which JSON lacks. The number has its length, so that positions hold.
  const NodePtr root = parse_json(
      std::make_shared<SourceText>(SourceText{source->name, replace_all(source->text, "Infinity", "1.00e308")}));
  const Node& text = (*root)["text_config"].is_map() ? (*root)["text_config"] : *root;
  const ModelKeys config(text);
  const std::string& type = config["model_type"].text;
  Llm llm{.id = source->name, .source = source->name};
  if (type == "whisper") {
    read_whisper(config, llm);
  } else if (type.find("bert") != std::string::npos) {
    read_encoder(config, llm);
  } else {
    read_decoder(config, *root, llm);
  }
  try {
    llm.check();
  } catch (const TextError& problem) {
    throw InputError(text.where, msg::config_contradicts_itself(problem.message));
  }
  return llm;
}

}  // namespace tco
