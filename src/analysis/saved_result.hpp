#pragma once

#include "findings/findings.hpp"
#include "input/source_file.hpp"

namespace tco {

/// Whether the text is what `tco run --format json` prints rather than a scenario, which may be JSON too.
bool is_saved_result(const Source& source);
/// As much of its findings as a diff compares. Throws InputError.
Findings read_saved_result(const Source& source);

}  // namespace tco
