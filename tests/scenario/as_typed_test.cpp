#include <numeric>

#include "scenario/read/opening_hours.hpp"
#include "support/helpers.hpp"

namespace tco::testing {
namespace {

constexpr const char* kTypedScenario = R"(horizon: 1 year
workload:
  users: 2
  traffic: {chat: {requests: 9 /day, input: 9, output: 9}}
options:
  rig: {kind: on-prem, purchase: 900 EUR, throughput: 9 tokens/s, power: 900 W, electricity: 0.2 EUR/kWh}
  api: {kind: api, prices: {input: 1 EUR/Mtok, output: 1 EUR/Mtok}}
)";

/// Its 90 % range and its unit, as `check` shows them.
std::string reading_of(const std::string& path, const std::string& typed) {
  const Scenario scenario = scenario_of(kTypedScenario, {path + "=" + typed});
  const Value& value = value_at(scenario, path);
  const std::string high = with_unit(value.at_score(kZ95), value.unit);
  return value.distribution.is_known() ? high
                                       : plain_number(value.unit.from_base(value.at_score(-kZ95))) + " to " + high;
}

TEST_CASE("quantities are read as people type them") {
  const std::string purchase = "options.rig.purchase";
  for (const auto& [path, typed, reading] : std::vector<std::array<std::string, 3>>{
           {"workload.traffic.chat.input", "8k", "8000"},
           {"workload.traffic.chat.input", "1e3-2e3", "1000 to 2000"},
           {"workload.traffic.chat.requests", "1e6 a day", "1000000 /day"},
           {"workload.traffic.chat.requests", "2 rps", "2 request/s"},
           {"workload.traffic.chat.requests", "1 to 2 million/month", "1000000 to 2000000 /month"},
           {"workload.users", "10 people", "10 user"},
           {"workload.jobs.training", "24/7", "24 h/day"},
           {"workload.growth", "10%-20%", "10 to 20 %"},
           {"workload.growth", "-10 - -5 % p.a.", "-10 to -5 %/year"},
           {"workload.growth", "10 %/year ± 2 %", "8 to 12 %/year"},
           {"discount_rate", "10 % p.a.", "10 %/year"},
           {"options.rig.electricity", "15 ct/kWh", "0.15 EUR/kWh"},
           {"options.rig.electricity", "15-30c per kWh", "0.15 to 0.3 EUR/kWh"},
           {"options.rig.electricity", "1e-1 EUR/kWh", "0.1 EUR/kWh"},
           {purchase, "1200-1500 EUR", "1200 to 1500 EUR"},
           {purchase, "€1200 – €1500", "1200 to 1500 EUR"},
           {purchase, "1200 ± 200 EUR", "1000 to 1400 EUR"},
           {purchase, "1200 EUR +/- 10 %", "1080 to 1320 EUR"},
           {purchase, "1.5 million EUR", "1500000 EUR"},
           {purchase, "1,5 Mio. €", "1500000 EUR"},
           {purchase, "1.200,- €", "1200 EUR"},
           {purchase, "1.200,- - 1.500,- €", "1200 to 1500 EUR"},
           {"options.api.prices.input", "€2.5/1M", "2.5 EUR/Mtok"},
           {"options.api.prices.request", "5 EUR/1k", "5 EUR/1k requests"},
           {"options.api.subscription.price", "20 EUR/seat monthly", "20 EUR/user/month"}}) {
    INFO(typed);
    CHECK(reading_of(path, typed) == reading);
  }
  CHECK(value_at(scenario_of(kTypedScenario, {"rig.purchase=1200 ± 200 EUR"}), purchase).median() == near(1200));
}

TEST_CASE("a form that is truly ambiguous is refused by its cause") {
  CHECK(errors_in(kTypedScenario, {"api.costs.guard=1 EUR/1M"}) == containing("by tokens or by requests"));
  CHECK(errors_in(kTypedScenario, {"rig.purchase=1-2k EUR"}) == containing("could mean 1 or 1000"));
  CHECK(errors_in(kTypedScenario, {"rig.purchase=900 EUR ± 90 USD"}) == containing("different units"));
  CHECK(errors_in(kTypedScenario, {"rig.electricity=15 ct/kWh", "currency=GBP"}) ==
        containing("cents of no known currency"));
  CHECK(errors_in(kTypedScenario, {"workload.traffic.chat.curve=Mon-Fri 9-5"}) ==
        containing("afternoon or the next morning"));
  CHECK(errors_in(kTypedScenario, {"workload.traffic.chat.curve=Mon-Fri 9-25"}) ==
        containing("neither days nor hours"));
  CHECK(warnings_of(result_of(kTypedScenario, 1, {"rig.electricity=15 ct/kWh", "currency=USD"})) ==
        containing("read as USD, though this option has prices in EUR"));
}

TEST_CASE("a curve is read from days and hours") {
  for (const auto& [typed, reading, hours] : std::vector<std::tuple<std::string, std::string, double>>{
           {"Mon-Fri 9-17", "Mon-Fri 09:00-17:00", 40},
           {"weekdays 9am to 5:30pm, Sat 10–14", "Mon-Fri 09:00-17:30, Sat 10:00-14:00", 46.5},
           {"9-5pm Sun-Thu", "Sun-Thu 09:00-17:00", 40},
           {"Mon, Wed 9-13, 14-18", "Mon 09:00-13:00, Mon 14:00-18:00, Wed 09:00-13:00, Wed 14:00-18:00", 16},
           {"22-06", "Mon-Sun 22:00-06:00", 56},
           {"24/7", "Mon-Sun 00:00-24:00", 168}}) {
    const OpeningHours week = OpeningHours::parse(typed);
    CHECK(week.text == reading);
    CHECK(std::accumulate(week.curve.begin(), week.curve.end(), 0.0) == near(hours));
  }
  const auto curve_of = [](const std::string& typed) {
    return scenario_of(kTypedScenario, {"workload.traffic.chat.curve=" + typed}).workload.traffic[0].curve;
  };
  CHECK(curve_of("Mon-Fri 9-18") == curve_of("office-hours"));
  CHECK(OpeningHours::parse("Sun 23-01").curve[0] == 1);
}

TEST_CASE("flags take the same forms") {
  TemporaryFolder folder;
  const std::string file = folder.write("s.yaml", kTypedScenario);
  CHECK(tco_command({"run", file, "--trials=0.1k", "--format=json"}).out == containing("\"trials\": 100,"));
  CHECK(tco_command({"run", file, "--trials=1e2", "--format=json"}).out == containing("\"trials\": 100,"));
  CHECK(tco_command({"run", file, "--trials=2.5"}).err == containing("a whole number"));
  const auto steps_of = [&](const std::string& axis) {
    return tco_command({"sweep", file, "--vary", axis, "--format=csv"}).out;
  };
  CHECK(steps_of("rig.electricity=10-30 ct/kWh:3") == containing("\n0.2 EUR/kWh,rig"));
  CHECK(steps_of("workload.traffic.chat.requests=1k,2k") == containing("\n2k /day,rig"));
}

}  // namespace
}  // namespace tco::testing
