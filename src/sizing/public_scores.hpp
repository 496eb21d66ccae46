#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/date.hpp"

namespace tco {

/// Some models' scores on one public benchmark, from `models/quality.csv`.
struct PublicScores {
  std::string benchmark{};
  Date date{};  ///< When the table was seen.
  std::map<std::string, double> by_model{};

  /// From the benchmark that has most of the models, and the newest of those. Nothing unless it has two.
  static std::optional<PublicScores> of(const std::vector<std::string>& models);
};

}  // namespace tco
