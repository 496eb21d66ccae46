#pragma once

#include <string>

#include "core/date.hpp"
#include "core/diagnostic.hpp"
#include "core/unit.hpp"

namespace tco {

/// One dated observation of a price. The fields after `source` are empty where they are unknown.
struct Price {
  std::string id{};
  double value = 0;  ///< In `unit`.
  Unit unit{};
  Date date{};
  std::string source{};
  bool is_second_hand = false;  ///< Quoted by a third party, not seen at the seller's.
  std::string price_class{};
  std::string gpu{};
  std::string gpus{};  ///< In the machine, or the fewest that can be rented.
  std::string model{};
  std::string billing{};
  std::string country{};
  std::string vat{};
  std::string note{};

  Position where{};  ///< Its row, if it comes from a user's file.

  [[nodiscard]] double base_value() const { return unit.to_base(value); }
  [[nodiscard]] std::string with_its_unit() const { return with_unit(base_value(), unit); }

  /// Whether the two can be compared: only the size of their units may differ.
  [[nodiscard]] bool is_like(const Price& other) const {
    return unit.currency == other.unit.currency && unit.divisors == other.unit.divisors &&
           unit.per_currency == other.unit.per_currency;
  }
};

}  // namespace tco
