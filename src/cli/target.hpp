#pragma once

#include <filesystem>
#include <string>

#include "cli/command.hpp"
#include "requests/host.hpp"
#include "system/disk.hpp"

namespace tco {

/// The file of `--output`, checked before the work that fills it.
struct Target {
  /// Throws UsageError or SystemError.
  Target(const Arguments& arguments, const Environment& environment, const std::vector<std::string>& endings);

  std::filesystem::path file;
  std::string ending;  ///< In lower case.
  Host host;
};

/// Writes all the files or none. A record cannot be made again once prices have moved, nor a scenario once someone has
/// edited it. So what had the first file's name is kept, with the start of its SHA-256 in its own, which is returned.
std::optional<std::string> write_keeping_earlier(FileContents files);

}  // namespace tco
