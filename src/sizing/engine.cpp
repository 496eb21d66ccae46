#include "sizing/engine.hpp"

#include <array>

#include "core/ranges.hpp"
#include "input/yaml.hpp"

namespace tco {
namespace {

Engine read_engine(const Member& member) {
  constexpr double kLeftByDriver = 0.98;
  const Node& row = *member.value;
  const auto words = [&](std::string_view key) {
    return map_each(row[key].items, [](const NodePtr& word) { return word->text; });
  };
  const auto choice = [&](std::string_view key, const std::array<std::string_view, 3>& choices) {
    return index_of(choices, row[key].text);
  };
  const bool is_server = row["server"].is_scalar();
  const double sequences = row["sequences"].number().value();
  const auto host_cache = row["host_cache"].number();
  return {.name = member.key,
          .is_server = is_server,
          .formats = words("formats"),
          .converts = words("converts"),
          .caches = words("caches"),
          .makers = words("makers"),
          .offloads = words("offloads"),
          .memory_share = row["memory"].number().value_or(1) * (is_server ? kLeftByDriver : 1),
          .sequences = sequences,
          .sequences_on_large_cards = row["on_large_cards"].number().value_or(sequences),
          .reserves = static_cast<Engine::Reserves>(choice("reserves", {"context", "length", "blocks"})),
          .tensor_split = static_cast<Engine::TensorSplit>(choice("tensor_split", {"", "any", "heads"})),
          .host_cache = host_cache ? std::optional(*host_cache * kGiB) : std::nullopt,
          .shares_prefix = row["shares_prefix"].is_scalar(),
          .measured = static_cast<Engine::Measured>(choice("measured", {"", "lone", "batches"}))};
}

}  // namespace

bool Engine::takes(const Quantization& format) const { return contains(formats, format.family); }

bool Engine::runs_on(const Gpu& gpu) const { return contains(makers, gpu.maker()); }

double Engine::most_sequences(const Gpu& gpu) const {
  return gpu.memory > 70 * kGiB && gpu.architecture != "ampere" ? sequences_on_large_cards : sequences;
}

const std::vector<Engine>& Engine::all() {
  static const auto engines = map_each(builtin_yaml("models/engines.yaml")->members, read_engine);
  return engines;
}

const std::vector<std::string_view>& Engine::names() {
  static const auto names = [] {
    auto known = map_each(all(), [](const Engine& engine) { return std::string_view(engine.name); });
    known.emplace_back("exllama");
    std::ranges::sort(known);
    return known;
  }();
  return names;
}

const Engine& Engine::named(std::string_view name, const Quantization& format) {
  if (name == "exllama") name = format.family == "exl2" || format.family == "integer" ? "exllamav2" : "exllamav3";
  return *std::ranges::find(all(), name, &Engine::name);
}

const Engine& Engine::usual(const Quantization& format, const Gpu& gpu) {
  static const Engine& llama_cpp = named("llama.cpp");
  if (gpu.host == Gpu::Host::unified && llama_cpp.takes(format)) return llama_cpp;
  const Engine* elsewhere = nullptr;
  for (const Engine& engine : all()) {
    if (!engine.takes(format)) continue;
    if (engine.runs_on(gpu)) return engine;
    if (elsewhere == nullptr) elsewhere = &engine;
  }
  // Where a server's format cannot run, llama.cpp has one of about the same size.
  return elsewhere != nullptr && !elsewhere->is_server ? *elsewhere : llama_cpp;
}

}  // namespace tco
