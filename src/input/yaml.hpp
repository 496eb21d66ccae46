#pragma once

#include "core/diagnostic.hpp"
#include "input/node.hpp"
#include "input/source_file.hpp"

namespace tco {

/// Parses one YAML document, resolving aliases and `<<`. Errors that leave a usable tree, such as a repeated key, go
/// to `diagnostics`; after any other it throws InputError with all of them.
NodePtr parse_yaml(const Source& source, Diagnostics& diagnostics);

/// One of the files that are built into the binary.
NodePtr builtin_yaml(std::string_view path);

}  // namespace tco
