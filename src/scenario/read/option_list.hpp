#pragma once

#include <optional>
#include <vector>

#include "scenario/read/reading.hpp"

namespace tco {

/// The options in the order of their indices, each merged over the one that it is `like`.
struct OptionList {
  std::vector<Cursor> options;
  std::vector<std::optional<std::size_t>> bases;  ///< By option. They form no circle.

  static OptionList of(Reading& reading, std::vector<Cursor> written);
};

}  // namespace tco
