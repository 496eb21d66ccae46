#include "sizing/catalogue.hpp"
#include "sizing/memory.hpp"
#include "support/helpers.hpp"
#include "support/json_from.hpp"

namespace tco::testing {
namespace {

const char* const kAgents = R"(
horizon: 1 year
workload:
  users: 15
  model: qwen3-30b-a3b
  quantization: INT4
  traffic: {agents: {requests: 20 /user/day, input: 38000 tokens, output: 500 tokens, cached: 95 %}}
options:
  rig: {kind: on-prem, gpu: rtx5090, purchase: 5000 EUR, electricity: 0.2 EUR/kWh}
)";

nlohmann::json sizing_of_agents(const std::vector<std::string>& sets) {
  TemporaryFolder folder;
  std::vector<std::string> words = {"run", folder.write("agents.yaml", kAgents)};
  for (const std::string& set : sets) words.push_back("--set=" + set);
  return json_from(words)["options"]["rig"]["sizing"];
}

TEST_CASE("only the conversations that a machine holds hit its cache") {
  const auto cached = [](const std::vector<std::string>& sets) {
    return sizing_of_agents(sets)["cached"].get<double>();
  };
  // The weights leave 12 to 14 GB, and a conversation takes 38,500 × 98,304 bytes: there is room for 3 of the 15.
  CHECK(cached({}) == within(0.95 * 3.4 / 15, 0.03));
  CHECK(cached({"workload.traffic.agents.conversations=30"}) == near(cached({}) / 2, 1e-3));
  CHECK(cached({"workload.traffic.agents.conversations=3"}) == near(0.95));
  CHECK(cached({"rig.offload={ram: 128 GB}"}) == near(0.95));
  CHECK(cached({"workload.traffic.agents.shared_prefix=20000 tokens"}) > 20'000.0 / 38'000);
}

TEST_CASE("one person never queues behind their own requests, but a crowd with the same work does") {
  const auto purchase = [](const std::string& requests) {
    return line_of(result_of(R"(
horizon: 1 year
workload:
  users: 1
  model: llama-3.1-70b
  quantization: Q4_K_M
  context: 8192 tokens
  latency: {first_token: 10 s, speed: 15 tokens/s}
  traffic: {chat: {requests: 1 /day, input: 2000 tokens, output: 800 tokens, curve: office-hours}}
options:
  rig: {kind: on-prem, gpu: rtx3090, gpus: 2, purchase: 3500 EUR, electricity: 0.2 EUR/kWh}
)",
                             1, {"workload.traffic.chat.requests=" + requests}),
                   "rig", "purchase");
  };
  CHECK(purchase("60 /user/day") == near(3500));
  CHECK(purchase("60 /day") >= 7000);
}

TEST_CASE("speech is billed by the minute and embeddings by the token, and machines take the time for them") {
  const Result result = result_of(R"(
horizon: 1 year
workload:
  traffic:
    calls: {requests: 1000 /month, audio: 6 min, model: whisper-large-v3}
    index: {requests: 1M /month, input: 400 tokens, model: bge-large}
options:
  pod: {kind: cloud, gpu: rtx4090, rate: 1 EUR/h}
  api: {kind: api, prices: {embedding: 0.02 EUR/Mtok, audio: 0.006 EUR/min}}
)");
  CHECK(base_named(result, "api").total() == near(12 * (6000 * 0.006 + 400 * 0.02)));
  CHECK(line_of(result, "pod", "rental") > 0);
}

}  // namespace

}  // namespace tco::testing
