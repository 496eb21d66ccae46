#include "importers/benchmarks/benchmark_file.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "messages/importers.hpp"
#include "sizing/gpu.hpp"

namespace tco {
namespace {

using Kind = Measurement::Kind;
using Spellings = std::initializer_list<std::string_view>;

/// The number at the start of `17.07 ± 0.01` or `39.59 GiB`. These tools group no thousands, so a comma is a decimal
/// mark.
std::optional<double> leading_number(std::string_view text) {
  const std::string start(text.substr(0, text.find_first_not_of("0123456789.,eE+-")));
  const auto number = to_number(replace_all(start, ",", "."));
  return number && *number >= 0 && *number <= limits::kMagnitude ? number : std::nullopt;
}

const Member* member_of(const Node& record, Spellings keys) {
  for (const std::string_view key : keys) {
    if (const Member* member = record.find(key)) return member;
  }
  return nullptr;
}

double figure_or_zero(const Node& record, Spellings keys) {
  const Member* member = member_of(record, keys);
  if (member == nullptr) return 0;
  if (const auto number = leading_number(member->value->text)) return *number;
  throw InputError(member->value->where, msg::benchmark_figure_invalid(ticked(member->key)));
}

double needed_figure(const Node& record, Spellings keys) {
  constexpr double kSmallest = 1e-6;
  if (const double number = figure_or_zero(record, keys); number > kSmallest) return number;
  const Member* member = member_of(record, keys);
  throw InputError(record.where,
                   msg::benchmark_figure_missing(ticked(member != nullptr ? member->key : *keys.begin())));
}

/// The number after `pp`, `tg` or `@d` in `pp2048 @ d4096`.
double length_in_test(const std::string& test, std::string_view mark) {
  const std::size_t at = test.find(mark);
  return at == std::string::npos
             ? 0
             : leading_number(test.substr(at + mark.size(), test.find('+', at) - at - mark.size())).value_or(0);
}

/// From llama.cpp's `Device 0: NVIDIA GeForce RTX 3090, compute capability 8.6`.
std::string card_in_log(const std::string& log) {
  constexpr std::string_view kMark = "Device 0: ";
  constexpr std::size_t kHead = 8192;
  const std::string head = log.substr(0, kHead);
  const std::size_t at = head.find(kMark);
  return at == std::string::npos ? ""
                                 : head.substr(at + kMark.size(), head.find_first_of(",\n", at) - at - kMark.size());
}

void add_llama_bench(const Node& record, BenchmarkFile& file, Diagnostics& diagnostics) {
  Measurement one{
      .where = record.where, .model = record["model_type"].text + record["model"].text, .gpu = record["gpu_info"].text};
  if (record.find("test") != nullptr) {
    const std::string test = replace_all(record["test"].text, " ", "");
    one.input = length_in_test(test, "pp");
    one.output = length_in_test(test, "tg");
    one.depth = length_in_test(test, "@d");
    one.parameters = figure_or_zero(record, {"params"}) * (record["params"].text.ends_with('M') ? 1e6 : 1e9);
    one.weight_bytes = figure_or_zero(record, {"size"}) * (record["size"].text.ends_with("MiB") ? kGiB / 1024 : kGiB);
  } else {
    one.input = figure_or_zero(record, {"n_prompt"});
    one.output = figure_or_zero(record, {"n_gen"});
    one.depth = figure_or_zero(record, {"n_depth"});
    one.parameters = figure_or_zero(record, {"model_n_params"});
    one.weight_bytes = figure_or_zero(record, {"model_size"});
  }
  if ((one.input > 0) == (one.output > 0)) return diagnostics.warn(record.where, msg::benchmark_test_is_mixed());
  one.kind = one.input > 0 ? Kind::prompt : Kind::generation;
  one.seconds = (one.input > 0 ? one.input : 1) / needed_figure(record, {"avg_ts", "t/s"});
  file.measurements.push_back(one);
}

void add_batched_bench(const Node& record, BenchmarkFile& file) {
  const double batch = needed_figure(record, {"pl", "b"});
  const double input = needed_figure(record, {"pp"});
  file.measurements.push_back({.kind = Kind::prompt,
                               .where = record.where,
                               .input = input,
                               .seconds = input / needed_figure(record, {"speed_pp", "s_pp t/s"})});
  file.measurements.push_back({.kind = Kind::generation,
                               .where = record.where,
                               .output = needed_figure(record, {"tg"}),
                               .depth = input,
                               .concurrency = batch,
                               .seconds = batch / needed_figure(record, {"speed_tg", "s_tg t/s"})});
}

void add_serving(const Node& record, BenchmarkFile& file, Diagnostics& diagnostics) {
  const double requests = needed_figure(record, {"completed", "successful requests"});
  if (figure_or_zero(record, {"failed", "failed requests"}) > 0)
    diagnostics.warn(record.where, msg::benchmark_has_failures());
  const double seconds = needed_figure(record, {"mean_tpot_ms", "mean tpot (ms)"}) / 1000;
  file.measurements.push_back(
      {.kind = Kind::serving,
       .where = record.where,
       .input = needed_figure(record, {"total_input_tokens", "total input tokens"}) / requests,
       .output = needed_figure(record, {"total_output_tokens", "total generated tokens"}) / requests,
       // Little's law: what was being served, whatever was queued.
       .concurrency =
           std::max(1.0, seconds * needed_figure(record, {"output_throughput", "output token throughput (tok/s)"})),
       .seconds = seconds,
       .first_token = figure_or_zero(record, {"mean_ttft_ms", "mean ttft (ms)"}) / 1000,
       .model = record["model_id"].text});
}

}  // namespace

BenchmarkFile read_benchmark(const Source& source, Diagnostics& diagnostics) {
  BenchmarkFile file;
  for (const NodePtr& record : benchmark_records(source)) {
    if (member_of(*record, {"avg_ts", "test"}) != nullptr) {
      file.tool = "llama-bench";
      add_llama_bench(*record, file, diagnostics);
    } else if (member_of(*record, {"speed_tg", "n_kv"}) != nullptr) {
      file.tool = "llama-batched-bench";
      add_batched_bench(*record, file);
    } else if (member_of(*record, {"completed", "successful requests"}) != nullptr) {
      file.tool = "vllm bench serve";
      add_serving(*record, file, diagnostics);
    } else if (record->find("total_num_tokens") != nullptr) {
      throw InputError(record->where, msg::benchmark_of_throughput());
    } else {
      diagnostics.warn(record->where, msg::benchmark_record_unknown());
    }
  }
  for (Measurement& one : file.measurements) {
    if (one.gpu.empty()) one.gpu = card_in_log(source->text);
  }
  if (!file.measurements.empty()) return file;
  throw InputError({source, 0}, msg::benchmark_has_no_results());
}

}  // namespace tco
