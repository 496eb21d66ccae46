#include "scenario/model/finance.hpp"

#include <algorithm>

namespace tco {

double Depreciation::written_off(long bought_at, long t, std::size_t lifetime) const {
  if (by_year.empty())
    return std::min(1.0, static_cast<double>(t - bought_at) / static_cast<double>(straight_line.value_or(lifetime)));
  double share = 0;
  long start = bought_at;
  for (const double of_year : by_year) {
    const long end = start + 12 - (start % 12 + 12) % 12;
    share += of_year * std::clamp(static_cast<double>(t - start) / static_cast<double>(end - start), 0.0, 1.0);
    start = end;
  }
  return share;
}

}  // namespace tco
