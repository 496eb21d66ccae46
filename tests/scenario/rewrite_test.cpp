#include <fmt/format.h>
#include <random>

#include "core/text.hpp"
#include "input/yaml_patch.hpp"
#include "scenario/edit/rewrite.hpp"
#include "support/helpers.hpp"

namespace tco::testing {
namespace {

/// The text after these `--set`s.
std::string text_after(const std::string& text, const std::vector<std::pair<std::string, std::string>>& sets) {
  const std::map<std::filesystem::path, std::string> bytes = {
      {"base.yaml", "options: {api: {kind: api, costs: {fee: 5 EUR}}}"}};
  const MemoryFiles files(bytes);
  const ScenarioTree before = ScenarioTree::parse(files, decode_source("s.yaml", text));
  ScenarioTree after = before;
  for (const auto& [path, value] : sets) after.set(path, value);
  return rewritten(before, after);
}

constexpr const char* kLaidOut = R"(# Título, with a € sign.
name: "A: b"   # Quoted.
horizon:    3 years

options:
    rig:  # Ours.
        kind: on-prem
        purchase: {cards: 900 €, host: '500 €'}  # From the shop.

        # Still the rig's.
        resale: 20 %
    pod: {kind: cloud, rate: 1 EUR/h}
# The end.
)";

}  // namespace

TEST_CASE("a changed value leaves every other byte as it was") {
  const std::vector<std::array<std::string, 3>> changes = {{"horizon", "3 years", "{} months"},
                                                           {"options.rig.purchase.cards", "900 €", "{} €"},
                                                           {"options.rig.purchase.host", "'500 €'", "{} USD"},
                                                           {"options.rig.resale", "20 %", "{} %"},
                                                           {"options.pod.rate", "1 EUR/h", "1 to {} EUR/h"}};
  std::mt19937 random(17);
  for (int round = 0; round < 30; ++round) {
    std::string expected = kLaidOut;
    std::vector<std::pair<std::string, std::string>> sets;
    for (const auto& [path, old, pattern] : changes) {
      if (random() % 2 == 0) continue;
      sets.emplace_back(path, fmt::format(fmt::runtime(pattern), 30 + random() % 60));
      expected.replace(expected.rfind(old), old.size(), sets.back().second);
    }
    CHECK(text_after(kLaidOut, sets) == expected);
  }
}

TEST_CASE("keys are added and removed in the style that surrounds them") {
  CHECK(text_after(kLaidOut, {{"options.pod.gpus", "2"}}) == replace_all(kLaidOut, "1 EUR/h}", "1 EUR/h, gpus: 2}"));
  CHECK(text_after(kLaidOut, {{"options.rig.gpus", "2"}}) ==
        replace_all(kLaidOut, "20 %\n", "20 %\n        gpus: 2\n"));
  CHECK(text_after(kLaidOut, {{"options.pod", "null"}}) ==
        replace_all(kLaidOut, "    pod: {kind: cloud, rate: 1 EUR/h}\n", ""));
  CHECK(text_after(kLaidOut, {{"options.rig.purchase.cards", "null"}}) == replace_all(kLaidOut, "cards: 900 €, ", ""));
  CHECK(text_after(kLaidOut, {{"options.pod.rate", "0,5 €/h"}}) == replace_all(kLaidOut, "1 EUR/h", "\"0,5 €/h\""));
}

TEST_CASE("a value from an extended file is overridden in the file itself") {
  const std::string text = text_after("extends: base.yaml\n", {{"options.api.costs.fee", "7 EUR"}});
  CHECK(text == containing("fee: 7 EUR"));
  CHECK(text.find("kind") == std::string::npos);
}

TEST_CASE("a change to an anchored value never reaches its aliases unasked") {
  const std::string text = "options:\n  a: &both {kind: cloud, rate: 1 EUR/h}\n  b: *both\n";
  CHECK(text_after(text, {{"options.a.rate", "2 EUR/h"}}) ==
        "options:\n  a: &both {kind: cloud, rate: 2 EUR/h}\n  b: {kind: cloud, rate: 1 EUR/h}\n");
  const std::string merged = "a: &both\n  x: 1\n  y: 2\nb: # Ours.\n  <<: *both\n  y: 3\n";
  CHECK(text_after("options: {}\n" + merged, {{"a", "null"}}) == "options: {}\nb: # Ours.\n  y: 3\n  x: 1\n");
}

}  // namespace tco::testing
