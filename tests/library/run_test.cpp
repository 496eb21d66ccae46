#include <tco/tco.hpp>

#include "support/catch.hpp"
#include "support/helpers.hpp"

namespace tco::testing {
namespace {

TEST_CASE("the library answers as the command does, and throws its own error") {
  TemporaryFolder folder;
  const std::string file = folder.write(
      "s.yaml",
      "as_of: 2026-01-01\nhorizon: 1 year\noptions:\n"
      "  dear: {kind: api, costs: {fee: 30 EUR/month}}\n  cheap: {kind: api, costs: {fee: 10 EUR/month}}\n");
  const Answer answer = run({.scenario = file, .set = {{"horizon", "2 years"}}, .trials = 16});
  CHECK(answer.options.at(0).name == "cheap");
  CHECK(answer.options.at(1).mean == near(720));
  CHECK(answer.json == tco_command({"run", file, "--set=horizon=2 years", "--trials=16", "--format=json"}).out);
  CHECK_THROWS_AS(run({.scenario = file, .set = {{"horizon", "soon"}}}), BadInput);
  CHECK_THROWS_AS(run({.scenario = file, .trials = 0}), BadInput);
  CHECK_THROWS_AS(run({.scenario = file, .catalogues = {folder / "gone.yaml"}}), BadInput);
}

TEST_CASE("the library takes a text, gives its break-evens, and can be cancelled") {
  Question question{.trials = 16,
                    .text =
                        "horizon: 1 year\noptions: {rig: {kind: on-prem, purchase: 60 EUR}, api: {kind: api, costs: "
                        "{fee: 10 EUR/month}}}"};
  CHECK(run(question).break_evens.at(0).option == "rig");
  CHECK(run(question).break_evens.at(0).p50.value() == near(6));
  question.is_cancelled = [] { return true; };
  CHECK_THROWS_AS(run(question), Cancelled);
}

}  // namespace
}  // namespace tco::testing
