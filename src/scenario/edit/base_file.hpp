#pragma once

#include "input/node.hpp"
#include "input/source_file.hpp"

namespace tco {

/// Parses a file that a scenario extends. A report reprints it whole, and the scenario may remove any of its keys, so
/// the file must be a part of a scenario by itself. If it is not, the InputError gives places and none of its text.
NodePtr parse_base(const Source& source, Diagnostics& warnings);

}  // namespace tco
