#pragma once

#include <string>

#include "scenario/read/fields.hpp"
#include "scenario/read/reading.hpp"

namespace tco {

/// How a value moves: by the class under `moves`, or else by `usual_class` if that is not empty. A written `trend`
/// replaces the class's, and a written `volatility` or `jumps` replaces both of those. `stream` is the value's.
Movement read_movement(Reading& reading, const Fields& written, const std::string& stream,
                       const std::string& usual_class);

}  // namespace tco
