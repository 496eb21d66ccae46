#pragma once

#include <string>

#include "importers/usage/trace.hpp"

namespace tco {

/// A `workload:` block with one stream, and comments on what the log could not show.
std::string workload_yaml(const Trace& trace, const std::string& file_name);
std::string trace_json(const Trace& trace);

}  // namespace tco
