#pragma once

#include <optional>
#include <vector>

#include "core/value_id.hpp"

namespace tco {

// Periods are whole months; `keys.cpp` says what each field means.

struct Depreciation {
  std::optional<std::size_t> straight_line{};  ///< A machine's lifetime, if both this and `by_year` are empty.
  std::vector<double> by_year{};

  /// The share of a price that is written off by `t`. A year's share accrues evenly over the months of that tax year
  /// in which the machine is in service.
  [[nodiscard]] double written_off(long bought_at, long t, std::size_t lifetime) const;
};

struct Tax {
  ValueId rate;
  ValueId gains_rate;
  Depreciation depreciation;
};

/// A loan has a `rate`, and a lease a `payment`.
struct Financing {
  std::size_t term = 1;
  std::size_t every = 1;
  std::optional<ValueId> rate{};
  std::optional<ValueId> down_payment{};
  std::optional<ValueId> payment{};
  bool is_in_advance = false;
};

struct AlreadyOwned {
  std::size_t age = 0;
  ValueId worth;
  std::optional<ValueId> paid;
  double machines = 1;
};

}  // namespace tco
