#pragma once

#include <string>
#include <variant>
#include <vector>

namespace tco {

/// One page of a workbook.
struct Sheet {
  enum class Format { general, money, share, months, input };  ///< The last marks a cell that the reader may change.
  struct Number {
    double value = 0;
    Format format = Format::general;
    std::string formula{};  ///< If there is one, `value` is its result, for readers that do not calculate.
  };
  /// A formula whose result is a text.
  struct Worded {
    std::string text;
    std::string formula;
  };

  struct Header {
    std::string text;
  };
  /// Text is never read as a formula.
  using Cell = std::variant<std::string, Header, Number, Worded>;

  std::string name;  ///< Of at most 31 characters, without `[]:*?/\'`.
  std::vector<double> widths;
  std::vector<std::vector<Cell>> rows{};
};

}  // namespace tco
