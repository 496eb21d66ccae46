#include "support/helpers.hpp"

namespace tco::testing {
namespace {

/// One request a second of 100 tokens in and 100 out.
constexpr const char* kSteadyChat = "workload: {traffic: {chat: {requests: 1 /s, input: 100, output: 100}}}\n";
constexpr double kRequestsPerMonth = 730 * 3600;

}  // namespace

TEST_CASE("a machine is replaced at its lifetime, at that day's price") {
  const Result result = result_of(
      "horizon: 18 months\noptions: {x: {kind: on-prem, lifetime: 1 year, purchase: {by_year: [1000 EUR, 600 EUR]}, "
      "resale: {share: 20 %, initial: 80 %}}}");
  CHECK(line_of(result, "x", "purchase") == near(1600));
  CHECK(line_of(result, "x", "resale") == near(-(1000 * 0.2 + 600 * 0.8 * std::sqrt(0.25))));
  const BaseOption& base = base_named(result, "x");
  CHECK(base.position[0] == near(200));
  CHECK(base.cash[12] == near(1000));
  CHECK(base.cash[13] == near(1400));
}

TEST_CASE("resale may be money, nothing, above the price, or moving") {
  const auto resale = [](const std::string& value) {
    return line_of(
        result_of("horizon: 1 year\noptions: {x: {kind: on-prem, purchase: 1000 EUR, resale: " + value + "}}"), "x",
        "resale");
  };
  CHECK(resale("300 EUR") == near(-300));
  CHECK(resale("0 %") == 0);
  CHECK(resale("120 %") == near(-1200));
  CHECK(resale("{value: 40 %, trend: -50 %}") == near(-200));
}

TEST_CASE("without resale, a machine bought late keeps most of its worth") {
  const Result result = result_of(
      "horizon: 10 months\nworkload: {jobs: {a: {by_month: [0 h/day, 0 h/day, 48 h/day]}}}\n"
      "options: {x: {kind: on-prem, purchase: 1000 EUR}}");
  CHECK(line_of(result, "x", "residual") == near(-200));
  CHECK(base_named(result, "x").utilization() == near(16.0 / 18));
}

TEST_CASE("a lone request keeps a machine drawing power") {
  const Result result =
      result_of(std::string(kSteadyChat) +
                "horizon: 1 month\noptions: {x: {kind: on-prem, purchase: 0 EUR, electricity: 1 EUR/kWh, "
                "cooling: {pue: 1.5}, power: {load: 1 kW, idle: 200 W}, throughput: {batched: 1000 tokens/s, single: "
                "100 tokens/s}}}");
  const double energy = 730 * (0.2 + 0.8 * (1 - std::exp(-1)));
  CHECK(line_of(result, "x", "electricity") == near(energy));
  CHECK(line_of(result, "x", "cooling") == near(energy / 2));
}

TEST_CASE("each billing mode bills its own hours") {
  const auto hours = [](const std::string& billing) {
    return line_of(
        result_of(
            "horizon: 1 month\nworkload: {traffic: {a: {requests: 45 /week, input: 0, output: 1000, curve: "
            "office-hours}}, jobs: {b: 10 h/month}}\n"
            "options: {x: {kind: cloud, rate: 1 EUR/h, throughput: {batched: 100 tokens/s, single: 10 tokens/s}, " +
            billing + "}}"),
        "x", "rental");
  };
  const double office = 45 * 730.0 / 168;
  const double idle = std::exp(-(100.0 + 20) / 3600);
  CHECK(hours("billing: hourly") == near(office + 10));
  CHECK(hours("billing: hourly, interruptions: {rate: 2 /day, lost: 3 h}") == near((office + 10) * 1.25));
  CHECK(hours("billing: always-on") == near(730));
  CHECK(hours("billing: serverless, idle_timeout: 20 s, cold_start: 36 s") ==
        near(office * (1 - idle + 0.01 * idle) + 10));
}

TEST_CASE("a first term runs in full, and a renewal ends at the horizon") {
  const std::string yaml =
      "horizon: 18 months\noptions: {x: {kind: cloud, billing: reserved, term: 1 year, upfront: 120 EUR, rate: {value: "
      "100 EUR/month, trend: -50 %}}}";
  const Result renewed = result_of(yaml);
  CHECK(line_of(renewed, "x", "rental") == near(12 * 100 + 6 * 50));
  CHECK(line_of(renewed, "x", "upfront") == near(180));
  CHECK(base_named(renewed, "x").position[0] == near(1320));
  CHECK(line_of(result_of(yaml, 1, {"horizon=9 months"}), "x", "commitment") == near(300));
}

TEST_CASE("overflow sends on what the machines cannot take, and keeps the rest") {
  const Result result = result_of(std::string(kSteadyChat) + R"(horizon: 1 month
options:
  own: {kind: on-prem, purchase: 0 EUR, throughput: 50 tokens/s, overflow: api, costs: {meter: 1 EUR/request}}
  api: {kind: api, prices: {request: 1 EUR/request}, subscription: {price: 5 EUR/month}}
)");
  CHECK(line_of(result, "own", "meter") == near(0.4 * kRequestsPerMonth));
  CHECK(line_of(result, "own", "overflow") == near(0.6 * kRequestsPerMonth));
  CHECK(base_named(result, "api").total() == near(5));
}

TEST_CASE("an allowance that covers the bill leaves no token line") {
  const std::string yaml =
      std::string(kSteadyChat) +
      "horizon: 1 month\noptions: {x: {kind: api, prices: {input: 0.1 EUR/Mtok, output: 0.7 EUR/Mtok}, "
      "subscription: {price: 5 EUR/month, allowance: 300 EUR/month}}}";
  CHECK(base_named(result_of(yaml), "x").lines.size() == 1);
  CHECK(line_of(result_of(yaml, 1, {"options.x.subscription.allowance=100 EUR/month"}), "x", "tokens") ==
        near(kRequestsPerMonth * 80e-6 - 100));
}

TEST_CASE("seasonality starts at the calendar month of as_of") {
  const Result result = result_of(
      "as_of: 2026-12-15\nhorizon: 2 months\nworkload: {jobs: {a: 1 h/month}, seasonality: [3, 0, 0, 0, 0, 0, 0, 0, 0, "
      "0, 0, 1]}\n"
      "options: {x: {kind: cloud, rate: 1 EUR/h}}");
  CHECK(base_named(result, "x").cash[1] == near(3));
  CHECK(base_named(result, "x").cash[2] == near(12));
}

TEST_CASE("an option that cannot serve the work is infeasible, with the reason") {
  const Result result = result_of(
      "horizon: 1 month\nworkload: {jobs: {a: 30 h/day}}\noptions: {api: {kind: api}, one: {kind: cloud, rate: 1 "
      "EUR/h, max_machines: 1}}");
  CHECK(base_named(result, "api").why_infeasible.value() == containing("`jobs_on`"));
  CHECK(base_named(result, "one").why_infeasible.value() == containing("2 machines in month 1"));
  CHECK(result.summary.ranking.empty());
}

}  // namespace tco::testing
