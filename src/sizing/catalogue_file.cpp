#include "sizing/catalogue_file.hpp"

#include "core/calendar.hpp"
#include "core/quantity.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "input/yaml.hpp"
#include "messages/sizing.hpp"

namespace tco {
namespace {

/// One mapping of a catalogue. A key that is never asked for is an error.
class CatalogueEntry {
 public:
  CatalogueEntry(Member member, Diagnostics& diagnostics) : member_(std::move(member)), diagnostics_(diagnostics) {}

  /// `read` may throw TextError. A key with an `example` is required.
  template <class Read>
  void with(const std::string& key, std::string_view example, const Read& read) {
    known_.push_back(key);
    const Member* found = member_.value->find(key);
    if (found == nullptr) {
      if (!example.empty()) fail(msg::entry_lacks_key(key, example));
      return;
    }
    try {
      read(*found->value);
    } catch (const TextError& problem) {
      diagnostics_.error(found->where, msg::in_key(key, problem.message));
    }
  }

  std::string text(const std::string& key, std::string_view example = "") {
    std::string text;
    with(key, example, [&](const Node& node) {
      if (!node.is_scalar()) throw TextError(msg::entry_needs_text());
      text = node.text;
    });
    return text;
  }

  /// The index of the word; 0 if the key is absent.
  std::size_t word(const std::string& key, const std::vector<std::string>& words, bool is_required = false) {
    std::size_t index = 0;
    with(key, is_required ? words.front() : "", [&](const Node& node) {
      index = static_cast<std::size_t>(std::ranges::find(words, lower(node.text)) - words.begin());
      if (index == words.size())
        throw TextError(msg::entry_word_unknown(ticked(node.text), suggestion(node.text, words)));
    });
    return index % words.size();
  }

  bool flag(const std::string& key) { return word(key, {"false", "true", "no", "yes"}) % 2 == 1; }

  /// In base units, and in the dimension of `example`; 0 if the key is absent.
  Quantity quantity(const std::string& key, std::string_view example, bool is_required) {
    Quantity quantity;
    with(key, is_required ? example : "", [&](const Node& node) {
      const Unit like = parse_quantity(example).low.unit;
      const QuantityText read = parse_quantity(node.text, {.is_count = example.find('.') == std::string_view::npos});
      if (read.high || !read.low.unit.is_comparable_with(like) || read.low.value < 0 ||
          (is_required && read.low.value == 0))
        throw TextError(msg::entry_needs_figure(example));
      if (!read.doubts.empty()) throw TextError(msg::entry_figure_is_doubtful(ticked(node.text)));
      quantity = read.low;
    });
    return quantity;
  }

  double needed(const std::string& key, std::string_view example) { return quantity(key, example, true).value; }
  double optional(const std::string& key, std::string_view example) { return quantity(key, example, false).value; }

  std::vector<std::string> aliases() {
    std::vector<std::string> names;
    with("aliases", "", [&](const Node& node) {
      if (!node.is_list()) throw TextError(msg::entry_needs_list());
      for (const NodePtr& item : node.items) names.push_back(item->text);
    });
    return names;
  }

  /// Gives `read` each mapping of a list, as an entry. Returns whether the key is there.
  template <class Read>
  bool each(const std::string& key, const Read& read) {
    with(key, "", [&](const Node& node) {
      if (!node.is_list()) throw TextError(msg::entry_needs_list());
      for (const NodePtr& item : node.items) read(CatalogueEntry({key, item->where, item}, diagnostics_));
    });
    return member_.value->find(key) != nullptr;
  }

  void refuse_other_keys() {
    for (const Member& member : member_.value->members) {
      if (!contains(known_, member.key))
        diagnostics_.error(member.where, msg::unknown_key(ticked(member.key), suggestion(member.key, known_)));
    }
  }

  void fail(const Message& message) { diagnostics_.error(member_.where, msg::about(ticked(member_.key), message)); }

 private:
  Member member_;
  Diagnostics& diagnostics_;
  std::vector<std::string> known_;
};

Gpu read_gpu(const std::string& id, CatalogueEntry entry) {
  constexpr double kTera = 1e12;
  constexpr double kUnifiedShare = 0.75;  // What macOS lets the GPU have by default; assumed of the others.
  Gpu gpu{.id = id,
          .name = entry.text("name"),
          .aliases = entry.aliases(),
          .architecture = lower(entry.text("architecture"))};
  if (gpu.name.empty()) gpu.name = id;
  gpu.host = static_cast<Gpu::Host>(entry.word("host", {"desktop", "server", "unified"}));
  gpu.memory = memory_bytes(entry.quantity("memory", "24 GB", true));
  gpu.usable = memory_bytes(entry.quantity("usable", "24564 MiB", false));
  if (gpu.usable == 0) gpu.usable = gpu.memory * (gpu.host == Gpu::Host::unified ? kUnifiedShare : 1);
  gpu.bandwidth = entry.needed("bandwidth", "936 GB/s") * kGB / kSecondsPerHour;
  gpu.has_hbm = entry.flag("hbm");
  gpu.fp16 = entry.needed("fp16_tflops", "71.0") * kTera;
  gpu.fp16_acc16 = std::max(gpu.fp16, entry.optional("fp16_acc16_tflops", "142.7") * kTera);
  gpu.fp8 = entry.optional("fp8_tflops", "330.3") * kTera;
  gpu.fp4 = entry.optional("fp4_tflops", "1676.0") * kTera;
  gpu.watts = entry.needed("power", "350 W") * 1000;
  entry.with("link", gpu.host == Gpu::Host::unified ? "" : "pcie4-x16",
             [&](const Node& node) { gpu.link = GpuLink::parse(node.text); });
  entry.with("bridge", "", [&](const Node& node) { gpu.bridge = GpuLink::parse(node.text); });
  gpu.source = entry.text("source", "the maker's data sheet");
  gpu.note = entry.text("note");
  entry.refuse_other_keys();
  return gpu;
}

LayerGroup read_layer_group(CatalogueEntry entry) {
  using Kind = LayerGroup::Kind;
  LayerGroup group{static_cast<Kind>(entry.word("kind", {LayerGroup::kKinds.begin(), LayerGroup::kKinds.end()}, true))};
  group.layers = entry.needed("layers", "16");
  group.width = entry.quantity("width", "2048", !group.is_recurrent() && group.kind != Kind::shared).value;
  group.kv_heads = std::max(1.0, entry.quantity("kv_heads", "8", group.kind <= Kind::chunked).value);
  group.window = entry.optional("window", "1024");
  group.pooling = std::max(1.0, entry.optional("pooling", "4"));
  group.top_k = entry.optional("top_k", "2048");
  group.state = entry.quantity("state", "524288", group.is_recurrent()).value;
  group.convolution = entry.optional("convolution", "24576");
  entry.refuse_other_keys();
  return group;
}

/// `layer_kinds`, or else the short form for one kind of attention with or without a window.
void read_layer_groups(CatalogueEntry& entry, Llm& llm) {
  using Kind = LayerGroup::Kind;
  if (entry.each("layer_kinds", [&](const CatalogueEntry& one) { llm.add(read_layer_group(one)); }) || llm.is_encoder())
    return;
  const double kv_heads = entry.needed("kv_heads", "8");
  const double latent = entry.optional("latent_cache", "576");
  LayerGroup full =
      latent > 0 ? LayerGroup{Kind::mla, 0, latent} : LayerGroup{Kind::full, 0, 2 * kv_heads * llm.head_dim, kv_heads};
  LayerGroup sliding = full;
  sliding.kind = Kind::sliding;
  sliding.layers = entry.optional("sliding_layers", "40");
  sliding.window = entry.optional("sliding_window", "1024");
  if (sliding.layers == 0 && sliding.window > 0) entry.fail(msg::sliding_window_incomplete());
  full.layers = llm.layers - sliding.layers;
  llm.add(full);
  llm.add(sliding);
}

Llm read_llm(const std::string& id, CatalogueEntry entry, const Diagnostics& diagnostics) {
  const std::size_t errors = diagnostics.error_count();
  Llm llm{.id = id, .aliases = entry.aliases()};
  entry.with("parameters", "8B", [&](const Node& node) { llm.parameters = parse_parameters(node.text); });
  llm.layers = entry.needed("layers", "32");
  llm.hidden = entry.needed("hidden", "4096");
  llm.heads = entry.needed("heads", "32");
  llm.task = static_cast<Llm::Task>(entry.word("task", {Llm::kTasks.begin(), Llm::kTasks.end()}));
  llm.head_dim = entry.needed("head_dim", "128");
  llm.vocab = entry.needed("vocab", "128256");
  llm.context = entry.optional("context", "131072");
  llm.tied_embeddings = entry.flag("tied_embeddings");
  llm.experts = entry.optional("experts", "128");
  llm.experts_active = entry.optional("experts_active", "8");
  llm.shared_experts = entry.optional("shared_experts", "1");
  llm.expert_ffn = entry.optional("expert_ffn", "768");
  llm.dense_layers = entry.optional("dense_layers", "1");
  llm.expert_parameters = entry.optional("expert_parameters", "4718592");
  if (llm.expert_parameters == 0) llm.expert_parameters = 3 * llm.hidden * llm.expert_ffn;
  llm.expert_bits = entry.optional("expert_bits", "4.25");
  entry.with("lookup_parameters", "", [&](const Node& node) { llm.lookup_parameters = parse_parameters(node.text); });
  llm.decoder_layers = entry.quantity("decoder_layers", "4", llm.task == Llm::Task::speech).value;
  read_layer_groups(entry, llm);
  llm.source = entry.text("source", "its config.json");
  llm.note = entry.text("note");
  entry.refuse_other_keys();
  try {
    if (diagnostics.error_count() == errors) llm.check();
  } catch (const TextError& problem) {
    entry.fail(problem.message);
  }
  return llm;
}

}  // namespace

CatalogueFile read_catalogue(const Source& source) {
  Diagnostics diagnostics;
  const NodePtr root = parse_yaml(source, diagnostics);
  if (!root->is_map()) diagnostics.error(root->where, msg::catalogue_empty());
  CatalogueFile file;
  for (const Member& part : root->members) {
    if ((part.key != "gpus" && part.key != "llms") || !part.value->is_map()) {
      diagnostics.error(part.where, msg::catalogue_section_unknown());
      continue;
    }
    for (const Member& entry : part.value->members) {
      if (part.key == "gpus") file.gpus.push_back(read_gpu(entry.key, {entry, diagnostics}));
      if (part.key == "llms") file.llms.push_back(read_llm(entry.key, {entry, diagnostics}, diagnostics));
    }
  }
  diagnostics.throw_if_errors();
  return file;
}

}  // namespace tco
