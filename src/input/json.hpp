#pragma once

#include "input/node.hpp"
#include "input/source_file.hpp"

namespace tco {

/// Of a repeated key the last value counts, as in most programs that write JSON. Throws InputError.
NodePtr parse_json(const Source& source);

}  // namespace tco
