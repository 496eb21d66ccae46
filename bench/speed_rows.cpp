#include "speed_rows.hpp"

#include <fmt/format.h>

#include <map>

#include "core/number.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "input/csv.hpp"
#include "sizing/catalogue.hpp"
#include "sizing/encoder_speed.hpp"
#include "sizing/fine_tuning.hpp"
#include "sizing/speed.hpp"
#include "system/disk.hpp"

namespace tco {
namespace {

/// The table's current row. What the fit cannot use throws TextError.
class Cells {
 public:
  explicit Cells(const CsvReader& table) : table_(table) {}

  [[nodiscard]] std::string text(std::string_view title) const {
    return std::string(table_.cell(table_.column({title})));
  }
  [[nodiscard]] double number(std::string_view title, double fallback = 0) const {
    return to_number(text(title)).value_or(fallback);
  }

  /// The number that follows `word` in a cell.
  [[nodiscard]] double after(std::string_view title, std::string_view word, double fallback) const {
    const std::string cell = text(title);
    const auto at = cell.find(word);
    return at == std::string::npos ? fallback : std::stod(cell.substr(at + word.size()));
  }

  [[nodiscard]] Llm llm() const { return Catalogue().llm(text("model")); }
  [[nodiscard]] Gpu gpu() const { return Catalogue().gpu(text("gpu") == "a100-80" ? "a100-80-sxm" : text("gpu")); }

 private:
  const CsvReader& table_;
};

void leave_out_if(bool condition, const char* reason) {
  if (condition) throw TextError(verbatim(reason));
}

void describe_training(SpeedRow& row, const Cells& cells) {
  const FineTuning tuning{cells.llm(),
                          static_cast<FineTuning::Method>(index_of(FineTuning::kMethods, cells.text("method"))),
                          cells.number("seq_len")};
  const Gpu gpu = cells.gpu();
  const TrainingRig rig{gpu, cells.number("gpu_count"), gpu.link};
  leave_out_if(cells.number("tokens_s") == 0, "no speed");
  leave_out_if(tuning.method == FineTuning::Method::full && tuning.bytes_per_gpu(rig.gpus) > gpu.usable,
               "an optimiser that is offloaded or cut down");
  row.section = "training";
  row.quantities = {"Fine-tuning"};
  row.range = "training alone";
  row.value = cells.number("tokens_s") * (cells.text("note").find("to be per GPU") != std::string::npos ? rig.gpus : 1);
  row.estimate = [tuning, rig, sequences = cells.number("micro_batch")](const SpeedConstants& constants) {
    return tuning.speed(rig, TrainingSpeed::Layout::shards, sequences, constants).tokens_per_second;
  };
}

void describe_encoder(SpeedRow& row, const Cells& cells) {
  const bool is_speech = row.metric == "audio_x_realtime";
  const Deployment deployment{cells.llm(), Quantization::named(cells.text("quant") == "F32" ? "F32" : "F16"),
                              cells.gpu()};
  row.section = "encoders";
  row.quantities = {is_speech ? "Speech" : "Embeddings"};
  row.range = is_speech ? "speech alone" : "embedding alone";
  row.estimate = [deployment, tokens = cells.number("input_tokens", 512),
                  batch = cells.number("concurrency", 1)](const SpeedConstants& constants) {
    return EncoderSpeed::of(deployment, tokens, batch, constants).batched;
  };
}

Deployment deployment_in(const Cells& cells) {
  const std::string engine = cells.text("engine") == "ik_llama.cpp" ? "llama.cpp" : cells.text("engine");
  Deployment deployment{cells.llm(), Quantization::named(cells.text("quant")), cells.gpu(), cells.number("gpu_count"),
                        cells.after("split", "dp", 1)};
  deployment.chosen_engine = &Engine::named(engine);
  deployment.chosen_split =
      cells.text("split") == "layer" || cells.after("split", "pp", 1) > 1 ? Split::layer : Split::tensor;
  if (const std::string cache = cells.text("kv_dtype") == "q8" ? "q8_0" : cells.text("kv_dtype");
      cache != "f16" && contains(kCacheNames, cache))
    deployment.chosen_cache = static_cast<CacheType>(index_of(kCacheNames, cache));
  if (cells.text("note").find("PCIe 3") != std::string::npos) deployment.chosen_link = GpuLink::parse("pcie3");
  deployment.prompt_piece = cells.after("note", "ubatch ", deployment.prompt_piece);
  if (const double experts = cells.number("cpu_moe_layers"); experts > 0) {
    leave_out_if(cells.number("ram_gb_s") == 0, "RAM of an unknown bandwidth");
    deployment.offload = {.bandwidth = cells.number("ram_gb_s") * kGB, .experts = experts};
  }
  return deployment;
}

std::vector<std::string> quantities_of(const Deployment& deployment, const std::string& metric, double concurrency) {
  const bool is_geforce = deployment.gpu.name.starts_with("GeForce");
  const bool is_prompt = metric == "pp_tok_s";
  const std::string& engine = deployment.engine().name;
  if (deployment.offload.is_used()) return {is_prompt ? "Offloaded, prompts" : "Offloaded, generation"};
  std::vector<std::string> names;
  if (!deployment.engine().is_server) {
    names = {engine + (is_prompt ? ", prompts" : ", generation")};
  } else if (engine == "sglang") {
    names = {"SGLang, output and time per token"};
  } else {
    names = {is_prompt                  ? "Server prompts"
             : metric == "output_tok_s" ? "Server output"
             : metric == "ttft_ms"      ? "Server time to first token"
                                        : "Server time per token"};
  }
  if (metric == "tg_tok_s" && concurrency == 1 && is_geforce) names.emplace_back("One request on a GeForce");
  if (metric == "output_tok_s" && is_geforce) names.emplace_back("Server output, saturated GeForce");
  if (!is_prompt && concurrency > 1 && deployment.gpu.id == "dgx-spark")
    names.emplace_back(deployment.engine().is_server ? "Batches on a DGX Spark, vLLM"
                                                     : "Batches on a DGX Spark, llama.cpp");
  return names;
}

void describe_serving(SpeedRow& row, const Cells& cells) {
  constexpr double kUnknownInput = 500;
  const Deployment deployment = deployment_in(cells);
  const bool is_server = deployment.engine().is_server;
  const double concurrency = cells.number("concurrency");
  const bool is_prompt = row.metric == "pp_tok_s" || row.metric == "ttft_ms";
  row.section = is_server ? "servers" : "llama_cpp";
  row.quantities = quantities_of(deployment, row.metric, concurrency);
  if ((row.metric != "ttft_ms" || concurrency == 1) && !SpeedModel(deployment).unmeasured(concurrency))
    row.range = fmt::format("{}_{} {}", row.section, is_prompt ? "prompt" : "generation",
                            is_server || deployment.gpu.maker() == "nvidia" ? "alone" : "other_makers");
  row.estimate = [deployment, concurrency, metric = row.metric, input = cells.number("input_tokens", kUnknownInput),
                  output = cells.number("output_tokens"),
                  depth = cells.number("depth")](const SpeedConstants& constants) {
    const SpeedModel model(deployment, {}, constants);
    if (metric == "pp_tok_s")
      return input /
             (concurrency > 1 ? model.prompt_in_batch(concurrency, input, depth) : model.lone_prompt(input, depth));
    if (metric == "tg_tok_s") return concurrency / model.step(concurrency, depth + output / 2);
    const Serving serving = model.serve(input, output, concurrency);
    if (metric == "output_tok_s") return serving.output_tokens_per_second;
    return 1000 * (metric == "ttft_ms" ? serving.first_token_seconds : serving.seconds_per_token);
  };
}

SpeedRow row_in(const Cells& cells, const std::string& path) {
  SpeedRow row{.file = path,
               .source = cells.text("source"),
               .metric = cells.text("metric"),
               .value = cells.number("value"),
               .is_old_build = cells.text("note").starts_with("2024")};
  for (const char* title :
       {"source", "engine", "gpu", "split", "gpu_count", "model", "quant", "method", "note", "metric"})
    row.setup += cells.text(title) + " ";
  leave_out_if(!cells.text("flag").empty() && cells.text("flag") != "input_unknown", "flagged");
  leave_out_if(!cells.text("speculative").empty(), "speculative decoding");
  leave_out_if(cells.number("gpu_count") > 8, "over 8 cards");
  leave_out_if(row.metric == "ttft_ms" && cells.text("engine") == "sglang",
               "a time to first token that includes a queue");
  leave_out_if(row.metric == "oom" || row.metric == "itl_ms", "another metric");
  if (row.metric.empty()) {
    describe_training(row, cells);
  } else if (row.metric == "embed_tok_s" || row.metric == "audio_x_realtime") {
    describe_encoder(row, cells);
  } else {
    describe_serving(row, cells);
  }
  return row;
}

}  // namespace

std::vector<SpeedRow> read_speed_rows(const std::string& path) {
  LineReader lines(disk(), path);
  CsvReader table(
      lines, [](const CsvReader& row) { return row.column({"gpu_count"}).has_value(); }, verbatim("with `gpu_count`"));
  std::vector<SpeedRow> rows;
  std::map<std::string, int> left_out;
  while (table.next()) {
    try {
      rows.push_back(row_in(Cells(table), path));
    } catch (const TextError& reason) {
      ++left_out[split(reason.message.english(), ';').front()];
    }
  }
  for (const auto& [reason, count] : left_out) fmt::print(stderr, "{}: {} left out: {}\n", path, count, reason);
  return rows;
}

}  // namespace tco
