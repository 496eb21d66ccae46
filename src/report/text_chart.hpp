#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "report/report.hpp"

namespace tco {

/// A text chart tells this many lines apart without colour.
inline constexpr std::size_t kMostChartSeries = 4;

std::vector<std::string> draw_chart(const LineChart& chart, bool in_colour);

}  // namespace tco
