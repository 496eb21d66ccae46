#pragma once

#include <filesystem>
#include <string_view>

namespace tco {

/// Writes the file whole or not at all, even if the disk fills or the user presses Ctrl-C. Throws SystemError.
void write_atomically(const std::filesystem::path& path, std::string_view bytes);

}  // namespace tco
