#include "core/text.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"
#include "system/disk.hpp"

namespace tco::testing {
namespace {

Result fault_result(const std::string& name, const std::vector<std::string>& sets = {}) {
  return result_of(read_file(project_file("tests/faults/answers/" + name + ".yaml")), 1, sets);
}

TEST_CASE("dollars are dollars, and a dollar sign goes with no other currency") {
  CHECK(builtin_prices().exchange_rate("USD", "USD", test_day())->value == 1);
  CHECK(errors_in("horizon: 1 year\noptions: {a: {kind: on-prem, purchase: $2000 EUR}}") ==
        containing("two currencies"));
}

TEST_CASE("a retired list passes to its successor, or rules its option out") {
  CHECK(base_named(fault_result("retired"), "old").why_infeasible->english() == containing("was retired on"));
  const Result result = fault_result("retired", {"old.prices.snapshot=anthropic/claude-3-5-haiku-20241022",
                                                 "other.prices={snapshot: anthropic/claude-haiku-4-5}"});
  CHECK(base_named(result, "old").total() == near(base_named(result, "other").total(), 1e-5));
}

TEST_CASE("a reserved rate brings its billing and its term") {
  const double rate = builtin_prices().at("gcp/b200/3-year", Date::parse("2026-11-01")).value;
  // One year is paid for, and two are owed.
  CHECK(base_named(fault_result("reserved-rate"), "c").total() == near(8 * rate * 730 * 36, 1e-5));
  CHECK(base_named(fault_result("reserved-rate", {"c.billing=hourly"}), "c").why_infeasible);
  CHECK(base_named(fault_result("reserved-rate", {"c.billing=reserved", "c.term=1 year"}), "c").why_infeasible);
}

TEST_CASE("an option that passes its limit in over a tenth of futures is ruled out, on any trials") {
  // One machine gives 730 h, which a lognormal from 200 to 2,000 passes with a chance of 1 - Φ(0.205) = 42 %.
  CHECK(base_named(fault_result("over-the-circuit"), "rig").why_infeasible->english() ==
        containing("`max_power` allows in 42 %"));
  // 730 h is the 88th percentile of the first of these, and the 92nd of the second.
  for (const std::string seed : {"simulation.seed=1", "simulation.seed=2"}) {
    CHECK(base_named(fault_result("over-the-circuit", {seed, "workload.jobs.a={uniform: [0 h/month, 830 h/month]}"}),
                     "rig")
              .why_infeasible);
    CHECK_FALSE(
        base_named(fault_result("over-the-circuit", {seed, "workload.jobs.a={uniform: [0 h/month, 793 h/month]}"}),
                   "rig")
            .why_infeasible);
  }
}

TEST_CASE("a cost for each machine is paid for each") {
  const Result result = result_of(
      "horizon: 1 year\noptions: {a: {kind: on-prem, purchase: 1 EUR, min_machines: 3, costs: {rails: 50 "
      "EUR/machine}}}");
  CHECK(line_of(result, "a", "rails") == 150);
}

TEST_CASE("every example runs without a warning on its own date") {
  for (const auto& file : disk().list(project_file("examples"))) {
    INFO(file);
    if (file.extension() == ".yaml")
      CHECK(tco_command({"run", file.string(), "--format", "json", "--trials", "512"}).err.empty());
  }
}

TEST_CASE("a regional deployment of provisioned throughput starts at its own minimum") {
  const Result result = fault_result("ptu-regional");
  CHECK(result.plan.scenario.options.front().machines()->gpus * base_named(result, "ptu").machines()->first == 50);
}

TEST_CASE("an alias has the long prices of its model") {
  const Result result = fault_result("gpt-5.6-long");
  // 300 Mtok at 8 USD, and 2 Mtok at 30.
  for (const char* name : {"alias", "named"}) CHECK(base_named(result, name).total() == near(2460, 1e-5));
}

TEST_CASE("staff work 8 hours a day and 5 days a week") {
  const auto cost_of = [](const std::string& staff) {
    return line_of(
        result_of("horizon: 1 year\noptions: {a: {kind: on-prem, purchase: 1 EUR, staff: " + staff + "}}", 1), "a",
        "staff");
  };
  CHECK(cost_of("{setup: 2 days, rate: 50 EUR/h}") == near(16 * 50, 1e-5));
  CHECK(cost_of("{setup: 1 week, rate: 400 EUR/day}") == near(5 * 400, 1e-5));
  CHECK(cost_of("{time: 1 day/month, rate: 50 EUR/h}") == near(12 * 8 * 50, 1e-5));
  CHECK(cost_of("{setup: 1 month, rate: 6000 EUR/month}") == near(6000, 1e-5));
}

TEST_CASE("a minimum that is written by the year is settled by the year") {
  const std::string yaml = R"(
horizon: 1 year
workload: {jobs: {a: {value: 400 h/month, until: 3 months}}}
options: {pod: {kind: cloud, rate: 1 EUR/h, commitment: {minimum: 1200 EUR/year, term: 1 year}}}
)";
  CHECK(base_named(result_of(yaml, 1), "pod").total() == near(1200, 1e-5));
  CHECK(base_named(result_of(yaml, 1, {"pod.commitment.settled=1 month"}), "pod").total() ==
        near(1200 + 9 * 100, 1e-5));
}

TEST_CASE("a corrected quote leaves a later one that was the same as it") {
  TemporaryFolder folder;
  const auto import = [&](const std::string& value, const std::string& day, bool replaces) {
    const std::string file =
        folder.write("quote.csv", "id,value,unit,date,source\nmy/h100/x," + value + ",EUR/h," + day + ",my quote\n");
    std::vector<std::string> words = {"prices", "import", "csv", file, "--out", folder / "prices"};
    if (replaces) words.emplace_back("--replace");
    return tco_command(words).status;
  };
  REQUIRE(import("2.00", "2026-10-01", false) == 0);
  REQUIRE(import("2.00", "2026-10-20", false) == 0);
  CHECK(import("3.00", "2026-10-20", false) != 0);
  REQUIRE(import("3.00", "2026-10-01", true) == 0);
  const PriceBook book(disk(), {folder / "prices"});
  CHECK(book.at("my/h100/x", Date::parse("2026-10-10")).value == 3);
  CHECK(book.at("my/h100/x", Date::parse("2026-10-25")).value == 2);
}

TEST_CASE("no built-in price for a cache is out of proportion to its list's input") {
  const std::map<std::string, double> most = {{"cached", 1.01}, {"cache-write", 2.1}, {"cache-write-1h", 2.6}};
  for (const auto& [id, history] : builtin_prices().all()) {
    for (const Price& price : history) {
      const Price* input = builtin_prices().find(id.with_part("input"), price.date);
      if (!most.contains(id.part()) || input == nullptr) continue;
      INFO(id);
      CHECK(price.base_value() <= most.at(id.part()) * input->base_value());
    }
  }
}

}  // namespace
}  // namespace tco::testing
