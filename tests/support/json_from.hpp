#pragma once

#include <nlohmann/json.hpp>

#include "support/helpers.hpp"

namespace tco::testing {

/// What the command prints as JSON, from few trials.
inline nlohmann::json json_from(std::vector<std::string> words) {
  words.insert(words.end(), {"--format=json", kSanitized ? "--trials=64" : "--trials=500"});
  return nlohmann::json::parse(tco_command(words).out);
}

}  // namespace tco::testing
