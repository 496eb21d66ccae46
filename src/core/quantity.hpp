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

/// A number such as `1,599` that has two readings.
struct Doubt {
  std::string text;
  double read_as = 0;
  double other = 0;
};

/// `600 EUR`, or a range such as `500 to 800 EUR`.
struct QuantityText {
  Quantity low;
  std::optional<Quantity> high;
  std::vector<Doubt> doubts;
  bool is_symmetric = false;  ///< Written with `±`, so its middle is the number before that.
};

/// The two ends of `a to b`, `a..b` or `a-b`; nothing if the text is no range.
std::optional<std::pair<std::string, std::string>> split_range(std::string_view text);

/// Throws TextError.
QuantityText parse_quantity(std::string_view text, NumberContext context = {});

}  // namespace tco
