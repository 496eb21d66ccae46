#include "core/quantity.hpp"

#include <fmt/format.h>

#include <random>

#include "support/helpers.hpp"

namespace tco::testing {

TEST_CASE("quantities are read in base units, however they are spelt") {
  struct Case {
    const char* text;
    double value;
    const char* unit;
  };
  for (const auto& [text, value, unit] : std::vector<Case>{{"600 EUR", 600, "EUR"},
                                                           {"€600", 600, "EUR"},
                                                           {"EUR 600", 600, "EUR"},
                                                           {"30k €", 30000, "EUR"},
                                                           {"30 k€", 30000, "EUR"},
                                                           {"$1.5M", 1.5e6, "USD"},
                                                           {"-$450", -450, "USD"},
                                                           {"$-450", -450, "USD"},
                                                           {"30 KRW", 30, "KRW"},
                                                           {"30 MXN", 30, "MXN"},
                                                           {"$5 CAD", 5, "CAD"},
                                                           {"0,15 €/kWh", 0.15, "EUR/kWh"},
                                                           {"150 eur per mwh", 0.15, "EUR/MWh"},
                                                           {"1400W", 1.4, "W"},
                                                           {"1.4kW", 1.4, "kW"},
                                                           {"3 years", 26280, "year"},
                                                           {"$0.79/hr", 0.79, "USD/h"},
                                                           {"730 USD/month", 1, "USD/month"},
                                                           {"2 USD/GPU-h", 2, "USD/GPU-h"},
                                                           {"73 USD/GB-month", 0.1, "USD/GB/month"},
                                                           {"2 USD per 1M tokens", 2e-6, "USD/Mtok"},
                                                           {"48 /user/day", 2, "/user/day"},
                                                           {"1 GiB", 1.073741824, "GiB"},
                                                           {"15%", 0.15, "%"},
                                                           {"1e3 tokens", 1000, "tokens"},
                                                           {"1e3EUR", 1000, "EUR"},
                                                           {"010 EUR", 10, "EUR"},
                                                           {"1\u202F234,5\u00A0€", 1234.5, "EUR"},
                                                           {"\u22125 %", -0.05, "%"},
                                                           {"1,00,000 INR", 1e5, "INR"}}) {
    INFO(text);
    const QuantityText read = parse_quantity(text);
    CHECK(read.low.value == near(value));
    CHECK(read.low.unit.text == unit);
    CHECK(read.doubts.empty());
  }
}

TEST_CASE("a range shares its unit between both ends") {
  for (const char* text : {"1 to 2 USD/h", "$1 to 2/h", "$1 to $2/h", "1 USD/h to 48 USD/day", "1 USD to 2 USD/h"}) {
    INFO(text);
    const QuantityText read = parse_quantity(text);
    CHECK(read.low.value == near(1));
    CHECK(read.high.value().value == near(2));
    CHECK(read.low.unit.divisors == per::kTime);
  }
  CHECK(parse_quantity("500 to 2k EUR").low.value == 500);
}

TEST_CASE("1,599 is settled by the unit, with a warning unless it is a decimal point") {
  struct Case {
    const char* text;
    double written;
    bool is_doubtful;
  };
  for (const auto& [text, written, is_doubtful] : std::vector<Case>{{"1,599 EUR", 1599, true},
                                                                    {"1.599 EUR/GPU", 1599, true},
                                                                    {"1.599 EUR/month", 1599, true},
                                                                    {"1.400 W", 1400, true},
                                                                    {"1,200 tokens/s", 1200, true},
                                                                    {"1,599 EUR/h", 1.599, true},
                                                                    {"1.599 EUR/h", 1.599, false},
                                                                    {"1.400 kW", 1.4, false},
                                                                    {"1.200 GPU-h/month", 1.2, true},
                                                                    {"1.250 USD/Mtok", 1.25, false},
                                                                    {"0,599 EUR", 0.599, false},
                                                                    {"1.234,5 EUR", 1234.5, false},
                                                                    {"1,234.5 EUR", 1234.5, false},
                                                                    {"1.234.567 EUR", 1234567, false},
                                                                    {"1234,567 EUR", 1234.567, false}}) {
    INFO(text);
    const QuantityText read = parse_quantity(text);
    CHECK(read.low.unit.from_base(read.low.value) == near(written));
    CHECK(read.doubts.size() == (is_doubtful ? 1U : 0U));
  }
  CHECK(parse_quantity("1.168 USD", {.is_exchange_rate = true}).low.value == near(1.168));
  CHECK(parse_quantity("1.500", {.is_count = true}).low.value == 1500);
  CHECK(parse_quantity("1.599 EUR", {.mark = DecimalMark::point}).low.value == near(1.599));
  CHECK(parse_quantity("1.599 EUR/h", {.mark = DecimalMark::comma}).low.value == 1599);
}

TEST_CASE("text that is not a quantity is refused with its cure") {
  for (const auto& [text, cure] :
       std::vector<std::pair<std::string, std::string>>{{"1-2-3 EUR", "two ends"},
                                                        {"30 to 50k EUR", "30 or 30000"},
                                                        {"1,2,3 EUR", "neither decimals nor thousands"},
                                                        {"2e15 EUR", "1e15"},
                                                        {"1e999 EUR", "1e15"},
                                                        {"nan", "does not start with a number"},
                                                        {"5 m", "`min`, `month`"},

                                                        {"¥500", "`JPY` or `CNY`"},
                                                        {"€5 USD", "two currencies"},
                                                        {"3 yeers", "did you mean `year`"},
                                                        {"1 EUR/h/day", "cannot be divided"},
                                                        {"1 EUR/", "missing after the slash"},
                                                        {"", "does not start with a number"}}) {
    CHECK(error_from([text = text] { parse_quantity(text); }) == containing(cure));
  }
  CHECK(error_from([] { parse_quantity("0,15 EUR", {.mark = DecimalMark::point}); }) == containing("`decimal: point`"));
  CHECK(error_from([] { parse_quantity("0.150 EUR", {.mark = DecimalMark::comma}); }) ==
        containing("`decimal: comma`"));
}

TEST_CASE("property: an amount reads the same in either convention") {
  std::mt19937 random(1);
  for (int i = 0; i < 300; ++i) {
    const auto thousands = 1 + random() % 999;
    const auto units = random() % 1000;
    const auto cents = random() % 100;
    const double amount = static_cast<double>(thousands * 100'000 + units * 100 + cents) / 100;
    CHECK(parse_quantity(fmt::format("{},{:03}.{:02} EUR", thousands, units, cents)).low.value == amount);
    CHECK(parse_quantity(fmt::format("{}.{:03},{:02} €", thousands, units, cents)).low.value == amount);
  }
}

}  // namespace tco::testing
