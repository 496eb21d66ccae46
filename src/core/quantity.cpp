#include "core/quantity.hpp"

#include <fmt/format.h>

#include <cmath>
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
  bool has_word_for_multiple = false;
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

/// The `million` of `1.5 million EUR`. `million tokens` and its like are units of their own.
double take_word_for_multiple(std::string_view& rest) {
  const std::string_view text = trim(rest);
  const std::string small = lower(text);
  for (const char* unit : {"million tokens", "thousand tokens", "thousand requests"}) {
    if (small.starts_with(unit)) return 1;
  }
  for (const auto& [word, multiple] : {std::pair<std::string_view, double>{"thousand", 1e3},
                                       {"millions", 1e6},
                                       {"million", 1e6},
                                       {"mio.", 1e6},
                                       {"mio", 1e6},
                                       {"mn", 1e6},
                                       {"billion", 1e9},
                                       {"bn", 1e9}}) {
    if (!small.starts_with(word) || (small.size() > word.size() && is_letter(small[word.size()]))) continue;
    rest = text.substr(word.size());
    return multiple;
  }
  return 1;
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
  end.multiple = take_word_for_multiple(text);
  end.has_word_for_multiple = end.multiple > 1;
  if (!end.has_word_for_multiple) end.multiple = take_multiple(text);
  text = trim(text);
  if (text.starts_with('-') || text.starts_with("..")) throw TextError(msg::range_needs_to());
  if (!end.leading_currency.empty() && starts_with_currency(text)) {
    // `$5 CAD` names its dollar; `€5 USD` and `$5 EUR` contradict themselves.
    if (whole.find('$') == std::string_view::npos ||
        !is_written_with_dollar_sign(text.substr(0, text.find_first_of(" /"))))
      throw TextError(msg::two_currencies());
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
  const bool is_in_named_cents = !unit.currency.empty() && unit.measure_size != 1;
  return {number == 0 ? 0 : unit.to_base(end.sign * number), is_in_named_cents ? unit.in_whole(unit.currency) : unit};
}

/// Word processors and spreadsheets put these in place of the plain characters.
std::string with_plain_characters(std::string_view text) {
  std::string plain(text);
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) return plain;
  for (const char* space : {"\u00A0", "\u202F", "\u2009", "\t"}) plain = replace_all(plain, space, " ");
  for (const char* dash : {"\u2212", "\u2013", "\u2014", "\u2011"}) plain = replace_all(plain, dash, "-");
  for (const char* quote : {"\u201C", "\u201D", "\u201E", "\u00AB", "\u00BB"}) plain = replace_all(plain, quote, "");
  return replace_all(plain, "\u2019", "'");
}

/// A price tag's `1.200,-` is `1.200,00`.
std::string with_cents_written_out(std::string text) {
  for (std::size_t mark = 1; mark + 1 < text.size(); ++mark) {
    if (!is_digit(text[mark - 1]) || (text[mark] != ',' && text[mark] != '.') || text[mark + 1] != '-') continue;
    const std::size_t end = std::min(text.find_first_not_of('-', mark + 1), text.size());
    if (end == text.size() || !is_digit(text[end])) text.replace(mark + 1, end - mark - 1, "00");
  }
  return text;
}

/// Whether a number follows, perhaps after a sign or a currency.
bool starts_an_amount(std::string_view text) {
  const std::size_t digit = text.find_first_of("0123456789");
  if (digit == std::string_view::npos) return false;
  std::string before(text.substr(0, digit));
  std::erase_if(before, [](char c) { return c == ' ' || c == '-' || c == '+' || c == '.'; });
  return before.empty() || currency_code(before);
}

QuantityText read_range(End low, const End& high, NumberContext context) {
  if (low.multiple == 1 && high.multiple > 1 && low.numeral.value > 0 && !low.numeral.as_thousands &&
      low.numeral.value < high.numeral.value) {
    // `1 to 2 million` is plain speech, but `1 to 2k` is written for either.
    if (!high.has_word_for_multiple)
      throw TextError(msg::range_multiple_is_ambiguous(ticked(low.numeral.text), plain_number(low.numeral.value),
                                                       plain_number(low.numeral.value * high.multiple)));
    low.multiple = high.multiple;
  }
  const auto [low_unit, high_unit] = units_of_range(low, high);
  QuantityText read;
  read.low = resolve(low, low_unit, context, read.doubts);
  read.high = resolve(high, high_unit, context, read.doubts);
  return read;
}

/// `1200 ± 200 EUR`, or `1200 EUR ± 10 %`. Beside a share, a share is so many points.
QuantityText read_spread(End middle, const End& spread, NumberContext context) {
  if (middle.multiple == 1 &&
      middle.numeral.as_thousands.value_or(middle.numeral.value) < spread.numeral.value * spread.multiple)
    middle.multiple = spread.multiple;
  auto [unit, spread_unit] = units_of_range(middle, spread);
  const bool is_relative = spread_unit.text == "%" && unit.measure != Measure::percent;
  if (spread_unit.is_bare() || unit.text.starts_with(spread_unit.text + "/")) spread_unit = unit;
  if (!is_relative && (spread_unit.measure != unit.measure || spread_unit.divisors != unit.divisors ||
                       spread_unit.currency != unit.currency))
    throw TextError(msg::spread_in_other_unit());
  QuantityText read;
  read.is_symmetric = true;
  const Quantity centre = resolve(middle, unit, context, read.doubts);
  const double reach =
      std::abs(resolve(spread, spread_unit, context, read.doubts).value * (is_relative ? centre.value : 1));
  read.low = {centre.value - reach, centre.unit};
  read.high = {centre.value + reach, centre.unit};
  return read;
}

}  // namespace

std::optional<std::pair<std::string, std::string>> split_range(std::string_view text) {
  const std::string plain = with_cents_written_out(with_plain_characters(text));
  const auto around = [&](std::size_t at, std::size_t size) {
    return std::pair(plain.substr(0, at), plain.substr(at + size));
  };
  for (const std::string_view word : {" to ", ".."}) {
    if (const std::size_t at = lower(plain).find(word); at != std::string::npos) return around(at, word.size());
  }
  for (std::size_t at = plain.find('-', plain.find_first_of("0123456789")); at != std::string::npos;
       at = plain.find('-', at + 1)) {
    const bool is_in_exponent = at > 1 && (plain[at - 1] == 'e' || plain[at - 1] == 'E') && is_digit(plain[at - 2]);
    if (!is_in_exponent && starts_an_amount(std::string_view(plain).substr(at + 1))) return around(at, 1);
  }
  return std::nullopt;
}

QuantityText parse_quantity(std::string_view text, NumberContext context) {
  constexpr std::size_t kLongest = 200;
  if (text.size() > kLongest) throw TextError(msg::quantity_too_long());
  if (trim(text) == "24/7" || trim(text) == "24x7") text = "24 h/day";
  std::string plain = with_cents_written_out(with_plain_characters(text));
  constexpr std::string_view kPlusMinus = "±";
  for (const char* spelling : {"+/-", "+-"}) plain = replace_all(plain, spelling, kPlusMinus);
  if (const std::size_t at = plain.find(kPlusMinus); at != std::string::npos)
    return read_spread(take_apart(plain.substr(0, at), context.mark),
                       take_apart(plain.substr(at + kPlusMinus.size()), context.mark), context);
  if (const auto ends = split_range(plain)) {
    const End low = take_apart(ends->first, context.mark);
    return read_range(low, take_apart(ends->second, context.mark), context);
  }
  const End only = take_apart(plain, context.mark);
  QuantityText read;
  read.low = resolve(only, Unit::parse(only.unit), context, read.doubts);

  return read;
}

}  // namespace tco
