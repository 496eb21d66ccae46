#pragma once

#include <cstddef>

/// The model's calendar: every month is as long as every other.
namespace tco {

inline constexpr double kSecondsPerHour = 3600;
inline constexpr double kHoursPerMonth = 730;
inline constexpr double kHoursPerYear = 8760;
inline constexpr double kMonthsPerYear = 12;
inline constexpr std::size_t kHoursPerDay = 24;
inline constexpr std::size_t kHoursPerWeek = 168;

}  // namespace tco
