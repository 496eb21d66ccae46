#pragma once

#include <string_view>

#include "core/date.hpp"

namespace tco {

/// Seconds from 1970-01-01 00:00 for a date with or without a time of day. An offset from UTC is dropped, since work
/// follows the local clock. Throws TextError.
double parse_moment(std::string_view text, DateOrder order);

}  // namespace tco
