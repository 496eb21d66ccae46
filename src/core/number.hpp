#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tco {

enum class DecimalMark { unknown, point, comma };

/// A number as it was typed.
struct Numeral {
  std::string text;
  double value = 0;                    ///< With a lone mark read as the decimal mark.
  std::optional<double> as_thousands;  ///< The other reading of `1,599` or `1.599`.
};

/// Reads the unsigned number at the start of `text` and removes it from there. Thousands may be grouped by the other
/// mark, a space or an apostrophe. Throws TextError.
Numeral take_numeral(std::string_view& text, DecimalMark mark);

/// The decimal mark that a number shows beyond doubt, as `0,15` and `1,234.5` do.
DecimalMark mark_shown_by(std::string_view text);

/// A number as programs write it, and nothing else.
std::optional<double> to_number(std::string_view text);

/// At most `digits` significant digits, with no exponent in everyday ranges and no grouping: `1599`, `0.15`.
std::string plain_number(double value, int digits = 6);

/// Drops the last bits' noise that a change of unit leaves: 0.15000000000000002 is 0.15.
double without_noise(double value);

/// Rounded to so many significant digits, before the point too.
std::string to_digits(double amount, int digits);

/// `1,234.5` for `1234.5`, which has no sign.
std::string with_thousands(std::string digits);

}  // namespace tco
