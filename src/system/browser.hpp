#pragma once

#include <filesystem>
#include <string>

namespace tco {

/// `chosen` is a program's name or path; if it is empty, any Chromium or Chrome will do. `search_path` is like PATH.
/// Throws TextError if the chosen one is not there, and SystemError if none is.
std::filesystem::path find_browser(const std::string& chosen, const std::string& search_path);

/// Asks the desktop to open the address, and does not wait. Where there is none, nothing happens.
void open_in_browser(const std::string& address, const std::string& search_path);

/// The page as that browser prints it. Throws SystemError.
std::string to_pdf(const std::string& html, const std::filesystem::path& browser);

}  // namespace tco
