#include "core/unicode.hpp"

#include <utf8proc.h>

namespace tco {
namespace {

struct Character {
  utf8proc_int32_t code;  ///< Negative for a byte that is not UTF-8.
  std::size_t bytes;
};

Character first_character(std::string_view text) {
  utf8proc_int32_t code = -1;
  const auto bytes = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                      static_cast<utf8proc_ssize_t>(text.size()), &code);
  return bytes > 0 ? Character{code, static_cast<std::size_t>(bytes)} : Character{-1, 1};
}

bool is_blank(utf8proc_int32_t code) { return code == '\n' || code == '\t' || code == '\r'; }

bool steers_terminal(utf8proc_int32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

std::size_t columns_of(utf8proc_int32_t code) {
  return steers_terminal(code) ? 1 : static_cast<std::size_t>(utf8proc_charwidth(code));
}

}  // namespace

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const Character next = first_character(text);
    if (next.code < 0) return false;
    text.remove_prefix(next.bytes);
  }
  return true;
}

std::size_t display_width(std::string_view text) {
  std::size_t columns = 0;
  while (!text.empty()) {
    const Character next = first_character(text);
    columns += columns_of(next.code);
    text.remove_prefix(next.bytes);
  }
  return columns;
}

std::string_view fitting_prefix(std::string_view text, std::size_t columns) {
  std::size_t end = 0;
  for (std::size_t used = 0; end < text.size();) {
    const Character next = first_character(text.substr(end));
    used += columns_of(next.code);
    if (used > columns) break;
    end += next.bytes;
  }
  return text.substr(0, end);
}

std::string shortened(std::string_view text, std::size_t columns) {
  if (fitting_prefix(text, columns).size() == text.size()) return std::string(text);
  return std::string(fitting_prefix(text, columns - 1)) + "…";
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const Character next = first_character(text);
    if (is_blank(next.code)) {
      safe += ' ';
    } else {
      safe += steers_terminal(next.code) ? "\uFFFD" : text.substr(0, next.bytes);
    }
    text.remove_prefix(next.bytes);
  }
  return safe;
}

}  // namespace tco
