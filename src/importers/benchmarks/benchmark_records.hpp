#pragma once

#include <vector>

#include "input/node.hpp"
#include "input/source_file.hpp"

namespace tco {

/// Each result in a benchmark's output as a mapping, whatever its format: a JSON object, a row of a Markdown or CSV
/// table by its titles in lower case, or the `Name: value` lines of one of vLLM's summaries. Log lines are passed over.
/// Throws InputError.
std::vector<NodePtr> benchmark_records(const Source& source);

}  // namespace tco
