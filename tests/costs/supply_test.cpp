#include <fmt/format.h>

#include <cmath>

#include "support/helpers.hpp"

namespace tco::testing {
namespace {

/// The base case of a mix with these keys, beside a free option and those of `yaml`.
BaseOption mix_of(const std::string& keys, const std::string& yaml, const std::vector<std::string>& sets = {}) {
  return base_named(
      result_of(fmt::format(
                    "horizon: 3 years\noptions:\n  plan: {{kind: mix, {}}}\n  idle: {{kind: cloud, rate: 0 USD/h}}\n{}",
                    keys, yaml),
                1, sets),
      "plan");
}

constexpr const char* kJobsToRoute = R"(  rig: {kind: on-prem, purchase: 7200 USD}
  rent: {kind: cloud, rate: 1 USD/h}
workload: {jobs: {work: 100 h/month}}
)";

// A request takes a second of a machine, so the traffic is a load of 2.
constexpr const char* kTrafficToRoute =
    R"(  rig: {kind: on-prem, purchase: 0 USD, throughput: 100 tokens/s, max_load: 100 %, overflow: rent}
  rent: {kind: cloud, rate: 1 USD/h, throughput: 100 tokens/s, max_load: 100 %, costs: {plan: 10 USD/month}}
workload:
  traffic: {a: {requests: 1.5 /s, input: 0, output: 100}, b: {requests: 0.5 /s, input: 0, output: 100}}
)";

TEST_CASE("a member that starts late pays that day's prices, on a clock of its own, in the next month") {
  const BaseOption late = mix_of("route: idle, then: [{at: 1 year, route: rig}]", R"(  rig:
    kind: on-prem
    purchase: {by_year: [1200 USD, 600 USD, 300 USD]}
    lifetime: 4 years
    staff: {setup: 2 h, rate: 50 USD/h}
    costs: {rack: 10 USD/month})");
  CHECK(late.cash[12] == 0);
  CHECK(late.position[12] == 0);
  CHECK(late.cash[13] == near(600 + 100 + 10));
  // Half of its life is left at the horizon.
  CHECK(late.total() == near(600 + 100 + 24 * 10 - 300));
}

TEST_CASE("a member that is left sells its machines and pays its debts, in cash") {
  const BaseOption sold = mix_of("route: rig, then: [{at: 1 year, route: idle}]", R"(  rig:
    kind: on-prem
    purchase: 4800 USD
    lifetime: 4 years
    financing: {kind: loan, rate: 0 %/year, term: 2 years}
    costs: {rack: 10 USD/month})");
  CHECK(sold.cash[12] == near(12 * 210));
  CHECK(sold.cash[13] == near(12 * 210 + 2400 - 3600));
  CHECK(sold.position[12] == near(sold.cash[13]));
  CHECK(sold.total() == near(sold.cash[13]));
  CHECK(sold.members.front().use[12].machines == 0);
}

TEST_CASE("the tax on a member that is left counts the gain on its sale") {
  CHECK(mix_of("route: rig, then: [{at: 1 year, route: idle}]",
               "  rig: {kind: on-prem, purchase: 4800 USD, lifetime: 4 years}\ntax: {rate: 25 %, depreciation: 1 year}")
            .total() == near((4800 - 3600) * 0.75));
}

TEST_CASE("one member follows another, and a term that is left is paid out") {
  const BaseOption both = mix_of("route: short, then: [{at: 18 months, route: long}]", R"(
  short: {kind: cloud, billing: reserved, term: 1 year, rate: 1 USD/h}
  long: {kind: cloud, billing: reserved, term: 2 years, rate: 2 USD/h})");
  CHECK(both.cash[19] == near(24 * 730 + 2 * 730));
  // The second one's first term runs in full, six months past the horizon.
  CHECK(both.total() == near(24 * 730 + 24 * 2 * 730));
}

TEST_CASE("all that reaches a member is pooled, and priced once") {
  // Half a machine of overflow and half of its own make one whole machine.
  const BaseOption pooled = mix_of("route: {a: rig, b: rent}", kTrafficToRoute, {"idle.part=true"});
  CHECK(pooled.total() == near(36 * (730 + 10)));
  CHECK(pooled.members.back().total() == near(pooled.total()));
  // As a helper it has no costs of its own.
  CHECK(mix_of("route: rig", kTrafficToRoute, {"idle.part=true"}).total() == near(36 * 730));
  CHECK(mix_of("route: {rent: 75 %, rig: rest}", kTrafficToRoute, {"idle.part=true"}).total() ==
        near(36 * (2 * 730 + 10)));
}

TEST_CASE("steps are taken in order, one at a time, and each by the bills since the last") {
  const auto total = [](const std::string& steps, const std::vector<std::string>& sets = {}) {
    return mix_of("route: rent, then: [" + steps + "]", kJobsToRoute, sets).total();
  };
  // The rig loses 200 a month.
  CHECK(total("{when: {spend: 99 USD/month, for: 4 months}, route: rig}") == near(4 * 100 + 32 * 200));
  CHECK(total("{when: {spend: 100 USD/month}, route: rig}") == near(3600));
  CHECK(total("{at: 5 months, route: rig}, {at: 2 months, route: idle}") == near(5 * 100 + 200));
  CHECK(total("{at: 5 months, route: rent}, {when: {spend: 99 USD/month, for: 2 months}, route: idle}") == near(700));
  // The shortfall is no part of the bill.
  CHECK(total("{when: {spend: 150 USD/month}, route: idle}", {"rent.commitment.minimum=200 USD/month"}) == near(7200));
  // The work doubles in a year.
  CHECK(total("{when: {value: workload.jobs.work, above: 199 h/month}, route: idle}", {"workload.growth=100 %/year"}) ==
        near(100 / (std::pow(2, 1 / 12.0) - 1)));
}

TEST_CASE("each trial takes its step at its own time") {
  // The price halves each year from 4000 or 16,000, so it is below 3999 after 1 month or after 25.
  const Result result =
      result_of(std::string("horizon: 3 years\noptions:\n  plan: {kind: mix, route: rent, then: [{when: {value: "
                            "rig.purchase, below: 3999 USD}, route: rig, cost: 7 USD}]}\n") +
                    kJobsToRoute,
                kManyTrials, {"rig.purchase={choice: [4000 USD, 16000 USD], weights: [1, 2], trend: -50 %/year}"});
  const auto total_from = [](double month) {
    return 100 * month + 7 + 4000 * std::pow(0.5, 1 / 12.0) * (36 - month) / 36;
  };
  const OptionSummary& plan = summary_named(result, "plan");
  CHECK(plan.p5 == near(total_from(25)));
  CHECK(plan.p95 == near(total_from(1)));
  CHECK(plan.mean == within((total_from(1) + 2 * total_from(25)) / 3, 5 * plan.standard_error));
  CHECK(plan.steps.at(0).probability == 1);
  CHECK(plan.steps.at(0).p5 == 1);
  CHECK(plan.steps.at(0).p50 == 25);
}

TEST_CASE("work that ends early ends the trial: its tax is settled, and its machines are only valued") {
  const Result result = result_of(std::string("horizon: 3 years\ntax: {rate: 25 %}\noptions:\n") + kJobsToRoute, 1,
                                  {"workload.until=9.6 months"});
  const BaseOption& rig = base_named(result, "rig");
  CHECK(rig.total() == near(10 * 200 * 0.75));
  CHECK(rig.cash.back() == near(7200 - 10 * 200 * 0.25));
  CHECK(line_of(result, "rig", "residual") == near(-26 * 200));
  CHECK(result.base.level.per_month(base_named(result, "rent").total()) == near(75));
  CHECK_FALSE(compared(result, "rig", "rent")[BreakEvenKind::first].base);
  CHECK(warnings_of(result) == containing("if the work ends early, `rig` is sold"));
}

TEST_CASE("walking away from a yearly pool owes what is left of it") {
  const auto total = [](const std::string& leaves_at, const std::string& hours) {
    return mix_of("route: rent, then: [{at: " + leaves_at + ", route: idle}]", kJobsToRoute,
                  {"rent.commitment={minimum: 2400 USD/year, term: 2 years, settled: 1 year}",
                   "workload.jobs.work=" + hours})
        .total();
  };
  CHECK(total("6 months", "300 h/month") == near(4800));
  CHECK(total("6 months", "500 h/month") == near(3000 + 2400));
  // The horizon cuts the second term to one year.
  CHECK(total("30 months", "100 h/month") == near(7200));
}

TEST_CASE("a spare leaves only the downtime in which both machines are down") {
  // Each is down a tenth of the time.
  const Result result = result_of(
      std::string("horizon: 1 year\noptions:\n") + kJobsToRoute, 1,
      {"rig.spare_machines=1", "rig.failures={rate: 1 /month, cost: 0 USD, downtime: {time: 73 h, cost: 1 USD/h}}"});
  CHECK(line_of(result, "rig", "downtime") == near(0.1 * 0.1 * 8760));
  CHECK(line_of(result, "rig", "purchase") == near(2 * 7200));
}

TEST_CASE("machines on order are paid at once, and age from their arrival") {
  const std::vector<std::string> late = {"rig.lead_time={time: 6 months, meanwhile: rent}",
                                         "rig.staff={time: 1 h/month, rate: 10 USD/h}"};
  const BaseOption ordered = mix_of("route: rig", kJobsToRoute, late);
  CHECK(ordered.cash[0] == near(7200));
  CHECK(ordered.position[6] == near(600));
  CHECK(ordered.total() == near(600 + 30 * 210));
  CHECK(mix_of("route: rig", kJobsToRoute, {"rig.lead_time=6 months"}).why_infeasible->english() ==
        containing("`rig` cannot take `work`: nothing does the work"));
  // No other step is taken before it comes.
  CHECK(mix_of("route: rent, then: [{at: 1 month, route: rig}, {at: 2 months, route: idle}]", kJobsToRoute, late)
            .total() == near(700));
}

}  // namespace
}  // namespace tco::testing
