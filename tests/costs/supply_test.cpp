#include "support/helpers.hpp"

namespace tco::testing {
namespace {

/// The base case of the first option, if it were made of these supplies.
BaseOption supplied_by(const std::string& yaml, const std::vector<Supply>& supplies) {
  Plan plan = Plan::of(scenario_of("horizon: 3 years\ndiscount_rate: 0 %\n" + yaml));
  plan.supplies.front() = supplies;
  return BaseCase::of(plan).options.front();
}

Supply during(std::size_t from, std::size_t until, std::size_t provider = 0) {
  return {.provider = provider, .work = {}, .active = {from, until}};
}

const char* const kHelpers = R"(
workload: {traffic: {chat: {requests: 10 /h, input: 10, output: 10}}, jobs: {tuning: 5 h/month}}
options:
  rig: {kind: on-prem, purchase: 1000 USD, throughput: 100 tokens/s, overflow: rent, jobs_on: rent}
  rent: {kind: cloud, rate: 1 USD/h, throughput: 100 tokens/s}
  api: {kind: api, prices: {input: 1 USD/Mtok, output: 1 USD/Mtok}}
)";

TEST_CASE("a plain option is one supply of all the work, for the whole horizon") {
  const Scenario scenario = scenario_of(kHelpers, {"horizon=2 years"});
  const auto supplies = supplies_of(scenario, 1);
  REQUIRE(supplies.size() == 1);
  CHECK(supplies[0].provider == 1);
  CHECK(supplies[0].work.live == Work::Live::all);
  CHECK(supplies[0].work.jobs);
  CHECK(supplies[0].active.from == 0);
  CHECK(supplies[0].active.until == 24);
}

TEST_CASE("overflow and jobs are one supply where they go to one helper, and two where they do not") {
  const auto pooled = supplies_of(scenario_of(kHelpers, {"horizon=2 years"}), 0);
  REQUIRE(pooled.size() == 2);
  CHECK(pooled[0].work.live == Work::Live::up_to_capacity);
  CHECK_FALSE(pooled[0].work.jobs);
  CHECK(pooled[1].work.live == Work::Live::beyond_capacity);
  CHECK(pooled[1].work.jobs);

  const auto apart = supplies_of(scenario_of(kHelpers, {"horizon=2 years", "options.rig.overflow=api"}), 0);
  REQUIRE(apart.size() == 3);
  CHECK(apart[1].provider == 2);
  CHECK_FALSE(apart[1].work.jobs);
  CHECK(apart[2].provider == 1);
  CHECK(apart[2].work.live == Work::Live::none);
}

TEST_CASE("a supply that starts late pays that day's prices, on a clock of its own") {
  const BaseOption late = supplied_by(R"(options:
  rig:
    kind: on-prem
    purchase: {by_year: [1200 USD, 600 USD, 300 USD]}
    lifetime: 4 years
    staff: {setup: 2 h, rate: 50 USD/h}
    costs: {rack: 10 USD/month})",
                                      {during(12, 36)});
  CHECK(late.cash[11] == 0);
  CHECK(late.position[11] == 0);
  CHECK(late.cash[13] == near(600 + 100 + 10));
  // Half of its life is left at the horizon.
  CHECK(late.total() == near(600 + 100 + 24 * 10 - 300));
}

TEST_CASE("a supply that is given up sells its machines and pays its debts, in cash") {
  const BaseOption sold = supplied_by(R"(options:
  rig:
    kind: on-prem
    purchase: 4800 USD
    lifetime: 4 years
    financing: {kind: loan, rate: 0 %/year, term: 2 years}
    costs: {rack: 10 USD/month})",
                                      {during(0, 12)});
  CHECK(sold.cash[11] == near(11 * 210));
  CHECK(sold.cash[12] == near(12 * 210 + 2400 - 3600));
  CHECK(sold.position[12] == near(sold.cash[12]));
  CHECK(sold.total() == near(sold.cash[12]));
  CHECK(sold.use[12].machines == 0);
}

TEST_CASE("the tax on a supply that is given up counts the gain on its sale") {
  const BaseOption sold = supplied_by(
      "tax: {rate: 25 %, depreciation: 1 year}\noptions: {rig: {kind: on-prem, purchase: 4800 USD, lifetime: 4 years}}",
      {during(0, 12)});
  CHECK(sold.total() == near((4800 - 3600) * 0.75));
}

TEST_CASE("one supply follows another, and a term that is left is paid out") {
  const BaseOption both = supplied_by(R"(options:
  reserved: {kind: cloud, billing: reserved, term: 1 year, rate: 1 USD/h}
  plan: {kind: cloud, billing: reserved, term: 2 years, rate: 2 USD/h})",
                                      {during(0, 18), during(18, 36, 1)});
  CHECK(both.cash[18] == near(24 * 730));
  // The second one's first term runs in full, six months past the horizon.
  CHECK(both.cash[36] == near(24 * 730 + 18 * 2 * 730));
  CHECK(both.total() == near(24 * 730 + 24 * 2 * 730));
}

}  // namespace
}  // namespace tco::testing
