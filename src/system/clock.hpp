#pragma once

#include <ctime>

#include "core/date.hpp"

namespace tco {

/// For the program's and the library's entry points alone. In UTC, so that the time zone changes nothing.
inline Date today_in_utc() {
  constexpr std::time_t kSecondsPerDay = 86400;
  return Date().plus_days(static_cast<int>(std::time(nullptr) / kSecondsPerDay));
}

}  // namespace tco
