#include "core/number.hpp"

#include <fmt/format.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#include <algorithm>
#include <clocale>
#include <cmath>
#include <cstdlib>

#include "core/diagnostic.hpp"
#include "core/text.hpp"
#include "messages/core.hpp"

namespace tco {
namespace {

constexpr auto kNone = std::string_view::npos;

std::size_t digits_at(std::string_view text, std::size_t at) {
  std::size_t count = 0;
  while (at + count < text.size() && is_digit(text[at + count])) ++count;
  return count;
}

std::size_t mantissa_length(std::string_view text) {
  std::size_t end = digits_at(text, 0);
  while (end < text.size()) {
    const std::size_t following = digits_at(text, end + 1);
    const bool is_mark = (text[end] == '.' || text[end] == ',') && following > 0;
    const bool is_gap = (text[end] == ' ' || text[end] == '\'' || text[end] == '_') && following == 3 && end > 0;
    if (!is_mark && !is_gap) break;
    end += 1 + following;
  }
  return end;
}

std::size_t exponent_length(std::string_view text) {
  if (text.size() < 2 || (text[0] != 'e' && text[0] != 'E')) return 0;
  const std::size_t start = text[1] == '-' || text[1] == '+' ? 2 : 1;
  const std::size_t count = digits_at(text, start);
  return count == 0 ? 0 : start + count;
}

/// One kind of separator, between groups of three (or of two before the last, as in India's 1,00,000).
bool is_well_grouped(std::string_view whole) {
  const std::size_t first = digits_at(whole, 0);
  if (first == whole.size()) return true;
  if (first == 0 || first > 3 || whole[0] == '0') return false;
  const auto groups = split(whole.substr(first + 1), whole[first]);
  const std::size_t size = whole[first] == ',' && groups.front().size() == 2 ? 2 : 3;
  return std::ranges::all_of(groups, [&](const std::string& group) {
    return group.size() == (&group == &groups.back() ? 3 : size) && digits_at(group, 0) == group.size();
  });
}

/// Where the decimal mark stands, if there is one.
std::size_t find_decimal_mark(std::string_view mantissa, DecimalMark mark) {
  if (mark != DecimalMark::unknown) return mantissa.find(mark == DecimalMark::point ? '.' : ',');
  const std::size_t last = mantissa.find_last_of(".,");
  return last != kNone && mantissa.find(mantissa[last]) == last ? last : kNone;
}

double to_double(std::string_view whole, std::string_view fraction, std::string_view exponent) {
  std::string plain = "0";
  std::copy_if(whole.begin(), whole.end(), std::back_inserter(plain), is_digit);
  plain += fmt::format(".{}0{}", fraction, exponent);
  const auto value = to_number(plain);
  if (!value) throw TextError(msg::number_out_of_range());
  return *value;
}

Message misplaced_marks(std::string_view number, DecimalMark mark) {
  if (mark == DecimalMark::unknown) return msg::marks_misplaced(ticked(number));
  const bool point = mark == DecimalMark::point;
  return msg::marks_against_decimal(ticked(number), point ? "point" : "comma", point ? "1234.5" : "1234,5");
}

}  // namespace

Numeral take_numeral(std::string_view& text, DecimalMark mark) {
  const std::string_view mantissa = text.substr(0, mantissa_length(text));
  if (mantissa.empty()) throw TextError(msg::number_missing());
  const std::string_view exponent = text.substr(mantissa.size(), exponent_length(text.substr(mantissa.size())));
  Numeral numeral{std::string(text.substr(0, mantissa.size() + exponent.size())), 0, std::nullopt};
  text.remove_prefix(numeral.text.size());

  const std::size_t at = find_decimal_mark(mantissa, mark);
  const std::string_view whole = mantissa.substr(0, at);
  const std::string_view fraction = at == kNone ? "" : mantissa.substr(at + 1);
  if (!is_well_grouped(whole) || digits_at(fraction, 0) != fraction.size())
    throw TextError(misplaced_marks(numeral.text, mark));
  numeral.value = to_double(whole, fraction, exponent);
  if (mark == DecimalMark::unknown && at != kNone && exponent.empty() && is_well_grouped(mantissa))
    numeral.as_thousands = to_double(mantissa, "", "");
  return numeral;
}

DecimalMark mark_shown_by(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_of("0123456789"), text.size()));
  const std::string_view mantissa = text.substr(0, mantissa_length(text));
  const std::size_t at = find_decimal_mark(mantissa, DecimalMark::unknown);
  if (at == kNone || is_well_grouped(mantissa)) return DecimalMark::unknown;
  return mantissa[at] == '.' ? DecimalMark::point : DecimalMark::comma;
}

std::optional<double> to_number(std::string_view text) {
  // strtod would also take blanks, a plus sign and hexadecimal. Apple's from_chars reads no doubles.
  if (text.empty() || text[0] == '+' || text.find_first_not_of("0123456789.eE+-") != kNone) return std::nullopt;
  static locale_t with_points = newlocale(LC_ALL_MASK, "C", nullptr);
  const std::string digits(text);
  char* end = nullptr;
  const double value = strtod_l(digits.c_str(), &end, with_points);
  const bool underflows = value == 0 && text.find_first_of("123456789") < text.find_first_of("eE");
  return *end == '\0' && std::isfinite(value) && !underflows ? std::optional(value) : std::nullopt;
}

std::string plain_number(double value, int digits) {
  if (value == 0) return "0";
  const double size = std::abs(value);
  if (!(size >= 1e-9 && size < 1e15)) return fmt::format("{:.{}g}", value, digits);
  const int decimals = std::max(0, digits - 1 - static_cast<int>(std::floor(std::log10(size))));
  std::string text = fmt::format("{:.{}f}", value, decimals);
  if (decimals > 0) text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

double without_noise(double value) { return to_number(fmt::format("{:.14g}", value)).value_or(value); }

std::string with_thousands(std::string digits) {
  for (std::size_t end = std::min(digits.find('.'), digits.size()); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string to_digits(double amount, int digits) {
  return plain_number(to_number(fmt::format("{:.{}e}", amount, digits - 1)).value(), digits);
}

}  // namespace tco
