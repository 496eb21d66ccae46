#pragma once

#include <span>
#include <string_view>

namespace tco {

struct BuiltinFile {
  std::string_view path;  ///< From the top of the source tree: `models/curves.yaml`.
  std::string_view text;
};

/// The data files that the build puts into the binary, in the order of their paths.
std::span<const BuiltinFile> builtin_files();

}  // namespace tco
