// Fits the constants of the speed model to published measurements, and measures its error on each source with that
// source left out of the fit. `bench/accuracy` runs it.
#include <fmt/format.h>

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <future>
#include <iostream>
#include <map>

#include "core/number.hpp"
#include "core/ranges.hpp"
#include "speed_rows.hpp"

namespace tco {
namespace {

using Rows = std::vector<const SpeedRow*>;

/// The logarithms of each constant of a section over its start, and then of three factors for builds from 2024, which
/// were slower.
class Fit {
 public:
  /// Damped Gauss–Newton on errors of logarithms that count about linearly beyond 15 %.
  Fit(std::string_view section, const Rows& rows)
      : section_(section),
        start_(SpeedConstants::read("start")),
        logs_(Eigen::VectorXd::Zero(static_cast<Eigen::Index>(start_.entries(section).size() + 3))) {
    constexpr int kRounds = 14;
    constexpr double kNudge = 1e-3;
    constexpr double kPull = 0.005;
    std::map<std::string, double> counts;
    for (const SpeedRow* row : rows) ++counts[row->source + row->metric];
    const auto size = static_cast<Eigen::Index>(rows.size());
    for (int round = 0; round < kRounds; ++round) {
      const Eigen::VectorXd now = errors(rows);
      Eigen::VectorXd weights = (1 + (now.array() / 0.15).square()).rsqrt();
      for (Eigen::Index i = 0; i < size; ++i) {
        const SpeedRow& row = *rows[static_cast<std::size_t>(i)];
        weights[i] *= (row.metric == "ttft_ms" ? 0.15 : 1) / (counts[row.source + row.metric] + 30);
      }
      Eigen::MatrixXd slopes(size, logs_.size());
      for (Eigen::Index k = 0; k < logs_.size(); ++k) {
        logs_[k] += kNudge;
        slopes.col(k) = (errors(rows) - now) / kNudge;
        logs_[k] -= kNudge;
      }
      Eigen::MatrixXd normal = slopes.transpose() * weights.asDiagonal() * slopes;
      normal.diagonal().array() += kPull;
      logs_ -= 0.8 * normal.ldlt().solve(slopes.transpose() * weights.cwiseProduct(now) + kPull * logs_);
    }
  }

  [[nodiscard]] SpeedConstants constants(bool of_old_build = false) const {
    SpeedConstants constants = start_;
    Eigen::Index i = 0;
    for (const auto& entry : constants.entries(section_)) *entry.second *= std::exp(logs_[i++]);
    if (of_old_build && section_ == "llama_cpp") {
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

  /// The logarithms of estimated over measured.
  [[nodiscard]] Eigen::VectorXd errors(const Rows& rows) const {
    const std::array both = {constants(false), constants(true)};
    Eigen::VectorXd all(static_cast<Eigen::Index>(rows.size()));
    Eigen::Index i = 0;
    for (const SpeedRow* row : rows)
      all[i++] = std::log(row->estimate(both.at(row->is_old_build ? 1 : 0)) / row->value);
    return all;
  }

 private:
  std::string_view section_;
  SpeedConstants start_;
  Eigen::VectorXd logs_;
};

/// Of a row, with its source left out of the fit: alone, and after calibration on another row of its setup.
struct Miss {
  const SpeedRow* row;
  double alone;
  std::optional<double> calibrated;
};

std::vector<Miss> misses_of(std::string_view section, const Rows& rows, const std::string& source) {
  Rows held_out;
  Rows others;
  for (const SpeedRow* row : rows) (row->source == source ? held_out : others).push_back(row);
  const Eigen::VectorXd errors = Fit(section, others).errors(held_out);
  std::map<std::string, std::vector<Eigen::Index>> setups;
  for (Eigen::Index i = 0; i < errors.size(); ++i) setups[held_out[static_cast<std::size_t>(i)]->setup].push_back(i);
  std::vector<Miss> misses;
  for (const auto& [setup, alike] : setups) {
    const Eigen::Index measured = alike[alike.size() / 2];
    for (const Eigen::Index i : alike)
      misses.push_back({held_out[static_cast<std::size_t>(i)], errors[i],
                        i == measured ? std::nullopt : std::optional(errors[i] - errors[measured])});
  }
  return misses;
}

double quantile(std::vector<double> all, std::size_t percent) {
  std::sort(all.begin(), all.end());
  return all.empty() ? NAN : all[all.size() * percent / 100];
}

void print_errors(const std::vector<Miss>& misses) {
  std::map<std::pair<std::string, std::string>, std::array<std::vector<double>, 3>> errors;
  for (const auto& [row, alone, calibrated] : misses) {
    for (const std::string& quantity : row->quantities) {
      auto& lists = errors[{row->file, quantity}];
      lists[0].push_back(100 * std::abs(std::expm1(alone)));
      if (calibrated) lists[1].push_back(100 * std::abs(std::expm1(*calibrated)));
      lists[2].push_back(100 * std::expm1(alone));
    }
  }
  fmt::print(
      "| Table | Error in %: median / 90th | Measurements | Alone | Calibrated | Bias |\n| --- | --- | --- | --- | --- "
      "| --- |\n");
  for (const auto& [name, lists] : errors) {
    fmt::print("| {} | {} | {} | {:.0f} / {:.0f} | {:.0f} / {:.0f} | {:+.0f} |\n", name.first, name.second,
               lists[0].size(), quantile(lists[0], 50), quantile(lists[0], 90), quantile(lists[1], 50),
               quantile(lists[1], 90), quantile(lists[2], 50));
  }
}

/// Each range's factor, and how many measurements lie within the factor that the other sources give.
void print_ranges(const std::vector<Miss>& misses) {
  std::map<std::string, std::map<std::string, std::vector<double>>> by_range;
  for (const auto& [row, alone, calibrated] : misses) {
    if (row->range.empty()) continue;
    by_range[row->range][row->source].push_back(std::abs(alone));
    if (calibrated)
      by_range[row->range.substr(0, row->range.find(' ')) + " calibrated"][row->source].push_back(
          std::abs(*calibrated));
  }
  fmt::print(
      "\n| Range | Factor | Measurements | Sources | Held by the others' range |\n| --- | --- | --- | --- | --- |\n");
  for (const auto& [range, by_source] : by_range) {
    std::vector<double> all;
    double held = 0;
    for (const auto& [source, own] : by_source) {
      std::vector<double> others;
      for (const auto& other : by_source) append(other.first == source ? all : others, other.second);
      const double limit = quantile(others, 90);
      held += static_cast<double>(std::ranges::count_if(own, [&](double error) { return error <= limit; }));
    }
    fmt::print("| {} | {:.2f} | {} | {} | {:.0f} % |\n", range, std::exp(quantile(all, 90)), all.size(),
               by_source.size(), 100 * held / static_cast<double>(all.size()));
  }
}

void fit_and_print(const std::vector<SpeedRow>& all) {
  std::vector<Miss> misses;
  std::string constants;
  for (const std::string_view section : SpeedConstants::kSections) {
    Rows rows;
    std::vector<std::string> sources;
    for (const SpeedRow& row : all) {
      if (row.section != section) continue;
      rows.push_back(&row);
      add_once(sources, row.source);
    }
    auto tasks = map_each(sources, [&](const std::string& source) {
      return std::async(std::launch::async, misses_of, section, rows, source);
    });
    SpeedConstants fitted = Fit(section, rows).constants();
    for (auto& task : tasks) append(misses, task.get());
    constants += fmt::format("{}:\n", section);
    for (const auto& [key, constant] : fitted.entries(section))
      constants += fmt::format("  {}: {}\n", key, plain_number(*constant, 3));
  }
  print_errors(misses);
  print_ranges(misses);
  fmt::print("\nFitted to every source, for models/speed.yaml:\n{}", constants);
}

}  // namespace
}  // namespace tco

int main(int argc, char** argv) try {
  if (argc < 2) throw std::runtime_error("give the tables of measurements");
  std::vector<tco::SpeedRow> rows;
  for (int i = 1; i < argc; ++i) tco::append(rows, tco::read_speed_rows(argv[i]));
  tco::fit_and_print(rows);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
