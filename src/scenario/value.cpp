#include "scenario/value.hpp"

#include <algorithm>

namespace tco {

double Value::at_score(double z) const {
  return std::clamp(distribution.at_score(z), draw_bounds.low, draw_bounds.high);
}

bool Value::is_always_zero() const {
  return distribution.is_known() && distribution.median() == 0 &&
         std::all_of(schedule.values.begin(), schedule.values.end(), [](double value) { return value == 0; });
}

}  // namespace tco
