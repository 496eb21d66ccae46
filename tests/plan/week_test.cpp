#include "plan/week.hpp"

#include "support/helpers.hpp"

namespace tco::testing {

TEST_CASE("hours with the same weights fold into one level, and batch streams have no shape") {
  const Week week = Week::fold(scenario_of(R"(
horizon: 1 month
workload:
  traffic:
    a: {requests: 1 /s, input: 1, output: 1, curve: office-hours}
    b: {requests: 2 /s, input: 1, output: 1, curve: office-hours}
    c: {requests: 1 /s, input: 1, output: 1, batch: true}
options: {x: {kind: api, prices: {request: 1 EUR/request}}}
)")
                                   .workload.traffic);
  REQUIRE(week.levels.size() == 1);
  CHECK(week.shapes == 1);
  CHECK(week.levels[0].hours == near(45 * 730.0 / 168));
  CHECK(week.levels[0].weights[0] == near(168.0 / 45));
  CHECK(week.quiet_hours == near(123 * 730.0 / 168));
  CHECK_FALSE(week.shape_of_stream[2].has_value());
}

}  // namespace tco::testing
