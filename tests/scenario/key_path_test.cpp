#include "scenario/key_path.hpp"

#include "scenario/edit/edit.hpp"
#include "scenario/read/read_scenario.hpp"
#include "support/helpers.hpp"

namespace tco::testing {

TEST_CASE("a path knows its key and its owner, whatever names the user chose") {
  const KeyPath stream("workload.traffic.benchmark.requests");
  CHECK(stream.key().name == "requests");
  CHECK(stream.owner() == Owner{Owner::Kind::workload});
  const KeyPath cost("options.workload.costs.trend");
  CHECK(cost.key().name == "costs");
  CHECK(cost.owner() == Owner{Owner::Kind::option, "workload"});
  CHECK(cost.short_text() == "workload.costs.trend");
  CHECK(cost.child("trend").key().is_trend);
  CHECK(KeyPath("options.a.purchase.trend").key().is_trend);
  CHECK(KeyPath("options.a.purchase.cards").key().name == "purchase");
  CHECK(KeyPath("options.a.resale").key().name == "share");
  CHECK(KeyPath("correlations.0.rho").key().name == "rho");
  CHECK(KeyPath("no.such.key").key().name.empty());
}

TEST_CASE("each kind of edit keeps what it promises to") {
  const MemoryFiles files({{"base.yaml", R"(
horizon: 1 year
assumptions: {rent: {value: 1 to 4 EUR/h, trend: 5 %/year}}
options: {a: {kind: cloud, rate: {use: rent}}, b: {kind: cloud, rate: {use: rent}}}
)"},
                           {"s.yaml", "extends: base.yaml"}});
  const KeyPath rate("options.a.rate");
  const auto after = [&](const Edit& edit) {
    Scenario scenario =
        read_scenario(edited(ScenarioTree::load(files, "s.yaml"), {edit}), builtin_prices(), test_day()).scenario;
    edit_values(scenario, {edit});
    CHECK(value_at(scenario, "options.b.rate").median() == near(2));
    return value_at(scenario, rate.text());
  };
  CHECK_FALSE(after({rate, Edit::Replace{"3 EUR/h"}}).movement.trend);
  const Value varied = after({rate, Edit::Vary{.text = "3 EUR/h", .is_number = true}});
  CHECK((varied.median() == 3 && varied.movement.trend));
  CHECK(after({rate, Edit::Scale{1.5}}).at_score(kZ95) == near(6));
  const Value repriced = after({rate, Edit::Reprice{3, test_day(), "a quote"}});
  CHECK((repriced.at_score(kZ95) == 3 && repriced.movement.trend && repriced.provenance.source == "a quote"));
}

}  // namespace tco::testing
