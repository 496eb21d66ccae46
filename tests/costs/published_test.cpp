#include "support/helpers.hpp"

namespace tco::testing {
namespace {

Result shipped_case(const std::string& name) {
  return result_of(read_file(project_file("tests/cases/" + name + ".yaml")));
}

std::optional<double> base_break_even(const Result& result, const std::string& a, const std::string& b,
                                      BreakEvenKind kind = BreakEvenKind::first) {
  return compared(result, a, b)[kind].base;
}

double present_value(const std::string& horizon, const std::string& rate, const std::string& costs) {
  return result_of("horizon: " + horizon + "\ndiscount_rate: " + rate + "\noptions: {x: {kind: api, costs: {" + costs +
                   "}}}")
      .base.options[0]
      .total();
}

}  // namespace

TEST_CASE("Lenovo Press LP2368: an 8×H100 server breaks even after 3.7, 6, 9.3 and 10.4 months") {
  const Result result = shipped_case("lenovo-2026-h100");
  CHECK(base_break_even(result, "server", "on-demand") == within(3.7, 0.05));
  CHECK(base_break_even(result, "server", "reserved-1y") == within(6, 0.1));
  CHECK(base_break_even(result, "server", "reserved-3y") == within(9.3, 0.05));
  CHECK(base_break_even(result, "server", "reserved-5y") == within(10.4, 0.05));
}

TEST_CASE("arXiv 2509.18101: one A100 breaks even after 17.8, 2.3 and 11.4 months") {
  const Result result = shipped_case("arxiv-2509-llama-70b");
  CHECK(base_break_even(result, "a100", "gpt-5") == within(17.8, 0.05));
  CHECK(base_break_even(result, "a100", "opus-4") == within(2.3, 0.05));
  CHECK(base_break_even(result, "a100", "sonnet-4") == within(11.4, 0.05));
}

TEST_CASE("NIST BLCC: the heat pumps' present values, to the dollar") {
  const Result result = shipped_case("nist-heat-pump");
  CHECK(line_of(result, "old", "upkeep") + line_of(result, "old", "cleaning") == within(746, 1));
  CHECK(line_of(result, "old", "replacement") == within(446, 1));
  CHECK(line_of(result, "old", "salvage") == within(-289, 1));
  CHECK(line_of(result, "new", "upkeep") + line_of(result, "new", "overhaul") == within(1668, 1));
  CHECK(line_of(result, "new", "resale") == within(-481, 1));
}

TEST_CASE("the forum's figures: 576.70 USD a month of rent, and 5.04 EUR a day of electricity") {
  const Result result = shipped_case("forum-rig-vs-runpod");
  CHECK(line_of(result, "runpod", "rental") / 0.89 / 36 == near(576.7));
  CHECK(line_of(result, "rig", "electricity") / 1095 == near(5.04));
}

TEST_CASE("present values match textbook factors") {
  CHECK(present_value("5 years", "8 %",
                      "a: {by_year: [-40000 EUR, 8000 EUR, 9200 EUR, 10000 EUR, 12000 EUR, 14500 EUR], at: 0 years, "
                      "every: 1 year}") == near(1922.06155493237));
  CHECK(present_value("4 years", "10 %",
                      "a: {by_year: [0 EUR, -10000 EUR, 3000 EUR, 4200 EUR, 6800 EUR], every: 1 year}") ==
        near(1188.44341233522));
  CHECK(present_value("5 years", "8 %", "a: 1 EUR/month") == near(49.6449033506427));
  CHECK(present_value("5 years", "0.643403011000345 %/month", "a: 1 EUR/month") == near(49.6449033506427));
  CHECK(present_value("5 years", "8 %", "a: {value: 1 EUR, at: 0 months, every: 1 month, until: 59 months}") ==
        near(49.964320153609));
  CHECK(present_value("15 years", "0.625 %/month", "a: 1854.02472000548 EUR/month") == near(200000));
  CHECK(present_value("10 years", "3 %", "a: {value: 1 EUR, at: 10 years}") == near(0.744093914896725));
  CHECK(present_value("10 years", "3 %", "a: {value: 1 EUR, every: 1 year}") == near(8.53020283677583));
  CHECK(present_value("10 years", "3 %", "a: {value: 1 EUR, every: 1 year, trend: 2 %}") == near(9.48127431846152));
  CHECK(present_value("5 years", "8 %", "a: {value: 1 EUR, every: 1 month, trend: -22.11992169285951 %}") ==
        near(29.1444815050366));
}

TEST_CASE("a level saving breaks even where the closed form says") {
  const std::string yaml =
      "horizon: 50 years\noptions: {own: {kind: on-prem, purchase: 10000 EUR}, rent: {kind: cloud, billing: always-on, "
      "rate: 400 EUR/month}}";
  CHECK(base_break_even(result_of(yaml), "own", "rent") == near(25));
  // The closed form discounts between whole months too, where the model draws a straight line.
  CHECK(base_break_even(result_of(yaml, 1, {"discount_rate=8 %"}), "own", "rent") == within(27.3437103258938, 0.001));
  CHECK_FALSE(
      base_break_even(result_of(yaml, 1, {"discount_rate=8 %", "options.rent.rate=64.34 EUR/month"}), "own", "rent")
          .has_value());

  const Result refreshed = shipped_case("refresh-crosses-twice");
  CHECK(base_break_even(refreshed, "own", "rent") == near(25));
  CHECK(base_break_even(refreshed, "own", "rent", BreakEvenKind::for_good) == near(40));
}

}  // namespace tco::testing
