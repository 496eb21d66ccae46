#include <fmt/format.h>

#include "support/helpers.hpp"

namespace tco::testing {
namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

constexpr const char* kTraffic = "workload: {traffic: {chat: {requests: 1 /s, input: 10, output: 10}}}\n";

std::string with_option(const std::string& keys, const std::string& more = "") {
  return "horizon: 1 year\n" + more + "options:\n  x: {" + keys + "}\n";
}

void check_options(const std::string& first_keys, const Cases& cases, const std::string& more = "") {
  for (const auto& [keys, message] : cases)
    CHECK(errors_in(with_option(first_keys + keys, more)) == containing(message));
}

}  // namespace

TEST_CASE("every error comes in one run, in the file's order, with its cure") {
  CHECK(errors_in("horizon: 3 years\n"
                  "options:\n"
                  "  rig:\n"
                  "    kind: on-prem\n"
                  "    purchase: 900 to 600 EUR\n"
                  "    power: 1400 W\n"
                  "    electricty: 0.15 EUR/kWh\n"
                  "  pod: {kind: cloud, rate: 0.79 USD}\n") ==
        "test.yaml:5:15: error: the range of `purchase` is reversed (900 to 600 EUR); write the lower end first\n"
        "    5 |     purchase: 900 to 600 EUR\n"
        "      |               ^\n"
        "test.yaml:7:5: error: unknown key `electricty`; did you mean `electricity`?\n"
        "    7 |     electricty: 0.15 EUR/kWh\n"
        "      |     ^\n"
        "test.yaml:8:28: error: `rate` is money per time, as in `0.79 USD/h`\n"
        "    8 |   pod: {kind: cloud, rate: 0.79 USD}\n"
        "      |                            ^\n");
}

TEST_CASE("a value that is malformed or out of range is refused") {
  check_options("kind: on-prem, purchase: ",
                {{"600", "is an amount of money"},
                 {"-1 EUR", "at least 0 EUR"},
                 {"5 EUR to 9 USD", "mixes EUR and USD"},
                 {"{pert: [3 EUR, 1 EUR, 4 EUR]}", "in rising order"},
                 {"{uniform: [1 EUR]}", "`[min, max]`"},
                 {"{uniform: [1 EUR/GPU, 2 EUR]}", "write it in one unit"},
                 {"{normal: [5 EUR, -1 EUR]}", "cannot be negative"},
                 {"{normal: [-5 EUR, 1 EUR]}", "at least 0 EUR"},
                 {"{choice: [1 EUR, 2 EUR], weights: [0, 0]}", "sum to zero"},
                 {"{choice: [1 EUR, 2 EUR], weights: [1]}", "needs 2 weights"},
                 {"{choice: [0,15 EUR, 2 EUR]}", "splits `0,15 EUR`"},
                 {"{choice: [1 EUR, 2 EUR, 3 EUR, 4 EUR], weights: [0,5, 0,5]}", "splits `0,5`"},
                 {"0 EUR, resale: 5 EUR", "which is 0"},
                 {"{trend: 1 %}", "has no number"},
                 {"{value: 0,15 EUR}", "splits `0,15 EUR`"},
                 {"{value: 1 EUR, uniform: [1 EUR, 2 EUR]}", "keep one"},
                 {"{value: 1 EUR, weights: [1]}", "goes with `choice`"},
                 {"{by_year: [1 to 2 EUR]}", "one known quantity"},
                 {"{value: 1 EUR, trend: -100 %}", "above -100 %"},
                 {"{value: 1 EUR, trend: 5}", "write `5 %`"},
                 {"{value: 1 EUR, trend: 1 %/day}", "per year or per month"},
                 {"{value: 1 EUR, volatility: 5 to 9 %}", "a known number"},
                 {"{value: 1 EUR, trend: {value: 1 %, trend: 1 %}}", "does not change over time"},
                 {"{value: 1 EUR, half_life: 1 year}", "needs `volatility`"},
                 {"{value: 1 EUR, date: 01/02/2026}", "could be"},
                 {"{value: 1 EUR, source: Acme, Inc}", "quote any text that holds a comma"},
                 {"1 EUR/user", "add `users`"},
                 {"{cards: 1 EUR, date: 2026-01-01}", "belongs to one amount"},
                 {"{use: card}", "no assumption `card`"}});
}

TEST_CASE("keys that contradict each other are refused") {
  check_options("kind: on-prem, purchase: 1 EUR, ",
                {{"power: 1 W", "needs `electricity`"},
                 {"electricity: 1 EUR/kWh", "needs `power`"},
                 {"power: {load: 1 W, idle: 2 W}, electricity: 1 EUR/kWh", "`idle` is above `load`"},
                 {"power: 1 W, electricity: 1 EUR/kWh, cooling: {pue: 0.9}", "at least 1"},
                 {"power: {load: 2 W, idle: {by_year: [1 W, 3 W]}}, electricity: 1 EUR/kWh", "`idle` is above `load`"},
                 {"pue: 1.2", "belongs under `cooling`"},
                 {"rate: 1 EUR/h", "of kind `cloud`, not `on-prem`"},
                 {"lifetime: 100 days", "write `3 months`"},
                 {"lifetime: 51 years", "limit of 600 months"},
                 {"gpus: 1.5", "whole number"},
                 {"max_load: 0 %", "above 0 %"},
                 {"min_machines: 3, max_machines: 2", "below `min_machines`"},
                 {"overflow: x", "another option"},
                 {"staff: {time: 1 h/month}", "needs `rate`"},
                 {"staff: {time: 1 h/machine/month, rate: 1 EUR/h}", "not counted by the machine"},
                 {"costs: {cooling: 1 EUR}", "built-in cost line"},
                 {"costs: {a.b: 1 EUR}", "cannot hold a dot"},
                 {"costs: {a: 1 EUR/kW/month}", "with `power`"},
                 {"costs: {a: 1 EUR/kWh}", "is money, alone or per"},
                 {"costs: {a: {value: 1 EUR/month, at: 1 year}}", "use `from`"},
                 {"costs: {a: {value: 1 EUR, evry: 1 year}}", "`every`?"},
                 {"costs: {a: 1 USD}", "name the currency of the results"}});
  check_options("kind: cloud, rate: 1 EUR/h, ",
                {{"gpus: 8", "`EUR/GPU/h` or `EUR/machine/h`"},
                 {"billing: reserved", "needs `term`"},
                 {"term: 1 year", "only with `billing: reserved`"},
                 {"billing: reserved, term: 1 year, commitment: {minimum: 1 EUR/month}", "cannot stand beside"},
                 {"billing: horly", "did you mean `hourly`"},
                 {"costs: {a: 1 EUR/h}", "`EUR/machine/h` or `EUR/month`"}});
}

TEST_CASE("traffic needs a speed or a price") {
  check_options(
      "",
      {{"kind: cloud, rate: 1 EUR/h", "needs `throughput`"},
       {"kind: cloud, rate: 1 EUR/h, throughput: {prompt: 9 tokens/s}", "needs `batched` or `single`"},
       {"kind: cloud, rate: 1 EUR/h, billing: serverless, throughput: {single: 9 tokens/s}", "needs `idle_timeout`"},
       {"kind: cloud, rate: 1 EUR/h, billing: serverless, idle_timeout: 5 s, throughput: {batched: 9 tokens/s}",
        "needs `single`"},
       {"kind: api", "needs `prices`"},
       {"kind: api, prices: {input: 1 EUR/Mtok}", "needs `output`"},
       {"kind: api, subscription: {price: 1 EUR/month, covers: [caht]}", "did you mean `chat`"},
       {"kind: api, prices: {request: 1 EUR/request}, overflow: y", "not `api`"}},
      kTraffic);
}

TEST_CASE("the top of a scenario is checked too") {
  const std::string rent = "kind: cloud, billing: always-on, rate: 1 to 2 USD/h";
  for (const auto& [top, message] :
       Cases{{"format: 2", "`format` cannot be `2`"},
             {"currency: XOF", "no exchange rate for USD"},
             {"currency: EURR", "not a currency"},
             {"currency: EUR\nexchange: {USD: 1.1 USD}", "price of one USD in EUR"},
             {"name:", "has no value"},
             {"assumptions: {a: {use: b}, b: {use: a}}", "a cycle (b → a → b)"},
             {"simulation: {trials: 2e8}", "limit of 100000000"},
             {"simulation: {seed: -1}", "`seed` is a whole number"},
             {"workload: {seasonality: [1, 2]}", "needs 12 weights"},
             {"workload: {traffic: {a: {requests: 1 /s, input: 1, output: 1, curve: office}}}",
              "`flat` or `office-hours`"},
             {"correlations: [{between: [options.x.rate, options.x.rat], rho: 0.5}]", "did you mean `options.x.rate`"},
             {"correlations: [{between: [options.x.rate, discount_rate], rho: 1.5}]", "at most 1"},
             {"correlations: [{between: [options.x.rate, discount_rate], rho: 0.9}, {between: [options.x.rate, "
              "options.x.max_load], rho: 0.9}]",
              "`discount_rate` with `options.x.rate` at 0.9 and `options.x.max_load` with `options.x.rate` at 0.9"}}) {
    CHECK(errors_in(with_option(rent, top + "\n")) == containing(message));
  }
  CHECK(errors_in("") == containing("a scenario holds keys"));
  CHECK(errors_in("options: {}") == containing("needs `horizon`"));
  CHECK(errors_in("options: {}") == containing("`options` is empty"));
}

TEST_CASE("too many options, streams or cost lines are refused by name") {
  const auto repeated = [](int count, const std::string& value) {
    std::string entries;
    for (int i = 0; i < count; ++i) entries += fmt::format("n{}: {}, ", i, value);
    return "{" + entries + "}";
  };
  CHECK(errors_in("horizon: 1 month\noptions: " + repeated(33, "{kind: api}")) == containing("limit of 32"));
  CHECK(errors_in(with_option("kind: api, costs: " + repeated(257, "1 EUR"))) == containing("limit of 256"));
  CHECK(errors_in(with_option("kind: api, costs: " + repeated(256, "1 EUR"))) == "no error");
  CHECK(errors_in(with_option("kind: api", "workload: {traffic: " + repeated(257, "{}") + "}\n")) ==
        containing("limit of 256"));
}

TEST_CASE("an absurd result names the value behind it") {
  CHECK(errors_in("horizon: 50 years\noptions: {x: {kind: cloud, billing: always-on, rate: {value: 1 EUR/h, trend: 900 "
                  "%/month}}}") == containing("not finite in the base case, most likely because of `options.x.rate"));
  CHECK(errors_in(with_option("kind: on-prem, purchase: 1e15 EUR, throughput: 1e-9 tokens/s", kTraffic)) ==
        containing("1e9 machines in the base case, most likely because of `options.x.throughput`"));
  CHECK(errors_in(with_option("kind: cloud, rate: 1 EUR/h", "workload: {jobs: {a: 1e-14 to 1e15 h/day}}\n")) ==
        containing("because of `workload.jobs.a`"));
}

}  // namespace tco::testing
