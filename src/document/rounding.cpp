#include "document/rounding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/number.hpp"

namespace tco {
namespace {

int leading_power(double value) { return static_cast<int>(std::floor(std::log10(std::abs(value)))); }

}  // namespace

std::string grouped(double value, int decimals) {
  const std::string text = with_thousands(fmt::format("{:.{}f}", std::abs(value), decimals));
  const bool is_negative = value < 0 && text.find_first_not_of("0.,") != std::string::npos;
  return is_negative ? "-" + text : text;
}

std::string rounded(double value, double width) {
  if (std::abs(value) < 1e-7) return "0";
  const int power = leading_power(value);
  if (power >= 12) return fmt::format("{:.2g}", value);
  const int finest = power >= 6 ? power - 3 : std::min(0, power - 2);
  const int last_digit = width > 0 ? std::clamp(leading_power(width) - 1, finest, power - 1) : finest;
  const double step = std::pow(10.0, last_digit);
  const double round = std::round(value / step) * step;
  if (std::abs(round) < 1e6) return grouped(round, std::max(0, -last_digit));
  return grouped(round / 1e6, std::clamp(6 - last_digit, 0, 3)) + "M";
}

std::string about(double value, int digits) {
  const double near = std::stod(fmt::format("{:.{}g}", value, digits));
  return std::abs(near) >= 1000 && near == std::round(near) ? grouped(near) : plain_number(near, digits);
}

std::string rounded_range(double low, double high) {
  const std::string from = rounded(low, high - low);
  const std::string to = rounded(high, high - low);
  return from == to ? from : from + (low < 0 ? " to " : "–") + to;
}

std::string compact(double value) {
  const double size = std::abs(value);
  if (size >= 1e12) return fmt::format("{:.2g}", value);
  if (size >= 1e6) return plain_number(value / 1e6, 3) + "M";
  return size >= 1e3 ? plain_number(value / 1e3, 3) + "k" : plain_number(size < 1e-9 ? 0 : value, 3);
}

std::string percent(double share) {
  if (share > 0 && share < 0.005) return "<1 %";
  if (share >= 0.995 && share < 1 - 1e-12) return ">99 %";
  return fmt::format("{:.0f} %", 100 * share);
}

std::string with_sign(const std::string& figure) {
  return figure.starts_with('-') || figure == "0" ? figure : "+" + figure;
}

std::string signed_percent(double change) {
  if (std::abs(change) < 5e-4) return "0 %";
  return with_sign(grouped(100 * change, std::abs(change) < 0.0995 ? 1 : 0)) + " %";
}

std::string rounded_months(double months, bool is_known) {
  if (months > 0 && months < 0.05) return "<0.1";
  return fmt::format("{:.{}f}", months, months < 9.95 || is_known ? 1 : 0);
}

}  // namespace tco
