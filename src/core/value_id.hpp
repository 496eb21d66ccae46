#pragma once

#include <cstddef>

namespace tco {

/// A value's place in its scenario's list, which the plan and the sampler share.
struct ValueId {
  std::size_t index = 0;
  bool operator==(const ValueId&) const = default;
};

}  // namespace tco
