#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "core/text.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

namespace tco::testing {
namespace {

using nlohmann::json;

/// Owning costs 10,000 a machine, and renting 2 an hour, so they are equal at 500 h a month for each machine.
const char* const kBuyOrRent = R"(
horizon: 10 months
workload: {jobs: {work: 100 h/month}}
options:
  buy: {kind: on-prem, purchase: 10000 EUR}
  rent: {kind: cloud, rate: 2 EUR/h}
)";

class WhatIf {
 public:
  explicit WhatIf(const std::string& yaml) : file_(folder_.write("s.yaml", yaml)) {}

  [[nodiscard]] Transcript run(std::vector<std::string> words) const {
    words.insert(words.begin() + 1, file_);
    return tco_command(words);
  }

  [[nodiscard]] json answer(std::vector<std::string> words) const {
    words.emplace_back("--format=json");
    const Transcript done = run(words);
    INFO(done.err);
    REQUIRE(done.status == 0);
    return json::parse(done.out);
  }

 private:
  TemporaryFolder folder_;
  std::string file_;
};

TEST_CASE("solve finds an input whatever its user named it") {
  skip_if_sanitized();
  for (const std::string name : {"benchmark", "latency", "other_models", "context", "trend", "value", "correlations"}) {
    const WhatIf what_if(fmt::format(R"(
horizon: 1 month
workload: {{traffic: {{{0}: {{requests: 10 /month, input: 1, output: 1}}}}}}
options:
  flat: {{kind: api, subscription: {{price: 30 EUR/month}}, costs: {{{0}: 20 EUR}}}}
  metered: {{kind: api, prices: {{request: 2 EUR/request}}, costs: {{fee: 5 EUR}}}}
)",
                                     name));
    std::map<std::string, double> flips;
    const json answer = what_if.answer({"solve"});
    for (const json& crossing : answer["crossings"]) flips[crossing["path"]] = crossing["value"];
    INFO(name);
    CHECK(flips["workload.traffic." + name + ".requests"] == near((30 + 20 - 5) / 2.0, 1e-6));
    CHECK(answer["searched"].dump() == containing("\"options.flat.costs." + name + "\""));
  }
}

TEST_CASE("the what-ifs call a winner by its title, as `run` does") {
  const WhatIf titled(replace_all(kBuyOrRent, "rate: 2 EUR/h", "title: Rented card, rate: 1 to 3 EUR/h"));
  CHECK(titled.run({"solve"}).out == containing("Rented card wins"));
  CHECK(titled.run({"sweep", "--vary=horizon=6,12"}).out == containing("Rented card wins"));
  CHECK(titled.run({"sensitivity"}).out == containing("Rented card saves"));
  CHECK(titled.answer({"solve"})["recommendation"] == "rent");
}

TEST_CASE("each cell of a sweep is `run --set`, sizing included") {
  const WhatIf study(read_file(project_file("examples/runpod-vs-4x3090.yaml")));
  const json cells = study.answer(
      {"sweep", "--vary", "rig.gpus=1,2", "--vary", "workload.users=8..40:2", "--trials=48", "--seed=5"})["cells"];
  REQUIRE(cells.size() == 4);
  CHECK(cells[0]["options"]["rig"]["feasible"] == false);
  for (const json& cell : cells) {
    std::vector<std::string> words = {"run", "--trials=48", "--seed=5"};
    for (const auto& set : cell["values"].items())
      words.push_back("--set=" + set.key() + "=" + set.value().get<std::string>());
    const json run = study.answer(words);
    CHECK(cell["recommendation"] == run["recommendation"]);
    for (const auto& option : cell["options"].items()) {
      if (option.value()["feasible"] == true)
        CHECK(option.value()["total"]["mean"] == run["options"][option.key()]["total"]["mean"]);
    }
  }
}

TEST_CASE("a swept number keeps its unit and its movement") {
  const WhatIf study(
      "decimal: comma\nhorizon: 2 months\nworkload: {jobs: {work: 100 h/month}}\n"
      "assumptions: {market: {value: 2 EUR/h, trend: 50 %/month}}\n"
      "options: {a: {kind: cloud, rate: {use: market}}, b: {kind: cloud, rate: {use: market}}}\n");
  const json own = study.answer({"sweep", "--vary", "options.a.rate=0,5..1,5:2"})["cells"][1]["options"];
  CHECK(own["a"]["total"]["mean"].get<double>() == near(100 * 1.5 * 2.5));
  CHECK(own["b"]["total"]["mean"].get<double>() == near(100 * 2 * 2.5));
  const json shared = study.answer({"sweep", "--vary", "assumptions.market=1;3"})["cells"][1]["options"];
  CHECK(shared["b"]["total"]["mean"].get<double>() == near(100 * 3 * 2.5));
}

TEST_CASE("a sweep takes periods in whole months, and lists of words") {
  const WhatIf study(kBuyOrRent);
  CHECK(study.answer({"sweep", "--vary", "horizon=1..2 years:4"})["axes"][0]["values"] ==
        json{"1 year", "16 months", "20 months", "2 years"});
  const json cells = study.answer({"sweep", "--vary", "rent.billing=hourly,always-on,reserved"})["cells"];
  CHECK(cells[1]["options"]["rent"]["total"]["mean"].get<double>() == near(14600));
  CHECK(cells[2]["error"].get<std::string>() == containing("needs `term`"));
}

TEST_CASE("a bad axis is refused with its cure") {
  const WhatIf study(kBuyOrRent);
  for (const auto& [axis, cure] :
       std::vector<std::pair<std::string, std::string>>{{"options.rent.rat=1..2", "did you mean `rate`?"},
                                                        {"rent.rate=0,5,0,7", "put `;` between"},
                                                        {"rent.rate=0,79,1,39", "put `;` between"},
                                                        {"rent.rate=3,500,4,500 EUR/month", "put `;` between"},
                                                        {"rent.rate=1 EUR/h..2 W", "in one unit"},
                                                        {"rent.rate=1..2:5000", "limit of 1000"},
                                                        {"rent.billing=hourly,hourli", "did you mean `hourly`?"},
                                                        {"rent.rate", "PATH=FROM..TO"}}) {
    const Transcript run = study.run({"sweep", "--vary", axis});
    CHECK(run.status == 2);
    CHECK(run.err == containing(cure));
  }
  CHECK(study.run({"solve", "--for", "options.rent.rat"}).err == containing("did you mean `options.rent.rate`?"));
}

TEST_CASE("solve finds every crossing, where whole machines make costs jump") {
  const json crossings =
      WhatIf(kBuyOrRent).answer({"solve", "--for", "workload.jobs.work", "--range", "100..2000"})["crossings"];
  // The second machine comes at 730 h and pays from 1000 h; the third at 1460 h, and from 1500 h.
  const std::vector<double> expected = {500, 730, 1000, 1460, 1500};
  REQUIRE(crossings.size() == expected.size());
  for (std::size_t i = 0; i < expected.size(); ++i) {
    CHECK(crossings[i]["value"].get<double>() == near(expected[i], 1e-6));
    CHECK(crossings[i]["above"] == (i % 2 == 0 ? "buy" : "rent"));
    CHECK(crossings[i]["cause"] == (i % 2 == 0 ? "equal-totals" : "whole-step"));
    CHECK(crossings[i]["unit"] == "h/month");
  }
}

TEST_CASE("Lenovo's 8×H200 flips at 4.3 hours a day") {
  const json crossing = WhatIf(R"(
horizon: 5 years
workload: {jobs: {work: 8 h/day}}
options:
  own: {kind: on-prem, purchase: 277897.75 USD, costs: {running: 8.79 USD/h}}
  cloud: {kind: cloud, rate: 84.81 USD/h}
)")
                            .answer({"solve", "--for", "workload.jobs.work", "--between", "1,12"});
  CHECK(crossing["crossings"].at(0)["value"].get<double>() == near((277897.75 + 8.79 * 43800) / 84.81 / 1825, 1e-6));
}

TEST_CASE("without an input, solve lists the nearest flips first, and says where there is none") {
  const WhatIf study(kBuyOrRent);
  const json crossings = study.answer(
      {"solve", "--set", "workload.jobs.work=400 h/month", "--set", "options.buy.costs.care=1 EUR/month"})["crossings"];
  CHECK(crossings.front()["value"].get<double>() ==
        near(crossings.front()["path"] == "options.rent.rate" ? 10010 / 4000.0 : 500.5, 1e-6));
  CHECK(study.run({"solve", "--for", "rent.rate", "--range", "1..3"}).out == containing("does not flip"));
}

TEST_CASE("a flip point is a known number in place of a range, and the average of a schedule") {
  const WhatIf study(kBuyOrRent);
  const auto flip_of_rent = [&](const std::string& rate) {
    for (const json& crossing :
         json(study.answer({"solve", "--trials=512", "--set=options.rent.rate=" + rate})["crossings"])) {
      if (crossing["path"] == "options.rent.rate") return crossing["value"].get<double>();
    }
    return 0.0;
  };
  CHECK(flip_of_rent("{by_month: [8 EUR/h, 4 EUR/h]}") == near(10, 1e-6));
  CHECK(flip_of_rent("{choice: [5 EUR/h, 5 EUR/h, 14 EUR/h]}") == near(10, 1e-6));
}

TEST_CASE("a diff shows the inputs, the lines and the verdict, from files or saved results") {
  TemporaryFolder folder;
  const WhatIf study(kBuyOrRent);
  const std::string set = "--set=options.rent.rate=12 EUR/h";
  const json diff = study.answer({"run", set, "--diff"});
  CHECK(diff["verdict_moved"] == true);
  CHECK(diff["inputs"] == json{{{"path", "options.rent.rate"}, {"before", "2 EUR/h"}, {"after", "12 EUR/h"}}});
  CHECK(diff["options"]["rent"]["lines"]["rental"]["change"].get<double>() == near(10'000));
  CHECK(diff["options"]["buy"]["lines"].empty());
  const std::string saved = folder.write("after.json", study.answer({"run", set}).dump());
  CHECK(study.answer({"diff", saved}) == diff);
  CHECK(study.answer({"run", "--set=options.rent.rate=48 EUR/day", "--diff"})["inputs"].empty());
  CHECK(study.run({"diff", folder.write("cut.json", R"({"horizon_months": 3, "format": 1})")}).err ==
        containing("save it again"));
}

TEST_CASE("the worth of knowing matches a decision between two normal costs") {
  const json found = WhatIf(
                         "horizon: 1 month\noptions:\n  a: {kind: api, costs: {all: {normal: [100 EUR, 20 EUR]}}}\n"
                         "  b: {kind: api, costs: {all: {normal: [110 EUR, 15 EUR]}}}\n")
                         .answer({"sensitivity", fmt::format("--trials={}", 2 * kManyTrials)});
  const double error = 1 / std::sqrt(2.0 * kManyTrials);
  CHECK(found["evpi"].get<double>() == within(5.76097092368632, 50 * error));
  const json& a = found["factors"][0];
  CHECK(a["path"] == "options.a.costs.all");
  CHECK(a["evppi"].get<double>() == within(3.95593114802612, 60 * error));
  CHECK(found["factors"][1]["evppi"].get<double>() == within(2.26679470736605, 60 * error));
  CHECK(a["first_order"].get<double>() == within(400.0 / 625, 5 * error));
  CHECK(a["total_order"].get<double>() == within(400.0 / 625, 5 * error));
  CHECK(a["gap_at_p10"].get<double>() == within(10 + 20 * 1.2815515655446, 170 * error));
  CHECK(found["measure_first"] == "options.a.costs.all");
}

TEST_CASE("a price's whole path is one factor, and correlated values are grouped") {
  const json found = WhatIf(R"(
horizon: 6 months
correlations: [{between: [options.a.costs.x, options.b.costs.y], rho: 0.5}]
options:
  a:
    kind: on-prem
    purchase: 1 EUR
    failures: {rate: 1 /month, cost: 5 EUR}
    costs: {x: 10 to 20 EUR, path: {value: 5 to 9 EUR/month, trend: 0 to 9 %/year, volatility: 40 %/year}}
  b: {kind: api, costs: {y: 80 to 120 EUR}}
)")
                         .answer({"sensitivity", fmt::format("--trials={}", kManyTrials / 4)});
  std::set<json> groups;
  double explained = 0;
  for (const json& factor : found["factors"]) {
    groups.insert(factor["paths"]);
    explained += factor["total_order"].get<double>();
  }
  CHECK(groups == std::set<json>{json::array({"options.a.costs.x", "options.b.costs.y"}),
                                 json::array({"options.a.costs.path"}), json::array({"options.a.failures"})});
  CHECK(explained == within(1, 12 / std::sqrt(static_cast<double>(kManyTrials))));
}

}  // namespace
}  // namespace tco::testing
