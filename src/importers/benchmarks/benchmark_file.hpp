#pragma once

#include "input/source_file.hpp"
#include "sizing/measurement.hpp"

namespace tco {

/// The output of llama-bench, llama-batched-bench or `vllm bench serve`, in any of their formats. Throws InputError.
BenchmarkFile read_benchmark(const Source& source, Diagnostics& diagnostics);

}  // namespace tco
