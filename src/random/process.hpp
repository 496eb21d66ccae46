#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

#include "core/value_id.hpp"
#include "random/distribution.hpp"

namespace tco {

/// Names a stream of random numbers. Equal keys give equal numbers in the same trial and month.
struct StreamKey {
  std::uint64_t hash = 0;

  /// `purpose` keeps a value's draw, shocks and jumps apart.
  static StreamKey of(std::string_view name, std::string_view purpose);
};

/// Where a run's random numbers come from.
struct Seed {
  /// Stratified trials come in sets of so many, which are independent of each other.
  static constexpr std::size_t kStrata = 128;

  std::uint64_t number = 1;
  bool is_stratified = false;
};

/// A standard normal, as weights on the independent streams of a RandomModel.
struct Term {
  std::size_t stream = 0;
  double weight = 1;
};
using Score = std::vector<Term>;

/// Known values by time; the last holds on.
struct Schedule {
  std::vector<double> values{};
  std::size_t months_each = 1;

  [[nodiscard]] double at(std::size_t t) const;
};

/// A log-price that wanders, as a Brownian motion or, with a half-life, an Ornstein–Uhlenbeck process.
struct Diffusion {
  double volatility = 0;  ///< Of the log, in a year.
  std::optional<double> half_life_months{};

  /// What is left of the log's distance from zero after a month.
  [[nodiscard]] double monthly_persistence() const;

  /// Of the log, after so many months.
  [[nodiscard]] double variance(std::size_t months) const;
};

/// Poisson steps, each by a lognormal factor.
struct Jumps {
  double per_month = 0;
  double log_mean = 0;
  double log_sd = 0;

  [[nodiscard]] double expected_monthly_factor() const;
  bool operator==(const Jumps&) const = default;
};

struct Bounds {
  double low = -std::numeric_limits<double>::infinity();
  double high = std::numeric_limits<double>::infinity();
};

/// How one value is drawn and how it moves:
///
///     value(t) = bounded(draw × trend^t × exp(W(t) − Var W(t) / 2) × jumps so far) × scale × multipliers(t)
struct Process {
  Distribution distribution{};
  Score draw{};
  Schedule schedule{};  ///< If it has values, it stands in for the draw.
  Bounds draw_bounds{};
  Bounds bounds{};

  /// If set, the draw is a rate of change over so many months, and the value is its monthly factor.
  std::optional<double> compounding_months{};

  std::optional<ValueId> trend{};
  Diffusion diffusion{};
  Score shock{};
  std::vector<std::pair<Jumps, StreamKey>> jumps{};

  double scale = 1;
  std::vector<ValueId> multipliers{};

  bool is_held = false;  ///< At its base case, in every trial.
  bool varies_by_trial = false;
  bool varies_by_month = false;
};

struct RandomModel {
  std::vector<Process> processes;  ///< By ValueId.
  std::vector<ValueId> order;      ///< Each process comes after its trend and its multipliers.
  std::size_t past_months = 0;     ///< In these, which are over, nothing takes a shock or a jump.
  std::vector<StreamKey> draw_streams;
  std::vector<StreamKey> shock_streams;
  /// For each option's failures. Without one, they come at their expected rate.
  std::vector<std::optional<StreamKey>> event_streams;
};

}  // namespace tco
