#pragma once

#include <string>
#include <variant>
#include <vector>

namespace tco {

/// One page of a workbook.
struct Sheet {
  enum class Format { general, money, share };
  struct Number {
    double value = 0;
    Format format = Format::general;
    std::string formula{};  ///< If there is one, `value` is its result, for readers that do not calculate.
  };
  struct Header {
    std::string text;
  };
  /// Text is never read as a formula.
  using Cell = std::variant<std::string, Header, Number>;

  std::string name;  ///< Of at most 31 characters, without `[]:*?/\'`.
  std::vector<double> widths;
  std::vector<std::vector<Cell>> rows{};
};

}  // namespace tco
