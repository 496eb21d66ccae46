#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "scenario/model/scenario.hpp"

namespace tco {

/// On what terms the options were compared.
struct Terms {
  std::string name{};
  std::optional<std::string> description{};
  Date as_of{};
  std::string currency{};
  std::size_t months = 0;
  std::optional<Quantity> discount_rate{};  ///< Its median; absent if nothing is discounted.
  bool is_after_tax = false;
  std::uint64_t trials = 0;
  std::uint64_t seed = 0;
  std::vector<std::string> references{};        ///< The models that a winner must be as good as.
  std::map<std::string, std::string> titles{};  ///< By name, of the options and parts that have one.

  static Terms of(const Scenario& scenario, const RunSettings& run);
  [[nodiscard]] std::string title_of(const std::string& option) const {
    return titles.contains(option) ? titles.at(option) : option;
  }
};

/// One number of a scenario as it was resolved, in base units.
struct Input {
  KeyPath path;
  Unit unit;
  double p5 = 0;
  double median = 0;
  double p95 = 0;
  std::string shape{};  ///< These three are its distribution's. A result saved by 0.1.0 has none.
  std::vector<double> parameters{};
  std::vector<double> probabilities{};
  Schedule schedule{};
  double vat = 0;
  bool is_known = true;  ///< It has no range.
  bool is_default = false;
  bool is_estimate = false;
  std::optional<std::string> assumption{};
  std::string price_class{};  ///< Its snapshot's, or else the one that it moves by.
  Provenance provenance{};

  static Input of(const Value& value);
  [[nodiscard]] bool is_price() const { return unit.measure == Measure::money && !path.key().is_threshold; }
  [[nodiscard]] double as_written(double number) const { return without_noise(unit.from_base(number)); }
  /// `choice 1 (97 %); 50 (3 %)`, in its own unit. Empty where the 90 % range says all.
  [[nodiscard]] std::string form_text() const;
  /// The entries of its schedule, in its own unit.
  [[nodiscard]] std::vector<std::string> schedule_texts() const;
};

}  // namespace tco
