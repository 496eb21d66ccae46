#include "core/currency.hpp"
#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "messages/scenario.hpp"
#include "scenario/read/read_parts.hpp"
#include "scenario/read/read_snapshot_price.hpp"
#include "scenario/read/read_value.hpp"

namespace tco {
namespace {

std::optional<std::string> read_code(Reading& reading, const std::string& word, const Position& where) {
  try {
    if (auto code = currency_code(word)) return code;
    reading.error(where, msg::not_a_currency(ticked(word)));
  } catch (const TextError& problem) {
    reading.error(where, problem.message);
  }
  return std::nullopt;
}

void read_exchange(Reading& reading, const Fields& fields) {
  for (const Cursor& entry : fields.entries("exchange", limits::kStreams)) {
    const auto code = read_code(reading, entry.key, entry.key_where);
    const ValueId rate = read_value(reading, entry, *fields.key("exchange").kind);
    if (code && !reading.scenario.exchange.emplace(*code, rate).second)
      reading.error(entry.key_where, msg::exchange_repeated(*code));
  }
}

/// Each currency in use, and where it first stands.
std::map<std::string, Position> currencies_in_use(const Scenario& scenario) {
  std::map<std::string, Position> used;
  for (const Value& value : scenario.values) {
    if (!value.unit.currency.empty()) used.emplace(value.unit.currency, value.where);
  }
  return used;
}

std::optional<std::string> read_result_currency(Reading& reading, const Fields& fields) {
  if (fields.has("currency")) {
    const auto word = fields.text("currency");
    return word ? read_code(reading, *word, fields.at("currency")->where()) : std::nullopt;
  }
  const auto codes = map_each(currencies_in_use(reading.scenario), [](const auto& used) { return used.first; });
  if (codes.size() == 1) return codes.front();
  if (codes.size() > 1) {
    reading.error(fields.where("currency"), msg::currency_not_named(listed(codes), codes.front()));
  } else if (reading.diagnostics.error_count() == 0 &&
             std::ranges::none_of(reading.scenario.values, &Value::is_price)) {
    reading.error(fields.where("currency"), msg::no_price_at_all());
  }
  return std::nullopt;
}

/// `15 ct` is of the results' currency.
void name_cents(Reading& reading) {
  constexpr std::array kHaveCents = {"EUR", "USD", "CAD", "AUD", "NZD", "SGD", "HKD", "ZAR"};
  Scenario& scenario = reading.scenario;
  for (Value& value : scenario.values) {
    if (!value.is_price() || !value.unit.currency.empty()) continue;
    if (!contains(kHaveCents, scenario.currency)) {
      reading.error(value.where, msg::cents_of_what());
      continue;
    }
    value.unit = value.unit.in_whole(scenario.currency);
    for (const Value& other : scenario.values) {
      const std::string& currency = other.unit.currency;
      if (other.owner() == value.owner() && !other.provenance.snapshot && currency != scenario.currency &&
          contains(kHaveCents, currency))
        reading.warn(value.where, msg::cents_are_doubtful(scenario.currency, currency));
    }
  }
}

void check_exchange(Reading& reading) {
  const Scenario& scenario = reading.scenario;
  for (const auto& [code, id] : scenario.exchange) {
    const Value& rate = scenario[id];
    if (code == scenario.currency) {
      reading.error(rate.where, msg::exchange_of_own_currency(code));
    } else if (rate.is_valid && (rate.unit.currency != scenario.currency ||
                                 (rate.unit.is_per(per::kCurrency) && rate.unit.per_currency != code))) {
      reading.error(rate.where, msg::exchange_rate_misstated(code, scenario.currency));
    }
  }
  for (const auto& [code, where] : currencies_in_use(scenario)) {
    if (code == scenario.currency || scenario.exchange.contains(code)) continue;
    if (const auto rate = add_snapshot_exchange_rate(reading, code, where)) {
      reading.scenario.exchange[code] = *rate;
      continue;
    }
    reading.error(where, msg::exchange_rate_missing(code, scenario.currency, scenario.as_of.iso()));
  }
}

}  // namespace

void read_currencies(Reading& reading, const Fields& scenario) {
  // A snapshot's rate needs the results' currency, and without `currency` the rates take part in finding it.
  const bool is_named = scenario.has("currency");
  if (is_named) reading.scenario.currency = read_result_currency(reading, scenario).value_or("");
  read_exchange(reading, scenario);
  if (!is_named) reading.scenario.currency = read_result_currency(reading, scenario).value_or("");
  name_cents(reading);
  if (!reading.scenario.currency.empty()) check_exchange(reading);
}

}  // namespace tco
