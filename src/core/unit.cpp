#include "core/unit.hpp"

#include <fmt/format.h>

#include <optional>
#include <unordered_map>
#include <vector>

#include "core/calendar.hpp"
#include "core/currency.hpp"
#include "core/diagnostic.hpp"
#include "core/number.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "messages/core.hpp"

namespace tco {
namespace {

struct UnitWord {
  std::string_view standard;
  std::string_view spellings;  ///< In lower case, each between bars.
  Measure measure;
  double size;
  unsigned as_divisor;  ///< 0 if it cannot follow a slash.
};

const std::vector<UnitWord>& unit_words() {
  using enum Measure;
  static const std::vector<UnitWord> words = {
      {"%", "|%|percent|pct|", percent, 0.01, 0},
      {"ms", "|ms|msec|millisecond|milliseconds|", time, 1 / 3.6e6, per::kTime},
      {"s", "|s|sec|secs|second|seconds|", time, 1 / 3600.0, per::kTime},
      {"min", "|min|mins|minute|minutes|", time, 1 / 60.0, per::kTime},
      {"h", "|h|hr|hrs|hour|hours|", time, 1, per::kTime},
      {"day", "|d|day|days|", time, 24, per::kTime},
      {"week", "|wk|wks|week|weeks|", time, 168, per::kTime},
      {"month", "|mo|mos|mth|month|months|", time, kHoursPerMonth, per::kTime},
      {"year", "|y|yr|yrs|year|years|annum|", time, kHoursPerYear, per::kTime},
      {"GPU-h", "|gpu-h|gpuh|gpu-hr|gpu-hrs|gpu-hour|gpu-hours|gpu h|gpu hour|gpu hours|", gpu_time, 1,
       per::kGpu | per::kTime},
      {"W", "|w|watt|watts|", power, 0.001, per::kPower},
      {"kW", "|kw|kilowatt|kilowatts|", power, 1, per::kPower},
      {"kWh", "|kwh|kw h|kw-h|", energy, 1, per::kEnergy},
      {"MWh", "|mwh|", energy, 1000, per::kEnergy},
      {"MB", "|mb|", data, 0.001, per::kData},
      {"GB", "|gb|", data, 1, per::kData},
      {"TB", "|tb|", data, 1000, per::kData},
      {"MiB", "|mib|", data, 0.001048576, per::kData},
      {"GiB", "|gib|", data, 1.073741824, per::kData},
      {"TiB", "|tib|", data, 1099.511627776, per::kData},
      {"tokens", "|tok|toks|token|tokens|", tokens, 1, per::kToken},
      {"ktok", "|ktok|ktoks|ktokens|k tok|k tokens|1k tok|1k tokens|1000 tokens|1,000 tokens|thousand tokens|", tokens,
       1e3, per::kToken},
      {"Mtok",
       "|mtok|mtoks|mtokens|m tok|m tokens|1m tok|1m tokens|million tokens|1 million tokens|"
       "1000000 tokens|1,000,000 tokens|1.000.000 tokens|",
       tokens, 1e6, per::kToken},
      {"request", "|req|reqs|request|requests|", requests, 1, per::kRequest},
      {"1k requests", "|1k requests|1000 requests|1,000 requests|thousand requests|", requests, 1e3, per::kRequest},
      {"1M requests", "|1m requests|million requests|1 million requests|", requests, 1e6, per::kRequest},
      {"user", "|user|users|seat|seats|person|persons|people|employee|employees|developer|developers|dev|devs|", users,
       1, per::kUser},
      {"GPU", "|gpu|gpus|ptu|ptus|", gpus, 1, per::kGpu},
      {"machine", "|machine|machines|", machines, 1, per::kMachine},
      {"g", "|g|gram|grams|", mass, 0.001, 0},
      {"kg", "|kg|", mass, 1, 0},
      {"tonnes", "|t|tonne|tonnes|", mass, 1000, 0},
  };
  return words;
}

const UnitWord* find_word(std::string_view word) {
  static const auto by_spelling = [] {
    std::unordered_map<std::string, const UnitWord*> all;
    for (const UnitWord& known : unit_words()) {
      for (const std::string& spelling : split(known.spellings, '|')) all.emplace(spelling, &known);
    }
    all.erase("");
    return all;
  }();
  const auto found = by_spelling.find(lower(word));
  return found == by_spelling.end() ? nullptr : found->second;
}

[[noreturn]] void refuse_word(std::string_view word) {
  const std::string small = lower(word);
  if (small == "m") throw TextError(msg::m_is_ambiguous());
  if (small == "mw") throw TextError(msg::megawatts());

  std::vector<std::string> spellings = {"EUR", "USD", "GBP"};
  for (const auto& known : unit_words()) spellings.emplace_back(known.standard);
  const auto near = nearest(word, spellings);
  throw TextError(near ? msg::unit_is_a_slip(ticked(word), ticked(*near)) : msg::unknown_unit(ticked(word)));
}

/// The standard spelling and the currency, if the word is one for cents.
std::optional<std::pair<std::string, std::string>> cents_named(std::string_view word) {
  const auto is_among = [small = lower(word)](std::string_view spellings) {
    return contains(split(spellings, '|'), small);
  };
  if (is_among("ct|ct.|cts|c|cent|cents|¢")) return std::pair("ct", "");
  if (is_among("eurocent|eurocents|euro cent|euro cents|€ct|c€")) return std::pair("eurocent", "EUR");
  if (is_among("p|pence")) return std::pair("pence", "GBP");
  return std::nullopt;
}

/// The unit for a number of tokens that a price list writes without the word, as in `$2.5/1M`.
std::optional<std::string_view> tokens_counted_by(std::string_view word) {
  if (word == "M" || contains(split("1m|million|1 million|mio|1000000|1,000,000", '|'), lower(word))) return "Mtok";
  if (contains(split("k|1k|thousand|1000|1,000", '|'), lower(word))) return "ktok";
  return std::nullopt;
}

/// `% p.a.`, `EUR a month` and `rps` as `% /year`, `EUR / month` and `request/s`.
std::string with_slashes(std::string_view text) {
  std::string slashed = " " + std::string(trim(text));
  const std::string in_lower_case = lower(slashed);
  for (const auto& [ending, period] : {std::pair<std::string_view, const char*>{"p.a.", "year"},
                                       {"p. a.", "year"},
                                       {"p.a", "year"},
                                       {"p/a", "year"},
                                       {" pa", "year"},
                                       {" yearly", "year"},
                                       {" annually", "year"},
                                       {" monthly", "month"},
                                       {" weekly", "week"},
                                       {" daily", "day"},
                                       {" hourly", "h"}}) {
    if (in_lower_case.ends_with(ending))
      slashed = fmt::format("{}/{}", slashed.substr(0, slashed.size() - ending.size()), period);
  }
  for (const char* word : {" per ", " Per ", " PER ", " a ", " an "}) slashed = replace_all(slashed, word, " / ");
  const std::size_t slash = std::min(slashed.find('/'), slashed.size());
  for (const auto& [word, rate] : {std::pair{"rps", "request/s"},
                                   {"qps", "request/s"},
                                   {"rpm", "request/min"},
                                   {"rph", "request/h"},
                                   {"rpd", "request/day"},
                                   {"tps", "tokens/s"},
                                   {"tpm", "tokens/min"}}) {
    if (lower(trim(slashed.substr(0, slash))) == word) return rate + slashed.substr(slash);
  }
  return slashed;
}

void set_measure(Unit& unit, std::string_view word) {
  // A mass is always one of carbon dioxide, as in `gCO2e`.
  word = trim(word.substr(0, std::min(lower(word).find("co2"), lower(word).find("co₂"))));
  if (word.empty()) return;
  if (const UnitWord* known = find_word(word)) {
    unit.measure = known->measure;
    unit.measure_size = known->size;
    unit.text = known->standard;
  } else if (const auto code = currency_code(word)) {
    unit.measure = Measure::money;
    unit.text = unit.currency = *code;
  } else if (const auto cents = cents_named(word)) {
    unit.measure = Measure::money;
    unit.measure_size = 0.01;
    std::tie(unit.text, unit.currency) = *cents;
  } else {
    refuse_word(word);
  }
}

void add_divisor(Unit& unit, std::string_view word) {
  if (word.empty()) throw TextError(msg::divisor_missing());
  if (const auto dash = word.find('-'); dash != std::string_view::npos && find_word(word) == nullptr) {
    add_divisor(unit, word.substr(0, dash));  // Price lists write `GB-month`.
    add_divisor(unit, word.substr(dash + 1));
    return;
  }
  if (const auto tokens = tokens_counted_by(word)) {
    unit.is_per_bare_count = true;
    return add_divisor(unit, *tokens);
  }
  const UnitWord* known = find_word(word);
  const auto code = known != nullptr ? std::nullopt : currency_code(word);
  if (known == nullptr && !code) refuse_word(word);
  const unsigned divisor = code ? per::kCurrency : known->as_divisor;
  if (divisor == 0 || unit.is_per(divisor)) throw TextError(msg::divisor_not_allowed(ticked(word)));
  unit.divisors |= divisor;
  unit.text += "/" + (code ? *code : std::string(known->standard));
  if (code) {
    unit.per_currency = *code;
    return;
  }
  unit.divisor_size *= known->size;
  if ((divisor & per::kTime) != 0) unit.period_hours = known->size;
}

}  // namespace

Unit Unit::parse(std::string_view text) {
  const auto words = split(with_slashes(text), '/');
  Unit unit;
  set_measure(unit, trim(words.front()));
  for (std::size_t i = 1; i < words.size(); ++i) add_divisor(unit, trim(words[i]));
  return unit;
}

Unit Unit::in_whole(const std::string& code) const {
  Unit whole = *this;
  whole.measure_size = 1;
  whole.currency = code;
  whole.text = code + text.substr(std::min(text.find('/'), text.size()));
  return whole;
}

Unit Unit::per_requests() const {
  return parse(replace_all(replace_all(text, "/Mtok", "/1M requests"), "/ktok", "/1k requests"));
}

std::string with_unit(double base_value, const Unit& unit, int digits) {
  std::string number = plain_number(unit.from_base(base_value), digits);
  if (unit.text.empty()) return number;
  const bool plural = unit.measure == Measure::time && unit.divisors == 0 && unit.measure_size > 1 && number != "1";
  return fmt::format("{} {}{}", number, unit.text, plural ? "s" : "");
}

}  // namespace tco
