#pragma once

#include <string>
#include <string_view>

#include "report/wrap.hpp"

namespace tco {

/// Whole lines, whatever the text holds.
inline std::string yaml_comment(std::string_view text, std::string_view indent = "") {
  constexpr std::size_t kColumns = 110;
  std::string comment;
  for (const std::string& line : wrap(text, kColumns)) comment += std::string(indent) + "# " + line + "\n";
  return comment;
}

}  // namespace tco
