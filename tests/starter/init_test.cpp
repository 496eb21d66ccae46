#include <sstream>

#include "cli/cli.hpp"
#include "core/text.hpp"
#include "input/yaml.hpp"
#include "input/yaml_writer.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

namespace tco::testing {
namespace {

TEST_CASE("init writes a scenario of every kind that runs, and never overwrites unasked") {
  TemporaryFolder folder;
  const std::vector<std::string> words = {"init",         folder / "team.yaml", "--model=llama-3.1-8b",
                                          "--country=ES", "--trials=32",        "--set=horizon=2 months"};
  REQUIRE(tco_command(words).status == 0);
  const std::string yaml = read_file(folder / "team.yaml");
  const Result result = result_of(yaml);
  CHECK(result.plan.scenario.months == 2);
  CHECK(result.plan.scenario.currency == "EUR");
  CHECK(result.summary.ranking.size() == 9);
  for (const Value& value : result.plan.values) {
    if (value.is_default || value.is_estimate || value.is_common_factor || value.path.text() == "horizon" ||
        value.step == 1)
      continue;
    INFO(value.path.text());
    const std::string id = value.provenance.snapshot.value_or("");
    CHECK_FALSE((id.ends_with("min") || id.ends_with("msrp") || id.ends_with("liquidation")));
    if (id.empty()) CHECK(split(yaml, '\n')[value.where.line() - 1] == containing("# Assumed"));
  }
  CHECK(tco_command(words).err == containing("add `--force`"));
  CHECK(read_file(folder / "team.yaml") == yaml);
}

TEST_CASE("init offers nothing that is retired, disputed, or larger than its seller rents") {
  if (kSanitized) return;
  TemporaryFolder folder;
  REQUIRE(
      tco_command({"init", folder / "s.yaml", "--model=llama-3.3-70b", "--trials=32", "--horizon=1 month"}).status ==
      0);
  const std::string yaml = read_file(folder / "s.yaml");
  CHECK(yaml == containing("kind: api"));
  for (const char* id : {"groq/", "snapshot: deepinfra/llama-3.3-70b-turbo", "salad/"})
    CHECK_FALSE(yaml == containing(id));
}

TEST_CASE("init asks on a terminal, and says what it could not find") {
  TemporaryFolder folder;
  std::istringstream keyboard("lama\nllama-2-13b\nmany\n3\n\nKE\n");
  std::ostringstream out;
  std::ostringstream err;
  REQUIRE(run_cli({"init", folder / "s.yaml", "--trials=32", "--horizon=1 month"},
                  {.out = out, .err = err, .today = test_day(), .keyboard = &keyboard}) == ExitStatus::done);
  CHECK(err.str() == containing("there is no model `lama`"));
  CHECK(out.str() == containing("no tariff for KE"));
  CHECK(out.str() == containing("No API with a known price"));
  CHECK(read_file(folder / "s.yaml") == containing("users: 3\n"));
  CHECK(tco_command({"init", folder / "other.yaml"}).err == containing("`--model` is missing"));
}

TEST_CASE("written YAML reads back as the same text") {
  for (const std::string text :
       {"0,15 €/kWh", "a: b", "# x", "null", "", " x", "-", "- x", "*x", "a\nb", "\"", "x #y", "%", "-5 %"}) {
    Diagnostics diagnostics;
    const NodePtr scalar = share({.kind = Node::Kind::scalar, .text = text});
    const Node root{
        .kind = Node::Kind::map,
        .members = {{"plain", {}, scalar}, {"list", {}, share({.kind = Node::Kind::list, .items = {scalar}})}}};
    const NodePtr again = parse_yaml(decode_source("again", to_yaml(root)), diagnostics);
    CHECK((*again)["plain"].text == text);
    CHECK((*again)["list"].items.at(0)->text == text);
  }
}

}  // namespace
}  // namespace tco::testing
