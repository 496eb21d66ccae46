#include <nlohmann/json.hpp>
#include <sstream>

#include "cli/progress_bar.hpp"
#include "core/text.hpp"
#include "input/yaml.hpp"
#include "support/helpers.hpp"

namespace tco::testing {
namespace {

constexpr const char* kTwoOptions = R"(horizon: 1 year
options:
  own: {kind: on-prem, purchase: 500 to 900 EUR, power: 1 kW, electricity: {value: "0,15 €/kWh", date: 2026-11-30, source: a bill}}
  rent: {kind: cloud, billing: always-on, rate: 100 EUR/month}
simulation: {trials: 50}
)";

}  // namespace

TEST_CASE("flags reach the result, and inputs carry their date and source") {
  TemporaryFolder folder;
  const Transcript run = tco_command({"run", folder.write("a.yaml", kTwoOptions), "--format=json", "--trials", "33",
                                      "--seed", "9", "--as-of", "2027-01-02", "--set", "horizon=2 years"});
  REQUIRE(run.status == 0);
  const auto json = nlohmann::json::parse(run.out);
  CHECK(json["trials"] == 33);
  CHECK(json["seed"] == 9);
  CHECK(json["as_of"] == "2027-01-02");
  CHECK(json["options"]["rent"]["base"]["total"].get<double>() == near(2400));
  CHECK(json["options"]["rent"]["base"]["cost_per_mtok"].is_null());
  CHECK(json["inputs"].dump() ==
        containing(R"({"date":"2026-11-30","default":false,"median":0.15,"p5":0.15,"p95":0.15,)"
                   R"("path":"options.own.electricity","shape":"known","source":"a bill","unit":"EUR/kWh"})"));
  CHECK(run.err == "warning: " + json["warnings"][0].get<std::string>() + "\n");
}

TEST_CASE("bad input or usage gives status 2, a cure, and nothing on standard output") {
  TemporaryFolder folder;
  const std::string good = folder.write("a.yaml", kTwoOptions);
  for (const auto& [arguments, cure] : std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{}, "Usage"},
           {{"rnu"}, "did you mean `run`"},
           {{good}, "put `run` before"},
           {{"run"}, "FILE is missing"},
           {{"run", folder / "gone.yaml"}, "no such file"},
           {{"run", folder / ""}, "is a directory"},
           {{"run", folder.write("b.yaml", "horizon: 1")}, "b.yaml:1:10: error"},
           {{"run", good, "stray"}, "one word too many"},
           {{"run", good, "--trials=-1"}, "from 1 to"},
           {{"run", good, "--trials", "100000001"}, "limit of 100000000"},
           {{"run", good, "--trial", "5"}, "did you mean `--trials`"},
           {{"run", good, "--seed", "1", "--seed", "2"}, "twice"},
           {{"run", good, "--format", "xml"}, "`csv` or `md`"},
           {{"run", good, "--set", "horizon"}, "PATH=VALUE"},
           {{"run", good, "--as-of", "1/2/2026"}, "could be"},
           {{"run", good, "--threads"}, "missing"},
           {{"run", good, "--tolerance", "0%"}, "above 0"},
           {{"explain", good, "onw"}, "did you mean `own`"}}) {
    const Transcript run = tco_command(arguments);
    CHECK(run.status == 2);
    CHECK(run.out.empty());
    CHECK(run.err == containing(cure));
  }
}

TEST_CASE("a tolerance runs until the means are that sure, or says that the cap came first") {
  TemporaryFolder folder;
  const std::string file = folder.write(
      "a.yaml", "horizon: 1 month\noptions: {a: {kind: api, costs: {fee: {uniform: [0 EUR/month, 200 EUR/month]}}}}");
  const auto run = [&](std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"run", file, "--format=json"});
    return nlohmann::json::parse(tco_command(flags).out);
  };
  // A uniform value from 0 has a deviation of its mean over √3, so independent trials would take
  // (1.96 / √3 / 0.001)² = 1,280,500 to reach 0.1 %.
  const auto sure = run({"--tolerance=0.1%"});
  CHECK(sure["trials"] < 12'805);
  CHECK(sure["options"]["a"]["total"]["mean"].get<double>() == within(100, 0.1));
  CHECK(sure["precision"] <= 0.001);
  CHECK(sure["warnings"].dump().find("cap") == std::string::npos);
  CHECK(sure == run({"--tolerance=0.1%", "--threads=3"}));
  CHECK(sure["options"] == run({"--sobol", "--trials=" + sure["trials"].dump()})["options"]);

  const auto capped = run({"--tolerance=0,001 %", "--trials=5000"});
  CHECK(capped["trials"] == 5000);
  CHECK(capped["warnings"].dump() == containing("the cap of 5000 trials came first, with the means sure to 0.0"));
}

TEST_CASE("the schema knows the keys of each kind of option") {
  const std::string schema = nlohmann::json::parse(tco_command({"schema"}).out).dump();
  for (const char* key : {"\"horizon\"", "\"electricity\"", "\"billing\"", "\"batch_discount\""})
    CHECK(schema == containing(key));
}

TEST_CASE("nothing feasible is a finding, in every format") {
  TemporaryFolder folder;
  const std::string file = folder.write(
      "a.yaml", "currency: EUR\nhorizon: 1 year\nworkload: {jobs: {a: 1 h/day}}\noptions: {api: {kind: api}}");
  for (const char* format : {"text", "json", "csv", "md"}) {
    const Transcript run = tco_command({"run", file, "--format", format});
    CHECK(run.status == 1);
    CHECK(run.out == containing("cannot run the workload's jobs"));
  }
}

TEST_CASE("output that cannot be written is a failure") {
  std::ostream broken(nullptr);
  std::ostringstream err;
  CHECK(run_cli({"--version"}, {.out = broken, .err = err, .today = {}}) == ExitStatus::failure);
}

TEST_CASE("colour appears only when asked for") {
  TemporaryFolder folder;
  const std::string file = folder.write("a.yaml", kTwoOptions);
  CHECK(tco_command({"run", file}, true).out == containing("\x1b[1;32m"));
  CHECK(tco_command({"run", file}).out.find('\x1b') == std::string::npos);
}

TEST_CASE("the progress bar waits, keeps to terminals and wipes itself") {
  const auto drawn = [](bool is_terminal, std::chrono::hours patience) {
    std::ostringstream err;
    const Environment environment{.out = err, .err = err, .today = {}, .err_is_terminal = is_terminal};
    ProgressBar(environment, patience).show(0.5);
    return err.str();
  };
  CHECK(drawn(true, std::chrono::hours(0)) == containing(" 50 %"));
  CHECK(drawn(true, std::chrono::hours(0)).ends_with(" \r"));
  CHECK(drawn(true, std::chrono::hours(1)).empty());
  CHECK(drawn(false, std::chrono::hours(0)).empty());
}

TEST_CASE("the version is printed") { CHECK(tco_command({"--version"}).out.starts_with("tco 0.")); }

TEST_CASE("the help starts with the five main commands, and leaves none out") {
  std::vector<std::string> listed;
  for (const std::string& line : split(tco_command({"--help"}).out, '\n')) {
    if (line.starts_with("  ") && !line.starts_with("  tco ")) listed.emplace_back(trim(line.substr(0, 20)));
  }
  CHECK(join({listed.begin(), listed.begin() + 5}, " ") == "serve init run report audit");
  const NodePtr table = builtin_yaml("models/commands.yaml");
  for (const Member& command : table->members)
    CHECK(std::ranges::count(listed, command.key) == (command.key == "groups" ? 0 : 1));
}

TEST_CASE("a report and its record are written both or neither") {
  TemporaryFolder folder;
  const std::string file = folder.write("a.yaml", kTwoOptions);
  CHECK(
      tco_command({"report", file, "--trials=16", "-o", folder / "r.md", "--record", folder / "none/r.json"}).status !=
      0);
  CHECK_FALSE(std::filesystem::exists(folder / "r.md"));
}

}  // namespace tco::testing
