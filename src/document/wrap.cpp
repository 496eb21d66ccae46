#include "document/wrap.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "core/unicode.hpp"

namespace tco {
namespace {

/// Where to end a line of which `fits` bytes fit: at a space, though not before a `%`; else after a joint in a name.
std::size_t break_point(std::string_view text, std::size_t fits) {
  for (std::size_t at = fits; at > 0; --at) {
    if (text[at] == ' ' && !text.substr(at + 1).starts_with('%')) return at;
  }
  const auto joint = text.substr(0, fits).find_last_of("-./_");
  return joint != std::string_view::npos && joint > fits / 3 ? joint + 1 : fits;
}

}  // namespace

std::vector<std::string> wrap(std::string_view text, std::size_t columns) {
  const std::string safe = printable(text);
  std::vector<std::string> lines;
  std::string_view rest = safe;
  while (true) {
    const std::size_t fits = fitting_prefix(rest, std::max<std::size_t>(columns, 2)).size();
    if (fits == rest.size()) break;
    const std::size_t end = break_point(rest, fits);
    lines.emplace_back(rest.substr(0, end));
    rest = trim(rest.substr(end));
  }
  if (lines.empty() || !rest.empty()) lines.emplace_back(rest);
  for (std::string& line : lines) line = replace_all(line, kNoBreak, " ");
  return lines;
}

std::string padded(std::string_view text, std::size_t columns, bool to_the_right) {
  const std::string fill(columns - std::min(columns, display_width(text)), ' ');
  return to_the_right ? fill + std::string(text) : std::string(text) + fill;
}

std::string styled(std::string_view text, std::string_view style, bool in_colour) {
  return in_colour && !style.empty() && !text.empty() ? fmt::format("\x1b[{}m{}\x1b[0m", style, text)
                                                      : std::string(text);
}

}  // namespace tco
