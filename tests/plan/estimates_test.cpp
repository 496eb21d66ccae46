#include <cmath>

#include "support/catch.hpp"
#include "support/helpers.hpp"

namespace tco::testing {
namespace {

constexpr const char* kNamedRig = R"(
as_of: 2026-12-01
horizon: 1 year
workload:
  model: llama-3.1-8b
  quantization: INT4
  traffic: {chat: {requests: 500 /day, input: 2000 tokens, output: 300 tokens, curve: flat}}
options:
  rig: {kind: on-prem, gpu: rtx4090, purchase: 3000 EUR, electricity: 0.2 EUR/kWh}
)";

double median_at(const Result& result, const std::string& path) { return value_at(result.plan, path).median(); }

TEST_CASE("a named machine lasts five years, and then fetches 10 to 30 %") {
  const double share = std::sqrt(0.1 * 0.3);
  CHECK(line_of(result_of(kNamedRig), "rig", "resale") == near(-3000 * 0.85 * std::pow(share / 0.85, 12.0 / 60), 1e-5));
  const Result decade = result_of(kNamedRig, 1, {"horizon=10 years"});
  CHECK(line_of(decade, "rig", "purchase") == near(6000, 1e-5));
  CHECK(line_of(decade, "rig", "resale") == near(-6000 * share, 1e-5));
  CHECK(value_at(decade.plan, "options.rig.resale.share").is_estimate);
  CHECK(notes_of(decade).empty());
}

TEST_CASE("a machine with a lifetime of its own keeps the textbook rule, and a note says so") {
  const Result result = result_of(kNamedRig, 1, {"rig.lifetime=4 years"});
  CHECK(line_of(result, "rig", "residual") == near(-2250, 1e-5));
  CHECK(notes_of(result) == containing("fall evenly from its price to nothing in 48 months"));
}

TEST_CASE("an old machine is not retired by an estimate") {
  const Result result = result_of(kNamedRig, 1, {"rig.owned={age: 6 years, worth: 400 EUR}"});
  CHECK(line_of(result, "rig", "purchase") == 0);
}

TEST_CASE("what is written of a named machine's speed and power is kept, and the rest is estimated") {
  const Result whole = result_of(kNamedRig);
  const Result partly = result_of(kNamedRig, 1, {"rig.throughput={single: 50 tokens/s}", "rig.power=500 W"});
  const auto speed = [](const Result& result, const std::string& key) {
    return median_at(result, "options.rig.throughput." + key) / 3600;
  };
  CHECK(warnings_of(partly).empty());
  CHECK(speed(partly, "single") == near(50, 1e-5));
  CHECK(speed(partly, "prompt") == near(speed(whole, "prompt"), 1e-5));
  CHECK(speed(partly, "batched") == near(50 * speed(whole, "batched") / speed(whole, "single"), 1e-5));
  CHECK(median_at(partly, "options.rig.power") == near(0.5, 1e-5));
  CHECK(median_at(partly, "options.rig.power.idle") == near(median_at(whole, "options.rig.power.idle"), 1e-5));
  CHECK(speed(result_of(kNamedRig, 1, {"rig.throughput=20 tokens/s"}), "single") == near(20, 1e-5));
}

TEST_CASE("jobs in hours take as long as each card would, whatever the options' order") {
  const std::string head = "horizon: 1 month\nworkload: {jobs: {tune: 100 h/month}}\noptions:\n";
  const std::string slow = "  slow: {kind: cloud, gpu: rtx3090, rate: 1 EUR/h}\n";
  const std::string fast = "  fast: {kind: cloud, gpu: h100-sxm, rate: 1 EUR/h}\n";
  const Result result = result_of(head + slow + fast);
  const double hours = line_of(result, "fast", "rental");
  CHECK(line_of(result, "slow", "rental") == near(100, 1e-5));
  // The data sheets give an H100 about 14 times the arithmetic, and 3.6 times the bandwidth.
  CHECK((hours > 100.0 / 14 && hours < 100 / 3.6));
  CHECK(warnings_of(result).empty());
  CHECK(line_of(result_of(head + fast + slow), "fast", "rental") == hours);
  CHECK(line_of(result_of(head + slow + fast, 1, {"slow.job_speed=100 %"}), "fast", "rental") == hours);
  CHECK(line_of(result_of(head + slow + fast + "  off: {kind: cloud, gpu: t4, rate: 1 EUR/h, part: true}"), "fast",
                "rental") == hours);
  const Result from_fast = result_of("status_quo: fast\n" + head + slow + fast);
  CHECK(line_of(from_fast, "fast", "rental") == near(100, 1e-5));
  CHECK(line_of(from_fast, "slow", "rental") == near(100 * 100 / hours, 1e-5));
}

TEST_CASE("without users, the conversations alive are the requests in a pause") {
  const std::vector<std::string> busy = {
      "workload.traffic.chat={requests: 1 /s, input: 60000 tokens, output: 10 tokens, cached: 99 %}"};
  const auto total = [&](const std::string& set) {
    auto sets = busy;
    sets.push_back("workload.traffic.chat." + set);
    return base_named(result_of(kNamedRig, 1, sets), "rig").total();
  };
  CHECK(total("pause=40 s") == near(total("conversations=40"), 1e-5));
  CHECK(total("curve=flat") == near(total("conversations=" + std::to_string(std::sqrt(15 * 120))), 1e-5));
  CHECK(total("pause=40 s") > total("conversations=1"));
}

TEST_CASE("embeddings are not billed as chat, and need no exchange rate for that") {
  const Result result = result_of(R"(
as_of: 2026-12-01
horizon: 1 month
workload:
  traffic:
    chat: {requests: 1 /month, input: 0 tokens, output: 1 tokens}
    index: {requests: 1000000 /month, input: 1000 tokens, model: granite-embedding-278m}
options: {api: {kind: api, prices: {input: 3 EUR/Mtok, output: 0.01 EUR/Mtok}}}
)");
  const double euros = builtin_prices().exchange_rate("USD", "EUR", test_day())->value;
  CHECK(line_of(result, "api", "tokens") == near(1000 * std::sqrt(0.012 * 0.18) * euros, 1e-5));
}

constexpr const char* kServerless = R"(
horizon: 1 month
workload:
  latency: {first_token: 5 s}
  traffic: {chat: {requests: 6 /h, input: 0 tokens, output: 100 tokens}}
options:
  pod: {kind: cloud, billing: serverless, rate: 1 EUR/h, throughput: 100 tokens/s, idle_timeout: 299 s, cold_start: 60 s}
)";

TEST_CASE("a cold start counts against the latency, for the requests that meet one") {
  // A request keeps the machine awake for 300 s, so it is asleep for e^-0.5 of the time.
  CHECK(base_named(result_of(kServerless), "pod").why_infeasible->english() ==
        containing("61 % of the busiest hour's"));
  for (const char* cure : {"pod.min_machines=1", "pod.cold_start=3 s", "workload.traffic.chat.requests=37 /h"})
    CHECK_FALSE(base_named(result_of(kServerless, 1, {cure}), "pod").why_infeasible);
  CHECK(base_named(result_of(kServerless, 1, {"workload.traffic.chat.requests=20 to 100 /h"}), "pod").why_infeasible);
  CHECK(base_named(result_of(kServerless, 1, {"workload.traffic.chat.requests=35 /h"}), "pod").why_infeasible);
}

}  // namespace
}  // namespace tco::testing
