#pragma once

#include "cli/command.hpp"
#include "importers/usage/trace.hpp"

namespace tco {

/// `own`, then the flags that say what a usage log does not.
std::vector<Flag> with_log_flags(std::vector<Flag> own);
LogSettings log_settings(const Arguments& arguments);
/// Throws UsageError if one of those flags is given, and no log is read.
void refuse_log_flags(const Arguments& arguments);

}  // namespace tco
