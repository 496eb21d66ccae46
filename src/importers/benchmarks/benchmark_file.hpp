#pragma once

#include <vector>

#include "input/node.hpp"
#include "input/source_file.hpp"
#include "sizing/measurement.hpp"

namespace tco {

/// The output of one of the tools that `docs/sizing.md` lists, in any of its formats. Throws InputError.
BenchmarkFile read_benchmark(const Source& source, Diagnostics& diagnostics);

/// Each result in a benchmark's output as a mapping, whatever its format: a JSON object, a row of a Markdown or CSV
/// table by its titles in lower case, or the `Name: value` lines of a summary. Log lines are passed over.
/// Throws InputError.
std::vector<NodePtr> benchmark_records(const Source& as_saved);

}  // namespace tco
