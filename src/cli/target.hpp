#pragma once

#include <filesystem>
#include <string>

#include "cli/command.hpp"

namespace tco {

inline constexpr Flag kBrowserFlag = {
    "browser", "PROGRAM", "The Chromium or Chrome that prints a PDF (default: TCO_BROWSER, or the first on PATH)."};

/// The file of `--output`, checked before the work that fills it.
struct Target {
  /// Throws UsageError or SystemError.
  Target(const Arguments& arguments, const Environment& environment, const std::vector<std::string>& endings);

  std::filesystem::path file;
  std::string ending;  ///< In lower case.
  std::filesystem::path browser{};
};

}  // namespace tco
