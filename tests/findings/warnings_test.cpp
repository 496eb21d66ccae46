
#include "support/helpers.hpp"

namespace tco::testing {
namespace {

constexpr const char* kQuietScenario = R"(
horizon: 2 years
workload:
  traffic: {chat: {requests: 1 /s, input: 100, output: 100, curve: flat}}
  jobs: {tuning: 10 h/month}
options:
  rig:
    kind: on-prem
    purchase: 3000 EUR
    throughput: {prompt: 9000 tokens/s, batched: 200 tokens/s, single: 20 tokens/s}
    power: {load: 500 W, idle: 50 W}
    electricity: 0.2 EUR/kWh
  pod: {kind: cloud, rate: 1 EUR/h, throughput: {prompt: 9000 tokens/s, batched: 200 tokens/s}}
)";

}  // namespace

TEST_CASE("each warning comes with its cause, and not without") {
  CHECK(warnings_of(result_of(kQuietScenario)).empty());
  for (const auto& [sets, warning] : std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"options.rig.throughput.prompt=null"}, "add `prompt`"},
           {{"options.rig.throughput.batched=null"}, "add `batched`"},
           {{"options.rig.throughput.single=null"}, "add `single`"},
           {{"options.rig.power.idle=null"}, "add `idle`"},
           {{"workload.traffic.chat.curve=null"}, "has no `curve`"},
           {{"discount_rate=-80 to 80 %"}, "a few extreme trials"},
           {{"options.rig.gpus=4"}, "give one a `job_speed`"},
           {{"options.rig.purchase=3,000 EUR"}, "`3,000` is read as 3000, not 3"},
           {{"options.pod.rate=1.200 EUR/week"}, "`1.200` is read as 1.2, not 1200"},
           {{"rig.resale=3001 EUR"}, "for more than it cost"},
           {{"rig.electricity=“15 €/kWh”"}, "write `0.15 EUR/kWh`"},
           {{"rig.power.load=500 kW"}, "check `W` against `kW`"},
           {{"assumptions.spare=1 EUR"}, "`spare` is not used"},
           {{"options.rig.costs.late={value: 1 EUR, at: 3 years}"}, "never charged"},
           {{"correlations=[{between: [options.rig.purchase, options.pod.rate], rho: 0.5}]"}, "changes nothing"}}) {
    CHECK(warnings_of(result_of(kQuietScenario, 200, sets)) == containing(warning));
  }
}

TEST_CASE("what is only a result is a note, and no warning") {
  for (const auto& [sets, note] : std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"workload.growth=5 %/month"}, "rig grows to 2 machines in month 11 for its busiest hour."},
           {{"workload.jobs.tuning=20 h/day"}, "rig needs 2 machines for its hours of work."},
           {{"workload.traffic.chat.requests=0.5 to 2 /s"}, "rig needs a further machine in"},
           {{"workload.traffic.chat.requests={uniform: [0 /s, 1.7 /s]}", "rig.max_machines=1"},
            "more machines than its limit in"},
           {{"options.rig.costs.refresh={value: 3000 EUR, at: 6 months}"}, "falls behind again in 100 % of futures"},
           {{"options.pod.billing=reserved", "options.pod.term=3 years"}, "pays for 12 months past the horizon"},
           {{"options.rig.purchase={choice: [0 EUR, 90000 EUR], weights: [2, 1]}"}, "rig is most often the cheapest"},
           {{"options.rig.purchase={normal: [16000 EUR, 4000 EUR]}", "options.rig.electricity=0 EUR/kWh",
             "options.pod.rate=0.9 EUR/h"},
            "sampling error"}}) {
    const Result result = result_of(kQuietScenario, 200, sets);
    CHECK(notes_of(result) == containing(note));
    CHECK(warnings_of(result).empty());
  }
}

TEST_CASE("a machine never draws more at idle than at load") {
  const auto bill = [](const std::string& idle) {
    return line_of(result_of(kQuietScenario, 1, {"rig.power.idle=" + idle}), "rig", "electricity");
  };
  CHECK(bill("{value: 500 W, trend: 300 %}") == near(0.5 * 730 * 24 * 0.2, 1e-5));
}

TEST_CASE("a resale that slipped under the purchase is refused") {
  CHECK(errors_in(kQuietScenario, {"rig.purchase={cards: 2 EUR, resale: 1 EUR}"}) == containing("indent it like"));
}

TEST_CASE("the usual costs that a scenario leaves out are listed") {
  const Findings findings = Findings::of(result_of(kQuietScenario));
  CHECK(findings.options[0].not_counted == std::vector<std::string>{"cooling", "maintenance", "failures", "staff"});
  CHECK(findings.options[1].not_counted == std::vector<std::string>{"storage", "egress", "staff"});
}

}  // namespace tco::testing
