#pragma once

#include <vector>

#include "prices/price.hpp"

namespace tco {

/// What all the rows of one id say together.
struct PriceRows {
  std::vector<Price> history;    ///< Oldest first, one a day. Each has the id's retirement.
  std::vector<Price> withdrawn;  ///< These never applied.

  /// Of the rows of one day, the first counts. A withdrawn row takes every row of its day and amount with it.
  static PriceRows of(std::vector<Price> rows);
};

/// Whether two prices of one id say the same.
bool same_amount(const Price& a, const Price& b);

}  // namespace tco
