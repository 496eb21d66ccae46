// Fits the constants of the speed model to published measurements, and measures its error on each source with that
// source left out of the fit. `bench/accuracy` runs it.
#include <fmt/format.h>

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <iostream>
#include <map>
#include <set>

#include "core/number.hpp"
#include "core/text.hpp"
#include "input/csv.hpp"
#include "input/yaml.hpp"
#include "sizing/catalogue.hpp"
#include "sizing/speed.hpp"
#include "system/disk.hpp"

namespace tco {
namespace {

struct Row {
  std::string source;
  std::string metric;
  std::string setup;
  Deployment deployment;
  double input = 0;
  double output = 0;
  double concurrency = 1;
  double depth = 0;
  double value = 0;
  bool is_old_build = false;
  bool has_long_pieces = false;
};

double degree(std::string_view split, std::string_view kind) {
  const auto at = split.find(kind);
  return at == std::string_view::npos ? 1 : std::stod(std::string(split.substr(at + kind.size())));
}

std::vector<Row> read_rows(const std::string& path, bool of_llama_cpp) {
  constexpr double kUnknownInput = 500;
  const Catalogue catalogue;
  LineReader lines(disk(), path);
  CsvReader table(
      lines, [](const CsvReader& row) { return row.column({"metric"}).has_value(); }, verbatim("with `metric`"));
  const auto text = [&](std::string_view title) { return std::string(table.cell(table.column({title}))); };
  const auto number = [&](std::string_view title, double fallback = 0) {
    return to_number(text(title)).value_or(fallback);
  };
  std::vector<Row> rows;
  while (table.next()) {
    const auto* const engine = std::find(kEngineNames.begin(), kEngineNames.end(), text("engine"));
    if (engine == kEngineNames.end() || (engine == kEngineNames.begin()) != of_llama_cpp || number("gpu_count") > 8)
      continue;
    if ((!text("flag").empty() && text("flag") != "input_unknown") || text("metric") == "oom" ||
        text("metric") == "itl_ms")
      continue;
    Deployment deployment{catalogue.llm(text("model")), Quantization::named(text("quant")), catalogue.gpu(text("gpu")),
                          number("gpu_count"), degree(text("split"), "dp")};
    deployment.chosen_engine = static_cast<Engine>(engine - kEngineNames.begin());
    deployment.chosen_split =
        text("split") == "layer" || degree(text("split"), "pp") > 1 ? Split::layer : Split::tensor;
    if (text("kv_dtype") == "fp8") deployment.chosen_cache = CacheType::fp8;
    const std::string setup = join({text("source"), text("engine"), text("gpu"), text("split"), text("gpu_count"),
                                    text("model"), text("quant"), text("note"), text("metric")},
                                   " ");
    rows.push_back({text("source"), text("metric"), setup, deployment, number("input_tokens", kUnknownInput),
                    number("output_tokens"), number("concurrency"), number("depth"), number("value"),
                    text("note").starts_with("2024"), text("note").ends_with("ubatch 2048")});
  }
  return rows;
}

/// The logarithms of each constant over its start, and then of three factors for builds from 2024, which were slower.
class Fit {
 public:
  explicit Fit(bool of_llama_cpp) : of_llama_cpp_(of_llama_cpp), start_(SpeedConstants::builtin()) {
    const NodePtr file = builtin_yaml("models/speed.yaml");
    const auto entries = start_.entries(of_llama_cpp);
    for (const auto& [key, constant] : entries)
      *constant = (*file)[of_llama_cpp ? "llama_cpp" : "servers"][key]["start"].number().value();
    logs_ = Eigen::VectorXd::Zero(static_cast<Eigen::Index>(entries.size() + 3));
  }

  [[nodiscard]] SpeedConstants constants(bool of_old_build = false) const {
    SpeedConstants constants = start_;
    Eigen::Index i = 0;
    for (const auto& entry : constants.entries(of_llama_cpp_)) *entry.second *= std::exp(logs_[i++]);
    if (of_old_build && of_llama_cpp_) {
      constants.llama_cpp.layer_us *= 1.5 * std::exp(logs_[i]);
      constants.llama_cpp.attention *= 0.5 * std::exp(logs_[i + 1]);
      constants.llama_cpp.cache_bandwidth *= 0.7 * std::exp(logs_[i + 2]);
    } else if (of_old_build) {
      constants.servers.layer_us *= 2 * std::exp(logs_[i]);
      constants.servers.request_us *= 2 * std::exp(logs_[i + 1]);
      constants.servers.expert_layer_us *= 2 * std::exp(logs_[i + 2]);
    }
    return constants;
  }

  /// Estimated over measured.
  [[nodiscard]] std::vector<double> ratios(const std::vector<Row>& rows) const {
    const std::array both = {constants(false), constants(true)};
    std::vector<double> all;
    all.reserve(rows.size());
    for (const Row& row : rows) all.push_back(estimate(row, both.at(row.is_old_build ? 1 : 0)) / row.value);
    return all;
  }

  /// Damped Gauss–Newton on errors of logarithms that count about linearly beyond 15 %.
  void run(const std::vector<Row>& rows) {
    constexpr int kRounds = 25;
    constexpr double kNudge = 1e-3;
    std::map<std::string, double> counts;
    for (const Row& row : rows) ++counts[row.source + row.metric];
    const auto size = static_cast<Eigen::Index>(rows.size());
    const auto errors = [&] {
      const auto all = ratios(rows);
      return Eigen::VectorXd(Eigen::Map<const Eigen::ArrayXd>(all.data(), size).log());
    };
    for (int round = 0; round < kRounds; ++round) {
      const Eigen::VectorXd now = errors();
      Eigen::VectorXd weights = (1 + (now.array() / 0.15).square()).rsqrt();
      for (Eigen::Index i = 0; i < size; ++i) {
        const Row& row = rows[static_cast<std::size_t>(i)];
        weights[i] *= (row.metric == "ttft_ms" ? 0.15 : 1) / (counts[row.source + row.metric] + 30);
      }
      Eigen::MatrixXd slopes(size, logs_.size());
      for (Eigen::Index k = 0; k < logs_.size(); ++k) {
        logs_[k] += kNudge;
        slopes.col(k) = (errors() - now) / kNudge;
        logs_[k] -= kNudge;
      }
      constexpr double kPull = 0.005;
      Eigen::MatrixXd normal = slopes.transpose() * weights.asDiagonal() * slopes;
      normal.diagonal().array() += kPull;
      logs_ -= 0.6 * normal.ldlt().solve(slopes.transpose() * weights.cwiseProduct(now) + kPull * logs_);
    }
  }

 private:
  static double estimate(const Row& row, SpeedConstants constants) {
    if (row.has_long_pieces) constants.llama_cpp.prompt_piece = 2048;
    const SpeedModel model(row.deployment, {}, constants);
    if (row.metric == "pp_tok_s") return row.input / model.lone_prompt(row.input, row.depth);
    if (row.metric == "tg_tok_s") return row.concurrency / model.step(row.concurrency, row.depth + row.output / 2);
    const Serving serving = model.serve(row.input, row.output, row.concurrency);
    if (row.metric == "output_tok_s") return serving.output_tokens_per_second;
    return 1000 * (row.metric == "ttft_ms" ? serving.first_token_seconds : serving.seconds_per_token);
  }

  bool of_llama_cpp_;
  SpeedConstants start_;
  Eigen::VectorXd logs_;
};

std::string percentiles(std::vector<double> ratios) {
  if (ratios.empty()) return "-";
  for (double& ratio : ratios) ratio = 100 * std::abs(ratio - 1);
  std::sort(ratios.begin(), ratios.end());
  return fmt::format("{:.0f} / {:.0f}", ratios[ratios.size() / 2], ratios[ratios.size() * 9 / 10]);
}

std::vector<std::string> quantities_of(const Row& row) {
  const std::string& gpu = row.deployment.gpu.name;
  if (row.metric == "pp_tok_s") return {"llama.cpp prompt"};
  if (row.metric == "tg_tok_s" && row.concurrency == 1 && gpu.starts_with("GeForce"))
    return {"llama.cpp generation", "llama.cpp generation, one request on GeForce"};
  if (row.metric == "tg_tok_s") return {"llama.cpp generation"};
  if (row.metric == "output_tok_s" && gpu.starts_with("GeForce"))
    return {"Server output", "Server output, saturated GeForce"};
  if (row.metric == "output_tok_s") return {"Server output"};
  return {row.metric == "ttft_ms" ? "Server time to first token" : "Server time per token"};
}

void print_errors(const std::vector<Row>& rows, bool of_llama_cpp) {
  std::map<std::string, std::vector<Row>> by_source;
  for (const Row& row : rows) by_source[row.source].push_back(row);
  std::map<std::string, std::array<std::vector<double>, 2>> errors;
  for (const auto& [source, held_out] : by_source) {
    std::vector<Row> others = rows;
    std::erase_if(others, [&, &source = source](const Row& row) { return row.source == source; });
    Fit fit(of_llama_cpp);
    fit.run(others);
    const auto ratios = fit.ratios(held_out);
    std::map<std::string, std::vector<std::size_t>> setups;
    for (std::size_t i = 0; i < held_out.size(); ++i) setups[held_out[i].setup].push_back(i);
    for (std::size_t i = 0; i < held_out.size(); ++i) {
      const auto& alike = setups[held_out[i].setup];
      const std::size_t measured = alike[alike.size() / 2];
      for (const std::string& quantity : quantities_of(held_out[i])) {
        errors[quantity][0].push_back(ratios[i]);
        if (i != measured) errors[quantity][1].push_back(ratios[i] / ratios[measured]);
      }
    }
  }
  for (const auto& [quantity, both] : errors)
    fmt::print("| {} | {} | {} | {} |\n", quantity, both[0].size(), percentiles(both[0]), percentiles(both[1]));
}

}  // namespace
}  // namespace tco

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error("give the table of measurements");
  std::string constants;
  fmt::print("| Quantity | Measurements | Alone | With one measurement |\n| --- | --- | --- | --- |\n");
  for (const bool of_llama_cpp : {true, false}) {
    const auto rows = tco::read_rows(argv[1], of_llama_cpp);
    tco::print_errors(rows, of_llama_cpp);
    tco::Fit fit(of_llama_cpp);
    fit.run(rows);
    tco::SpeedConstants fitted = fit.constants();
    constants += of_llama_cpp ? "llama_cpp:\n" : "servers:\n";
    for (const auto& [key, constant] : fitted.entries(of_llama_cpp))
      constants += fmt::format("  {}: {}\n", key, tco::plain_number(*constant, 3));
  }
  fmt::print("\nFitted to every source, for models/speed.yaml:\n{}", constants);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
