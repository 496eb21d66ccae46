#include <fmt/format.h>

#include <random>

#include "core/text.hpp"
#include "support/json_from.hpp"
#include "system/sha256.hpp"

namespace tco::testing {
namespace {

using nlohmann::json;

json answer_to(const std::string& command, const std::string& yaml, std::vector<std::string> flags = {}) {
  TemporaryFolder folder;
  flags.insert(flags.begin(), {command, folder.write("s.yaml", "as_of: 2026-11-01\n" + yaml)});
  return json_from(flags);
}

double best_total(const json& answer) { return answer["best"]["total"]["mean"].get<double>(); }

/// Three streams, a rig, a rental and two APIs, with fixed costs that reward pooling.
std::string small_case(unsigned seed) {
  std::mt19937 random(seed);
  const auto up_to = [&](unsigned most) { return 1 + random() % most; };
  std::string yaml = "horizon: 1 year\nworkload:\n  traffic:\n";
  for (const char* extra : {"a: {curve: office-hours", "b: {requires: [private]", "c: {batch: true"})
    yaml += fmt::format("    {}, requests: {}000 /day, input: {}00, output: 300}}\n", extra, up_to(60), up_to(40));
  yaml += "options:\n";
  for (const char* kind : {"rig: {kind: on-prem, meets: [private], lifetime: 3 years, purchase: #000 EUR",
                           "rent: {kind: cloud, meets: [private], rate: 0.# EUR/h"})
    yaml += fmt::format("  {}, throughput: {{prompt: 9000 tokens/s, batched: {}00 tokens/s}}}}\n",
                        replace_all(kind, "#", std::to_string(up_to(9))), 1 + up_to(4));
  for (const char* name : {"cheap: {kind: api", "safe: {kind: api, meets: [private]"}) {
    const auto input = up_to(9);
    const auto output = up_to(9);
    yaml +=
        fmt::format("  {}, prices: {{input: 0.0{} EUR/Mtok, output: 0.{} EUR/Mtok}}, costs: {{plan: {} EUR/month}}}}\n",
                    name, input, output, up_to(90));
  }
  return yaml;
}

double cheapest_by_brute_force(const std::string& yaml) {
  const std::array members = {"rig", "rent", "cheap", "safe"};
  std::vector<std::string> fleets = {""};
  for (const char* helper : {"rent", "cheap", "safe"}) {
    for (int machines = 1; machines <= 4; ++machines)
      fleets.push_back(fmt::format("max_machines: {}, overflow: {}, ", machines, helper));
  }
  double cheapest = kNever;
  for (const std::string& fleet : fleets) {
    for (const char* first : members) {
      std::string all = replace_all(yaml, "kind: on-prem, ", "kind: on-prem, " + fleet);
      for (std::size_t i = 0; i < 16; ++i)
        all += fmt::format("  m{}: {{kind: mix, route: {{a: {}, b: {}, c: {}}}}}\n", i, first, members.at(i / 4),
                           members.at(i % 4));
      for (const BaseOption& option : BaseCase::of(Plan::of(scenario_of(all))).options)
        cheapest = std::min(cheapest, option.why_infeasible ? kNever : option.total());
    }
  }
  return cheapest;
}

TEST_CASE("property: the search is as good as trying every routing and every fleet") {
  skip_if_sanitized();
  for (unsigned seed = 0; seed < 12; ++seed) {
    const std::string yaml = small_case(seed);
    INFO(yaml);
    CHECK(best_total(answer_to("best", yaml)) == near(cheapest_by_brute_force(yaml)));
  }
}

TEST_CASE("it owns the machines that the load-duration curve says, and sends the peaks on") {
  skip_if_sanitized();
  // Hour h of the day has a load of h + 1 machines. Machine n is busy for 25 − n hours a day, at 1 EUR of tokens an
  // hour, and costs 9.5 EUR a day: so 15 pay for themselves.
  std::vector<std::string> hours;
  for (int load = 1; load <= 24; ++load) hours.push_back(std::to_string(load));
  const json answer = answer_to("best", fmt::format(R"(horizon: 1 year
workload: {{traffic: {{chat: {{requests: 12.5 /h, input: 0, output: 1000000, curve: [{}]}}}}}}
options:
  rig: {{kind: on-prem, purchase: 3467.5 EUR, throughput: 1000000 tokens/h, max_load: 100 %}}
  api: {{kind: api, prices: {{output: 1 EUR/Mtok}}}}
)",
                                                    join(hours, ", ")));
  CHECK(answer["best"]["description"] == "Buy 15 × rig for all the work, and send the peaks to api.");
  CHECK(best_total(answer) == near(365 * (15 * 9.5 + 9 * 10 / 2.0)));
  CHECK(answer["best_plain"]["name"] == "rig");
  CHECK(answer["best"]["saving"].get<double>() == near(365 * 24 * 9.5 - best_total(answer)));
}

// Renting costs 1200 or 14,400, and the rig 6000. One month's bill tells which.
constexpr const char* kLowOrHigh = R"(horizon: 2 years
workload: {jobs: {training: {choice: [50 h/month, 600 h/month], weights: [2, 1]}}}
options:
  rig: {kind: on-prem, purchase: 6000 EUR}
  cloud: {kind: cloud, rate: 1 EUR/h}
)";

TEST_CASE("it waits for the bill, unless the worst case or the budget rules that out") {
  const json answer = answer_to("best", kLowOrHigh);
  const double error = 5 * answer["best"]["total"]["standard_error"].get<double>();
  const double watching = (2 * 1200 + 600 + 6000 * 23 / 24.0) / 3;
  CHECK(best_total(answer) == within(watching, error));
  CHECK(answer["waiting"]["worth"].get<double>() == within(6000 - watching, error));
  CHECK(answer_to("best", kLowOrHigh, {"--risk=90"})["best"]["name"] == "rig");
  CHECK(answer_to("best", kLowOrHigh, {"--budget=5k"})["best"]["name"] == "cloud");
}

TEST_CASE("it makes no rule to choose between options that bind to nothing") {
  const json answer = answer_to("best", R"(horizon: 6 months
workload: {jobs: {work: 1 h/month}}
options:
  one: {kind: cloud, rate: 1 EUR/h, staff: {time: 1 to 9 h/month, rate: 50 EUR/h}}
  two: {kind: cloud, rate: 1 EUR/h, staff: {time: 1 to 9 h/month, rate: 50 EUR/h}}
)");
  CHECK(answer["best"]["name"] == answer["best_plain"]["name"]);
}

TEST_CASE("it buys when the work comes, and sells no machine that has no resale") {
  const std::string yaml = replace_all(kLowOrHigh, "{choice: [50 h/month, 600 h/month], weights: [2, 1]}",
                                       "{value: 600 h/month, from: 7 months}");
  CHECK(best_total(answer_to("best", yaml)) == near(6000 * 17 / 24.0));
  CHECK(answer_to("best", replace_all(yaml, "from: 7", "until: 17"))["best"]["name"] == "rig");
}

TEST_CASE("it gives a stream another model only if a quality allows that") {
  const std::string yaml = R"(horizon: 1 year
workload: {traffic: {chat: {requests: 1000 /month, input: 0, output: 1000, model: qwen3-32b}}}
options:
  same: {kind: api, model: Qwen3-32B-fast, quality: 70 %, prices: {output: 2 EUR/Mtok}}
  other: {kind: api, model: llama-3.1-8b, quality: 60 %, prices: {output: 1 EUR/Mtok}}
)";
  const json answer = answer_to("best", yaml);
  CHECK(answer["best"]["name"] == "same");
  CHECK(answer["notes"][0].get<std::string>() == containing("other serves llama-3.1-8b"));
  CHECK(answer_to("best", yaml, {"--set=workload.traffic.chat.quality=60 %"})["best"]["name"] == "other");
}

TEST_CASE("a plan that differs from the user's own mix only by noise is not listed again") {
  const json found = answer_to("best", R"(
horizon: 1 year
workload:
  traffic:
    reads: {requests: 9000 /day, input: 9000, output: 10}
    writes: {requests: 9000 /day, input: 10, output: 9000}
options:
  reader: {kind: api, prices: {input: 1 EUR/Mtok, output: 9 EUR/Mtok}, costs: {fee: 10 to 90 EUR/month}}
  writer: {kind: api, prices: {input: 9 EUR/Mtok, output: 1 EUR/Mtok}}
  own-reader: {like: reader, part: true, costs: {fee: 10 to 90 EUR/month}}
  mine: {kind: mix, route: {reads: reader, writes: writer}}
)");
  CHECK(found["best"]["name"] == "mine");
  for (const json& plan : found["plans"]) CHECK(plan["name"] != "split");
}

TEST_CASE("the file that it writes gives the same totals, from another folder too") {
  TemporaryFolder folder;
  std::filesystem::create_directory(folder / "out");
  folder.write("log.csv", read_file(project_file("examples/requests.csv")));
  folder.write("base.yaml", replace_all(small_case(3), "000 EUR", "000 to 12000 EUR"));
  const std::string file =
      folder.write("s.yaml", kSanitized ? "extends: base.yaml"
                                        : "extends: base.yaml\nworkload: {traffic: {a: {curve: {file: log.csv}}}}");
  if (kSanitized) folder.write("base.yaml", kLowOrHigh);
  const json best = json_from({"best", file, "-o", folder / "out/plans.yaml", "--seed=5"});
  const json run = json::parse(tco_command({"run", folder / "out/plans.yaml", "--format=json"}).out);
  REQUIRE(best["plans"].size() > 1);
  for (const json& plan : best["plans"])
    CHECK(run["options"][plan["name"].get<std::string>()]["total"] == plan["total"]);
  CHECK(tco_command({"best", file, "-o", folder / "base.yaml"}).status == 2);
  CHECK(tco_command({"best", file, "-o", folder / "x.yaml", "--set=workload=x2"}).err == containing("`--set PATH=xF`"));
}

TEST_CASE("the file that it writes keeps the scenario's comments, and the file that it replaces") {
  TemporaryFolder folder;
  const std::string file =
      folder.write("s.yaml", "# From the lab.\n" + replace_all(kLowOrHigh, "6000 EUR}", "6000 EUR} # Assumed."));
  const std::string plans = folder.write("plans.yaml", "# Edited by hand.\n");
  const Transcript best = tco_command({"best", file, "-o", plans, "--trials=64"});
  CHECK(read_file(plans) == containing("# From the lab.\n"));
  CHECK(read_file(plans) == containing("6000 EUR} # Assumed.\n"));
  CHECK(read_file(plans) == containing("wait-and-see"));
  const std::string kept = "plans-" + sha256("# Edited by hand.\n").substr(0, 8) + ".yaml";
  CHECK(read_file(folder / kept) == "# Edited by hand.\n");
  CHECK(best.err == containing(kept));
}

TEST_CASE("a run of the file that it writes recommends nothing that is over the budget") {
  TemporaryFolder folder;
  const std::string file =
      folder.write("s.yaml", replace_all(kLowOrHigh, "[2, 1]", "[1, 9]") +
                                 "  used: {like: rig, purchase: 4000 EUR, costs: {upkeep: 500 EUR/month}}\n");
  CHECK(json_from({"run", file})["recommendation"] == "rig");
  CHECK(json_from({"best", file, "--budget=5k", "-o", folder / "plans.yaml"})["best"]["name"] == "cloud");
  const json run = json_from({"run", folder / "plans.yaml"});
  CHECK(run["recommendation"] == "cloud");
  CHECK(run["options"]["used"]["total"]["mean"].get<double>() == near(4000 + 24 * 500));
}

TEST_CASE("it writes a scenario whose options are merged from anchors") {
  TemporaryFolder folder;
  const std::string file = folder.write("s.yaml", R"(horizon: 2 years
workload: {jobs: {training: 600 h/month}}
options:
  rig: &rig
    kind: on-prem
    purchase: 6000 EUR
  other: {
    <<: *rig, # From the same dealer.
    purchase: 7000 EUR,
  }
  cloud: {kind: cloud, rate: 1 EUR/h}
)");
  json_from({"best", file, "--budget=5k", "-o", folder / "plans.yaml"});
  CHECK(json_from({"run", folder / "plans.yaml"})["recommendation"] == "cloud");
  CHECK(read_file(folder / "plans.yaml") == containing("# From the same dealer."));
}

TEST_CASE("it says so if a run of the file that it writes goes by another aim") {
  TemporaryFolder folder;
  const Transcript best =
      tco_command({"best", folder.write("s.yaml", kLowOrHigh), "--risk=90", "--trials=500", "-o", folder / "p.yaml"});
  CHECK(replace_all(best.out, "\n  ", " ") == containing("the expected total alone, which is lowest for cloud"));
}

TEST_CASE("a purchase that few futures come to is told with its spare") {
  const json answer =
      answer_to("best", replace_all(kLowOrHigh, "6000 EUR", "3000 EUR, max_machines: 1, spare_machines: 1"));
  CHECK(answer["best"]["description"].get<std::string>() == containing("Buy 2 × rig"));
}

TEST_CASE("stress finds the least regret, and ranks last what is infeasible in any case") {
  const std::string yaml = R"(horizon: 10 months
workload: {jobs: {work: 100 h/month}}
options:
  rig: {kind: on-prem, purchase: 1200 EUR}
  small: {kind: on-prem, purchase: 600 EUR, job_speed: 20 %, max_machines: 1}
  rent: {kind: cloud, rate: 1 EUR/h}
)";
  const json own =
      answer_to("stress", yaml + "cases: {less: {workload: x0.5}, more: {workload: x3, rent.rate: 0.9 EUR/h}}");
  CHECK(own["cases"]["less"]["recommendation"] == "rent");
  CHECK(own["cases"]["more"]["options"]["rent"]["total"]["mean"].get<double>() == near(2700));
  CHECK(own["worst_shortfall"] == json{{"rig", 700}, {"rent", 1500}, {"small", nullptr}});
  CHECK(own["least_regret"] == "rig");
  const json usual = answer_to("stress", yaml)["cases"];
  CHECK(usual["dear-rent"]["options"]["rent"]["total"]["mean"].get<double>() == near(1500));
  CHECK(usual["ends-early"]["options"]["rent"]["total"]["mean"].get<double>() == near(300));
  CHECK_FALSE(usual.contains("dear-api"));
  TemporaryFolder folder;
  CHECK(tco_command({"check", folder.write("s.yaml", yaml + "cases: {slip: {rent.rte: 2 EUR/h}}")}).err ==
        containing("did you mean `rate`"));
}

}  // namespace
}  // namespace tco::testing
