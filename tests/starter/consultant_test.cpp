#include <fmt/format.h>

#include <sstream>

#include "core/text.hpp"
#include "starter/machines.hpp"
#include "starter/market.hpp"
#include "support/helpers.hpp"
#include "support/json_from.hpp"

namespace tco::testing {
namespace {

/// A scenario from `tco init`, and its result.
struct FirstAnswer {
  explicit FirstAnswer(std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"init", file, "--trials=64"});
    const Transcript run = tco_command(flags);
    INFO(run.err);
    REQUIRE(run.status == 0);
    yaml = read_file(file);
    result = json_from({"run", file});
    screen = tco_command({"run", file, "--trials=64"}).out;
  }

  [[nodiscard]] const nlohmann::json& winner() const {
    return result["options"][result["recommendation"].get<std::string>()];
  }

  TemporaryFolder folder;
  std::string file = folder / "first.yaml";
  std::string yaml;
  nlohmann::json result;
  std::string screen;
};

}  // namespace

TEST_CASE("machines are read as people type them") {
  const Needs needs{.llm = Catalogue().llm(assumed_model())};
  const Catalogue catalogue;
  const StartingPoint start(needs, builtin_prices(), catalogue, test_day());
  for (const char* words : {"2x3090", "2 RTX 3090", "3090 x2", "3090x2", "two 3090s", "2 × rtx 3090", "dual 3090",
                            "a pair of used 3090's"}) {
    INFO(words);
    CHECK(Machine::named(start, words).front().title() == "2 × RTX 3090");
  }
  CHECK(Machine::named(start, "four used 3090s at 600 €").front().typed_price == "600 €/GPU");
  CHECK(Machine::named(start, "l40s").front().gpu.id == "l40s");
  CHECK(Machine::named(start, "a Spark").front().title() == "DGX Spark 128GB");
  CHECK(Machine::named(start, "Mac Studio").size() > 1);
  CHECK(Machine::named(start, "m4-max 64 GB").front().memory == 64);
  CHECK(error_from([&] { Machine::named(start, "0x3090"); }) == containing("correct the count"));

  const auto rents = map_each(dependable_rents(start), &Price::id);
  CHECK(contains(rents, "vast/rtx3090/verified-median"));
  for (const char* id : {"runpod/rtx3090/community", "vast/rtx3090/min", "voltagepark/h100/on-demand"})
    CHECK_FALSE(contains(rents, id));
}

TEST_CASE("a team on a closed model is told one as good, with the open one as a trade in minutes") {
  skip_if_sanitized();
  const FirstAnswer answer({"--use=coding-agents", "--users=15"});
  CHECK(contains(std::array{"same", "as-good"}, answer.winner()["standing"].get<std::string>()));
  CHECK(replace_all(answer.screen, "\n  ", " ") == containing(" a day."));
  CHECK(answer.screen == containing("Claude Team Premium"));
  CHECK(split(trim(answer.screen), '\n').size() <= 24);
}

TEST_CASE("a company's streams have their own people and conditions, and get servers with a spare") {
  skip_if_sanitized();
  const FirstAnswer answer({"--use=coding-agents:120,rag:3,000", "--requires=rag:eu-residency", "--country=DE"});
  const Scenario scenario = scenario_of(answer.yaml);
  CHECK(value_at(scenario, "workload.traffic.rag.users").median() == 3000);
  CHECK(value_at(scenario, "options.closed-apis.prices_for.rag.factor").median() == near(1.1));
  for (const Option& option : scenario.options) {
    if (option.on_prem() == nullptr) continue;
    CHECK(option.machines()->spares == 1);
    CHECK(option.staff->per_machine.has_value());
    CHECK_FALSE(option.machines()->gpu->id.starts_with("rtx3"));
  }
  CHECK(answer.winner()["kind"] == "mix");
}

TEST_CASE("a tuned model goes to no API, and all that is named is shown") {
  skip_if_sanitized();
  const FirstAnswer answer({"--use=chat", "--use=fine-tuning", "--users=5-10", "--electricity=0,15 €/kWh",
                            "--compare=4x3090 at 600 €", "--compare=runpod", "--compare=Lambda Labs",
                            "--compare=openai", "--compare=mi210"});
  CHECK(answer.result["currency"] == "EUR");
  CHECK(answer.winner()["kind"] != "api");
  CHECK(value_at(scenario_of(answer.yaml), "options.buy-4xrtx3090.purchase.cards").median() == 600);
  const std::string all = tco_command({"run", answer.file, "--trials=64", "--format=md"}).out;
  for (const char* text :
       {"4 × RTX 3090", "| RunPod", "| Lambda", "own-weights", "mi210", "pays for itself", "0.15 EUR/kWh"})
    CHECK(all == containing(text));
}

TEST_CASE("a seller that is named shows what one person would rent there, and not a cluster") {
  skip_if_sanitized();
  const FirstAnswer answer({"--use=coding-agents", "--users=1", "--plan=claude-max-5x", "--compare=runpod"});
  CHECK(answer.yaml == containing("title: RunPod"));
  CHECK_FALSE(answer.yaml == containing("title: RunPod 8 ×"));
  CHECK(answer.result["verdict"]["gap"] < 10'000);
}

TEST_CASE("init gives the verdict that run gives, and the allowance that it rests on") {
  skip_if_sanitized();
  TemporaryFolder folder;
  const std::string first =
      tco_command({"init", folder / "a.yaml", "--use=coding-agents", "--users=1", "--plan=claude-max-5x"}).out;
  const std::string again = tco_command({"run", folder / "a.yaml"}).out;
  const auto verdict_in = [](const std::string& screen) {
    return screen.substr(0, screen.find("\n\n", screen.find("\n\n") + 1));
  };
  CHECK(verdict_in(first) == verdict_in(again));
  CHECK(first == containing("is assumed to cover"));
}

TEST_CASE("one person's own machine is what they use today, in the hours that it is on") {
  skip_if_sanitized();
  const FirstAnswer answer({"--use=chat", "--own=two 3090s", "--hours=8-24", "--country=ES"});
  CHECK(answer.result["status_quo"] == "own-2xrtx3090");
  CHECK(answer.yaml == containing("hours: 8-24"));
  for (const auto& option : answer.result["options"]) {
    if (option["kind"] != "api") CHECK(option["base"]["machines"]["last"] == 1);
  }
}

TEST_CASE("a plan runs its own seller's model, and is called a plan") {
  skip_if_sanitized();
  const FirstAnswer answer({"--use=chat", "--users=1", "--plan=claude-pro"});
  CHECK(answer.yaml == containing("as_good_as: claude-sonnet-5"));
  CHECK(answer.result["recommendation"] != "chatgpt-plus");
  const FirstAnswer coder({"--use=coding-agents", "--users=1", "--plan=chatgpt-plus"});
  CHECK(coder.yaml == containing("as_good_as: gpt-5.6-terra"));
  CHECK(coder.screen == containing("Plan "));
}

TEST_CASE("a card that is too small for any scored model sets no bar") {
  skip_if_sanitized();
  const FirstAnswer answer({"--use=chat", "--own=RTX 3060 12GB"});
  CHECK_FALSE(answer.screen == containing("only option"));
}

TEST_CASE("names are taken as people know them, and a rent only for the size that it was quoted for") {
  skip_if_sanitized();
  const FirstAnswer answer(
      {"--use=chat", "--own=MacBook Pro M4 Max 128GB", "--api=gpt-5.6-terra", "--compare=openrouter"});
  CHECK(answer.yaml == containing("memory: 128 GB"));
  CHECK(answer.yaml == containing("snapshot: openrouter/"));
  CHECK_FALSE(FirstAnswer({"--use=batch:50000"}).yaml == containing("aws-8xl4"));
}

TEST_CASE("on a terminal, init asks which plan a log was made on") {
  skip_if_sanitized();
  TemporaryFolder folder;
  std::istringstream keyboard("max\nmax 20x\n");
  std::ostringstream out;
  std::ostringstream err;
  REQUIRE(run_cli({"init", folder / "s.yaml", "--trials=32", "--log",
                   project_file("tests/faults/usage/claude-cost-state").string()},
                  {.out = out, .err = err, .today = test_day(), .keyboard = &keyboard}) == ExitStatus::done);
  CHECK(err.str() == containing("anthropic/claude-max-5x"));
  CHECK(read_file(folder / "s.yaml") == containing("status_quo: claude-max-20x"));
}

}  // namespace tco::testing
