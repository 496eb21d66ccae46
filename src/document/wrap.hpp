#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace tco {

inline constexpr std::size_t kScreenColumns = 80;

/// A space at which `wrap` does not break. Every format prints it as a plain one.
inline constexpr std::string_view kNoBreak = "\u00A0";

/// Printable lines of at most `columns`, broken at spaces where it can. There is always one.
std::vector<std::string> wrap(std::string_view text, std::size_t columns);

/// The text and as many spaces as fill `columns`, after it or before.
std::string padded(std::string_view text, std::size_t columns, bool to_the_right = false);

/// A terminal's escape sequence around the text, if colour is on. `style` is an SGR parameter such as "1;32".
std::string styled(std::string_view text, std::string_view style, bool in_colour);

}  // namespace tco
