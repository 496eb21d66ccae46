#pragma once

#include <string>

// Figures for people: no more digits than their uncertainty supports.
namespace tco {

/// `12,345.68`.
std::string grouped(double value, int decimals = 0);

/// `value`, which lies in a 90 % range `width` wide, to about a tenth of that width, but to at least two digits. A
/// known value keeps whole units, or three digits if it is small. Millions are written `1.25M`.
std::string rounded(double value, double width);

/// To so many significant digits: `630,000`, `0.51`.
std::string about(double value, int digits);

/// `4,100–9,800`, or the one figure if the ends are alike.
std::string rounded_range(double low, double high);

/// `2.5k`, for an axis.
std::string compact(double value);

/// `<1 %` and `>99 %` unless it is exactly 0 or 1.
std::string percent(double share);

/// `+12 %`, `-0.4 %`, `0 %`.
std::string signed_percent(double change);

/// Puts `+` before a positive figure.
std::string with_sign(const std::string& figure);

/// A time in months: tenths below 10 or if it is known, else whole.
std::string rounded_months(double months, bool is_known);

}  // namespace tco
