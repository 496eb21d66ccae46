#include <algorithm>
#include <random>

#include "simulation/histogram.hpp"
#include "simulation/pair_months.hpp"
#include "support/helpers.hpp"

namespace tco::testing {
namespace {

double five_errors(double sd) { return 5 * sd / std::sqrt(static_cast<double>(kManyTrials)); }

}  // namespace

TEST_CASE("a percentile is the inverse of the distribution function, and nevers rank last") {
  Histogram histogram;
  histogram.add(std::vector<double>{10, 1, 4, 3, 2});
  CHECK(histogram.percentile(90) == 10);
  CHECK(histogram.percentile(40) == 2);
  histogram.add(std::vector<double>{0, -0.1, kNever, kNever, kNever});
  CHECK(histogram.percentile(5) == -0.1);
  CHECK(histogram.percentile(20) == 0);
  CHECK(histogram.percentile(70) == 10);
  CHECK_FALSE(histogram.percentile(71).has_value());
}

TEST_CASE("property: percentiles are within 0.02 % of the sorted sample's") {
  std::mt19937_64 random(3);
  for (const double centre : {0.0, 5.0, 1e4}) {
    std::vector<double> numbers(10'000);
    for (double& number : numbers) number = std::normal_distribution(centre, 2.0)(random);
    Histogram histogram;
    histogram.add(numbers);
    std::sort(numbers.begin(), numbers.end());
    for (unsigned percent = 1; percent <= 100; ++percent)
      CHECK(histogram.percentile(percent) == near(numbers[percent * 100 - 1], 2e-4));
  }
}

TEST_CASE("trials that never break even stay in the count") {
  const Result result = result_of(read_file(project_file("tests/cases/never-breaks-even.yaml")), kManyTrials);
  const BreakEven& months = compared(result, "own", "rent")[BreakEvenKind::first];
  CHECK(months.probability == within(0.619386251490821, five_errors(0.49)));
  CHECK(months.p50 == within(50, five_errors(1.26 * 0.6 * 50)));
  CHECK_FALSE(months.p95.has_value());
}

TEST_CASE("two normal costs have their closed-form odds and regret") {
  const Result result = result_of(
      "horizon: 1 month\noptions:\n  a: {kind: on-prem, purchase: {normal: [100 EUR, 20 EUR]}}\n"
      "  b: {kind: on-prem, purchase: {normal: [110 EUR, 15 EUR]}}",
      kManyTrials);
  CHECK(summary_named(result, "a").probability_cheapest == within(0.655421741610324, five_errors(0.48)));
  CHECK(summary_named(result, "a").expected_regret == within(5.76097092368632, five_errors(11.3)));
  CHECK(five_errors(25) / 5 == near(compared(result, "b", "a").gap_standard_error, 0.08));
}

TEST_CASE("GAO-20-195G: a sum of triangular costs") {
  const Result result = result_of(R"(horizon: 1 month
options:
  uav:
    kind: on-prem
    purchase:
      a: {triangular: [17955 USD, 19645 USD, 21785 USD]}
      b: {triangular: [8500 USD, 10553 USD, 13000 USD]}
      c: {triangular: [4000 USD, 4306 USD, 5100 USD]}
      d: {triangular: [4100 USD, 4305 USD, 4650 USD]}
      e: {triangular: [550 USD, 600 USD, 650 USD]}
      f: {triangular: [32300 USD, 35547 USD, 52500 USD]}
      g: {triangular: [1950 USD, 2136 USD, 2600 USD]}
  point-estimate: {kind: on-prem, purchase: 77092 USD}
)",
                                  kManyTrials);
  const OptionSummary& uav = summary_named(result, "uav");
  CHECK(uav.mean == within(82244, five_errors(4600)));
  CHECK(uav.sd == within(4599.60581040496, five_errors(3300)));
  CHECK(uav.p50 == within(81602, five_errors(7000)));
  CHECK(uav.probability_cheapest == within(0.1258, five_errors(0.34)));
}

TEST_CASE("failures are a Poisson count after the warranty") {
  const Result result = result_of(
      "horizon: 2 years\noptions: {x: {kind: on-prem, gpus: 4, purchase: 0 EUR, failures: {rate: 50 %/GPU/year, cost: "
      "1 EUR, warranty: 1 year}}}",
      kManyTrials);
  CHECK(line_of(result, "x", "failures") == near(2));
  CHECK(summary_named(result, "x").mean == within(2, five_errors(std::sqrt(2))));
  CHECK(summary_named(result, "x").sd == within(std::sqrt(2), five_errors(1.2)));
}

TEST_CASE("a divisor's draw is floored at a hundredth of its median") {
  const Result result = result_of(
      "horizon: 1 month\nworkload: {jobs: {a: 1 h/month}}\noptions: {x: {kind: cloud, rate: 1 EUR/h, job_speed: "
      "{normal: [100 %, 200 %]}}}",
      1000);
  CHECK(summary_named(result, "x").p95 == near(100));
}

TEST_CASE("ties are shared, and the first name is recommended") {
  const Result result = result_of(
      "horizon: 1 year\noptions: {b: {kind: on-prem, purchase: 5 EUR}, a: {kind: on-prem, purchase: 5.0000000001 "
      "EUR}}");
  CHECK(Findings::of(result).recommendation() == "a");
  CHECK(summary_named(result, "b").probability_cheapest == 0.5);
}

TEST_CASE("break-evens that are counted together have the percentiles of each kind by itself") {
  std::mt19937 random(11);
  const auto any_month = [&] { return random() % 8 == 0 ? kNever : static_cast<double>(random() % 40) / 2; };
  PairMonths together(3);
  std::array<std::vector<double>, kBreakEvenKinds> all;
  for (unsigned batch = 0; batch < 12; ++batch) {
    const std::size_t start = all[0].size();
    for (std::size_t i = 0; i < 100; ++i) {
      all[0].push_back(any_month());
      all[1].push_back(batch % 2 == 0 || i % 3 == 0 ? all[0].back() : all[0].back() + any_month());
      all[2].push_back(batch % 3 == 0 ? all[1].back() : any_month() / 2);
    }
    together.add(&all[0][start], &all[1][start], &all[2][start], 100);
  }
  for (std::size_t kind = 0; kind < kBreakEvenKinds; ++kind) {
    std::ranges::sort(all[kind]);
    const Histogram months = together.of(static_cast<BreakEvenKind>(kind));
    CHECK(months.count() == 1200);
    for (unsigned percent = 1; percent <= 100; ++percent)
      CHECK(months.percentile(percent).value_or(kNever) == all[kind][12 * percent - 1]);
  }
}

}  // namespace tco::testing
