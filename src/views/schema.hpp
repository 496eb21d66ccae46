#pragma once

#include <string>

namespace tco {

/// The table of keys as a JSON Schema, draft 7.
std::string scenario_schema();

}  // namespace tco
