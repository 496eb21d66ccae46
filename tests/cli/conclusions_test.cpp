#include <nlohmann/json.hpp>
#include <set>

#include "core/text.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

namespace tco::testing {
namespace {

std::string answer_fault(const std::string& name) { return project_file("tests/faults/answers/" + name + ".yaml"); }

nlohmann::json json_reply(std::vector<std::string> words) {
  words.emplace_back("--format=json");
  return nlohmann::json::parse(tco_command(words).out);
}

TEST_CASE("two rentals that are alike do not make a clear verdict too close to call") {
  const std::string file = answer_fault("twin-rentals");
  const auto json = json_reply({"run", file});
  // 50,000 for the rig, against 20 months of 500 h at 2 EUR.
  CHECK(json["verdict"] ==
        nlohmann::json{{"call", "cheapest"}, {"option", "rent"}, {"kind", "cloud"}, {"rival", "rig"}, {"gap", 30000}});
  CHECK(json["too_close_to_call"] == false);
  CHECK(tco_command({"run", file}).out == containing("About as good as rent: dear"));
  CHECK_FALSE(tco_command({"diff", file, file}).out == containing("too close"));
}

TEST_CASE("JSON has flips only when they are asked for") {
  const std::string file = answer_fault("two-jobs");
  CHECK_FALSE(json_reply({"run", file}).contains("flips"));
  const auto flips = json_reply({"run", file, "--flips"})["flips"];
  const auto rate = std::ranges::find_if(flips, [](const auto& flip) { return flip["path"] == "options.cloud.rate"; });
  REQUIRE(rate != flips.end());
  CHECK((*rate)["value"].get<double>() == near(5000.0 / 2400, 1e-4));
  CHECK((*rate)["to"] == "rig");
}

TEST_CASE("a range from 0 is shown from 0") {
  TemporaryFolder folder;
  const std::string file = folder.write("s.yaml", R"(horizon: 3 years
workload: {growth: 0 to 90 %/year, jobs: {training: 400 h/month}}
options:
  rig: {kind: on-prem, purchase: 6000 EUR}
  cloud: {kind: cloud, rate: 1 EUR/h}
)");
  const std::string report = folder / "r.md";
  REQUIRE(tco_command({"report", file, "--trials=64", "-o", report}).status == 0);
  CHECK(read_file(report) == containing(" 0 to 90"));
  CHECK_FALSE(read_file(report) == containing("e-1"));
}

TEST_CASE("a report gives a flip's range, and sells no machines of an API") {
  const TemporaryFolder folder;
  REQUIRE(tco_command({"report", answer_fault("two-fees"), "-o", folder / "r.md", "--trials=256"}).status == 0);
  CHECK(folder.bytes_of("r.md") == containing("It is taken as 50 to 900 EUR/month"));
  CHECK_FALSE(folder.bytes_of("r.md") == containing("Only with what the machines"));
}

TEST_CASE("a change of name moves no total, with Sobol points too") {
  skip_if_sanitized();
  const auto json = json_reply({"run", answer_fault("forum"), "--diff", "--sobol", "--set=name=x", "--trials=256"});
  REQUIRE(json["options"].size() == 6);
  for (const auto& option : json["options"]) CHECK(option["total"]["mean"]["change"] == 0);
}

TEST_CASE("a winning mix falls with a member that is retired") {
  TemporaryFolder folder;
  const std::string file = folder.write("mix.yaml", R"(
as_of: 2026-06-01
horizon: 1 month
currency: USD
workload: {traffic: {chat: {requests: 10000 /day, input: 1000, output: 300}}}
options:
  old: {kind: api, part: true, prices: {snapshot: groq/llama-3.1-8b}}
  both: {kind: mix, route: {chat: old}}
  other: {kind: api, prices: {input: 1 USD/Mtok, output: 3 USD/Mtok}}
)");
  CHECK(tco_command({"audit", file, "--trials=32"}).out == containing("The recommendation falls"));
}

TEST_CASE("solve tries the hours of use, and gives only flips that could happen") {
  skip_if_sanitized();
  const auto json = json_reply({"solve", answer_fault("forum"), "--trials=128"});
  std::set<std::string> paths;
  for (const auto& crossing : json["crossings"]) {
    paths.insert(crossing["path"]);
    if (crossing["path"] == "workload.traffic.chat.requests") CHECK(crossing["value"] > 0.5);
  }
  CHECK(paths.contains("workload.traffic.chat.hours"));
  CHECK(paths.contains("options.3090x4.purchase.cards"));
}

TEST_CASE("solve finds a flip beside two options that tie, and none where the range ends in a tie") {
  TemporaryFolder folder;
  const std::string twins = folder.write("twins.yaml", R"(
horizon: 36 months
options:
  rig: {kind: on-prem, purchase: 3000 EUR}
  pod: {kind: cloud, billing: always-on, rate: 160 EUR/month}
  pod2: {like: pod}
)");
  // 3,000 / 160 is 18.75.
  CHECK(tco_command({"solve", twins, "--for=horizon"}).out == containing("rig wins from 19 months"));
  const std::string loan = folder.write("loan.yaml", R"(
horizon: 1 year
options:
  rig: {kind: on-prem, purchase: 3000 EUR}
  loan: {like: rig, financing: {kind: loan, rate: 9 %/year, term: 1 year, down_payment: 20 %}}
)");
  CHECK(json_reply({"solve", loan, "--for=loan.financing.down_payment"})["crossings"].empty());
}

TEST_CASE("diff says when the same option wins by another call") {
  const std::string file = answer_fault("twin-rentals");
  CHECK(tco_command({"run", file, "--diff", "--set=rig.purchase=20100 EUR"}).out == containing("the call changes"));
}

TEST_CASE("hours of use widen or narrow a curve, and with it an hourly bill") {
  const std::string yaml = R"(
horizon: 1 month
workload: {traffic: {chat: {requests: 100 /day, input: 0, output: 100, curve: Mon-Fri 9-17}}}
options: {rent: {kind: cloud, rate: 1 EUR/h, throughput: 1000 tokens/s}}
)";
  for (const int hours : {10, 40, 100})
    CHECK(line_of(result_of(yaml, 1, {"workload.traffic.chat.hours=" + std::to_string(hours) + " h/week"}), "rent",
                  "rental") == near(730.0 * hours / 168, 1e-5));
}

TEST_CASE("best lets the machines that it buys take what they can of a peak") {
  skip_if_sanitized();
  CHECK(tco_command({"best", answer_fault("steady-and-peak")}).out == containing("110,904"));
}

TEST_CASE("run and audit speak Spanish, and so do their errors") {
  const std::string file = answer_fault("twin-rentals");
  CHECK(tco_command({"run", file, "--lang=es"}).out == containing("Alquile. rent es lo más barato: 30.000"));
  CHECK(tco_command({"audit", file, "--lang=es"}).out == containing("La recomendación queda sin confirmar"));
  CHECK(tco_command({"run", file, "--lang=es", "--set=horizont=1"}).err == containing("¿quiso decir `horizon`?"));
  CHECK(json_reply({"run", file, "--lang=es"}) == json_reply({"run", file}));
}

}  // namespace
}  // namespace tco::testing
