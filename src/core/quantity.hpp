#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/number.hpp"
#include "core/unit.hpp"

namespace tco {

struct Quantity {
  double value = 0;  ///< In base units.
  Unit unit{};
};

/// What settles `1,599` and `1.599`, besides the unit.
struct NumberContext {
  DecimalMark mark = DecimalMark::unknown;
  bool is_count = false;          ///< A number without a measure counts things.
  bool is_exchange_rate = false;  ///< Plain money is a rate, not an amount.
};

/// `600 EUR`, or `500 to 800 EUR`.
struct QuantityText {
  Quantity low;
  std::optional<Quantity> high;
  std::vector<std::string> doubts;  ///< How each ambiguous number was read.
};

/// Throws TextError.
QuantityText parse_quantity(std::string_view text, NumberContext context = {});

}  // namespace tco
