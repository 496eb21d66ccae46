#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tco {

bool is_utf8(std::string_view text);

/// The columns that the text takes on a terminal.
std::size_t display_width(std::string_view text);

/// The longest start of the text that fits in `columns`.
std::string_view fitting_prefix(std::string_view text, std::size_t columns);

/// The text, or its start and an ellipsis, in at most `columns`.
std::string shortened(std::string_view text, std::size_t columns);

/// One line that cannot steer a terminal: breaks and tabs become spaces; controls, direction overrides and bytes that
/// are not UTF-8 become U+FFFD.
std::string printable(std::string_view text);

}  // namespace tco
