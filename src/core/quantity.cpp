#include "core/quantity.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/calendar.hpp"
#include "core/currency.hpp"
#include "core/diagnostic.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "messages/core.hpp"

namespace tco {
namespace {

/// One end of a range, taken apart.
struct End {
  double sign = 1;
  Numeral numeral;
  double multiple = 1;  ///< 1000 for `30k`.
  std::string unit;
  std::string leading_currency;
};

bool take(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text = trim(text.substr(prefix.size()));
  return true;
}

double take_sign(std::string_view& text) {
  if (take(text, "-")) return -1;
  take(text, "+");
  return 1;
}

bool starts_with_currency(std::string_view text) {
  return currency_code(trim(text.substr(0, text.find('/')))).has_value();
}

/// The `k` of `30k €`, `30 k€` and `30kEUR`, but not of `30kW` or `30 KRW`.
double take_multiple(std::string_view& rest) {
  const std::string_view text = trim(rest);
  if (text.empty() || starts_with_currency(text)) return 1;
  const double multiple = text[0] == 'k' || text[0] == 'K' ? 1e3 : text[0] == 'M' ? 1e6 : 1;
  const std::string_view after = text.substr(1);
  if (multiple == 1 || !(after.empty() || !is_letter(after[0]) || starts_with_currency(after))) return 1;
  rest = after;
  return multiple;
}

End take_apart(std::string_view text, DecimalMark mark) {
  const std::string_view whole = text = trim(text);
  End end;
  end.sign = take_sign(text);
  if (const auto start = text.find_first_of("0123456789.,-+"); start != 0) {
    const auto code = start == std::string_view::npos ? std::nullopt : currency_code(trim(text.substr(0, start)));
    if (!code) throw TextError(msg::starts_without_number(ticked(whole)));
    end.leading_currency = *code;
    text.remove_prefix(start);
    if (end.sign > 0) end.sign = take_sign(text);
  }
  end.numeral = take_numeral(text, mark);
  end.multiple = take_multiple(text);
  text = trim(text);
  if (text.starts_with('-') || text.starts_with("..")) throw TextError(msg::range_needs_to());
  if (!end.leading_currency.empty() && starts_with_currency(text)) {
    // `$5 CAD` names its dollar; `€5 USD` contradicts itself.
    if (whole.find('$') == std::string_view::npos) throw TextError(msg::two_currencies());
    end.leading_currency.clear();
  }
  end.unit = fmt::format("{} {}", end.leading_currency, text);
  return end;
}

bool lacks_measure(std::string_view unit) {
  unit = trim(unit);
  return unit.empty() || unit.starts_with('/') || unit.starts_with("per ");
}

/// `$1 to 2/h`, `1 to 2 USD/h` and `10 % to 20 %/year` each spread one unit over both ends.
std::pair<Unit, Unit> units_of_range(const End& low, const End& high) {
  const Unit upper = Unit::parse(lacks_measure(high.unit) ? low.leading_currency + high.unit : high.unit);
  const Unit lower = Unit::parse(low.unit);
  if (lower.is_bare()) return {upper, upper};
  const auto slash = upper.text.find('/');
  if (lower.divisors != 0 || slash == std::string::npos) return {lower, upper};
  return {Unit::parse(lower.text + upper.text.substr(slash)), upper};
}

bool is_written_in_thousands(const Unit& unit, NumberContext context) {
  switch (unit.measure) {
    case Measure::money:
      return !context.is_exchange_rate && !unit.is_per(~(per::kTime | per::kGpu | per::kMachine | per::kUser)) &&
             (!unit.is_per(per::kTime) || unit.period_hours >= kHoursPerMonth);
    case Measure::power: return unit.measure_size < 1;
    case Measure::tokens: return unit.measure_size == 1;
    case Measure::number: return context.is_count;
    case Measure::requests:
    case Measure::users:
    case Measure::gpus:
    case Measure::machines: return true;
    default: return false;
  }
}

/// Few people mean 1.2 by `1.200` hours a month, EUR a week or GB.
bool seldom_has_three_decimals(const Unit& unit) {
  switch (unit.measure) {
    case Measure::time:
    case Measure::gpu_time: return unit.period_hours >= kHoursPerMonth;
    case Measure::money: return unit.period_hours >= 24 && !unit.is_per(per::kData);
    default: return unit.measure == Measure::data;
  }
}

Quantity resolve(const End& end, const Unit& unit, NumberContext context, std::vector<Doubt>& doubts) {
  double number = end.numeral.value;
  if (end.numeral.as_thousands) {
    const bool thousands = end.multiple == 1 && is_written_in_thousands(unit, context);
    const double other = thousands ? std::exchange(number, *end.numeral.as_thousands) : *end.numeral.as_thousands;
    if (thousands || seldom_has_three_decimals(unit) || end.numeral.text.find(',') != std::string::npos)
      doubts.push_back({end.numeral.text, number, other});
  }
  number *= end.multiple;
  if (number > limits::kMagnitude) throw TextError(msg::number_too_large());
  return {number == 0 ? 0 : unit.to_base(end.sign * number), unit};
}

/// Word processors and spreadsheets put these in place of the plain characters.
std::string with_plain_characters(std::string_view text) {
  std::string plain(text);
  for (const char* space : {"\u00A0", "\u202F", "\u2009", "\t"}) plain = replace_all(plain, space, " ");
  for (const char* dash : {"\u2212", "\u2013", "\u2014", "\u2011"}) plain = replace_all(plain, dash, "-");
  for (const char* quote : {"\u201C", "\u201D", "\u201E", "\u00AB", "\u00BB"}) plain = replace_all(plain, quote, "");
  return replace_all(plain, "\u2019", "'");
}

}  // namespace

QuantityText parse_quantity(std::string_view text, NumberContext context) {
  constexpr std::size_t kLongest = 200;
  if (text.size() > kLongest) throw TextError(msg::quantity_too_long());
  const std::string plain = with_plain_characters(text);
  constexpr std::string_view kTo = " to ";
  const auto to = lower(plain).find(kTo);
  const End low = take_apart(plain.substr(0, to), context.mark);
  QuantityText read;
  if (to == std::string::npos) {
    read.low = resolve(low, Unit::parse(low.unit), context, read.doubts);
    return read;
  }
  const End high = take_apart(plain.substr(to + kTo.size()), context.mark);
  if (low.multiple == 1 && high.multiple > 1 && low.numeral.value > 0 && !low.numeral.as_thousands &&
      low.numeral.value < high.numeral.value) {
    throw TextError(msg::range_multiple_is_ambiguous(ticked(low.numeral.text), plain_number(low.numeral.value),
                                                     plain_number(low.numeral.value * high.multiple)));
  }
  const auto [low_unit, high_unit] = units_of_range(low, high);
  read.low = resolve(low, low_unit, context, read.doubts);
  read.high = resolve(high, high_unit, context, read.doubts);
  return read;
}

}  // namespace tco
