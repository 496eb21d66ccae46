#pragma once

#include <string>

#include "core/diagnostic.hpp"
#include "input/node.hpp"

// Edits of a scenario's tree. Each returns a new tree that shares what it did not change. A value that gets a new
// number loses its old form, `date` and `source`, which no longer describe it.
namespace tco {

/// Mappings merge key by key, anything else replaces, and `null` removes.
NodePtr merge_over(const NodePtr& base, const NodePtr& top, Diagnostics& diagnostics);

/// A plain value on the way becomes its mapping form, so `rate.trend` can be set on `rate: 1 USD/h`.
NodePtr set_path(const NodePtr& root, const std::string& path, const NodePtr& value, Diagnostics& diagnostics);

}  // namespace tco
