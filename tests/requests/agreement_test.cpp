#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "document/rounding.hpp"
#include "input/json.hpp"
#include "requests/routes.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"
#include "support/random_scenario.hpp"

namespace tco::testing {
namespace {

Json page_of(const std::string& yaml, std::uint64_t trials) {
  const NodePtr body = parse_json(decode_source("request", Json{{"text", yaml}, {"trials", trials}}.dump()));
  return answer_route({*body, study_from(yaml, trials), "test.yaml", Language::english(), {}, Host{}});
}

/// What the screen and the page say, and what the report says, by the call.
std::pair<std::string, std::string> words_of_call(const std::string& call) {
  if (call == "too-close") return {"Too close to call between", "too close to call against"};
  if (call == "depends") return {"It depends on", "It costs least on average, but"};
  if (call == "hedge") return {"It is a hedge", "because it waits"};
  return {call == "cheapest"   ? "is the cheapest:"
          : call == "probably" ? "is probably the cheapest"
                               : "has the lowest expected cost",
          "the cheapest i"};
}

TEST_CASE("property: the screen, JSON, page, report and record agree on the call, the winner and the payback") {
  skip_if_sanitized();
  for (unsigned seed = 1; seed <= 12; ++seed) {
    TemporaryFolder folder;
    const std::string yaml = RandomScenario(seed).yaml;
    INFO(yaml);
    const std::string file = folder.write("test.yaml", yaml);
    const Json json = Json::parse(tco_command({"run", file, "--trials=128", "--format=json"}).out);
    const Json& verdict = json["verdict"];
    if (verdict.is_null() || verdict["rival"].is_null()) continue;
    const std::string screen = on_one_line(tco_command({"run", file, "--trials=128", "--all"}).out);
    REQUIRE(
        tco_command({"report", file, "--trials=128", "-o", folder / "r.md", "--record", folder / "r.json"}).status ==
        0);
    const std::string report = on_one_line(folder.bytes_of("r.md"));
    const Json record = Json::parse(folder.bytes_of("r.json"));
    const Json page = page_of(yaml, 128);
    const std::string headline =
        on_one_line(page["verdict"]["lead"].get<std::string>() + " " + page["verdict"]["detail"].get<std::string>());

    const auto [on_screen, in_report] = words_of_call(verdict["call"]);
    CHECK(json["too_close_to_call"] == (verdict["call"] == "too-close"));
    CHECK(page["verdict"]["call"] == verdict["call"]);
    CHECK(headline == containing(on_screen));
    CHECK(screen == containing(headline));
    CHECK(report == containing(in_report));
    CHECK(record["result"]["verdict"] == verdict);

    const std::string winner = verdict["option"];
    CHECK(json["recommendation"] == winner);
    CHECK(page["recommendation"] == winner);
    CHECK(record["chosen"] == winner);
    CHECK(headline == containing(winner));
    CHECK(report == containing("for " + winner + "."));

    CHECK(record["result"]["payback"] == json["payback"]);
    for (const Json& payback : json["payback"]) {
      if (payback["when"] != "for-good") continue;
      const Json& months = payback["months"];
      const std::string figure = rounded_months(months["p50"], months["p5"] == months["p95"]) + " months";
      const std::string sentence = "after " + figure + " against " + payback["against"].get<std::string>();
      CHECK(screen == containing(sentence));
      CHECK(page["notes"].dump() == containing(sentence));
      if (payback["option"] == winner && payback["against"] == verdict["rival"]) CHECK(report == containing(figure));
    }
  }
}

TEST_CASE("the page gives the verdict's first word") {
  const Json page = page_of(read_file(project_file("tests/faults/answers/twin-rentals.yaml")), 1);
  CHECK(on_one_line(page["verdict"]["lead"]) == "Rent. rent is the cheapest: 30,000 EUR less than rig.");
}

}  // namespace
}  // namespace tco::testing
