#include "analysis/prices/newer_models.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

namespace tco::testing {
namespace {

/// One Mtok in and one out, in each of twelve months.
std::string year_on(const std::string& prices, const std::string& as_of = "2026-11-01") {
  return "as_of: " + as_of + R"(
horizon: 1 year
workload: {traffic: {work: {requests: 1000 /month, input: 1000 tokens, output: 1000 tokens}}}
options: {api: {kind: api, prices: )" +
         prices + "}}";
}

std::string still(const std::string& list) { return "{moves: none, snapshot: " + list + "}"; }

TEST_CASE("a list passes to its successor on the day that it retires") {
  // GPT-5 goes on 2026-12-11, and GPT-5.1, at the same 1.25 and 10 USD, on 2027-04-01. GPT-5.2 asks 1.75 and 14.
  const double by_hand = 5 * 11.25 + 7 * 15.75;
  const Result result = result_of(year_on(still("openai/gpt-5")));
  CHECK(base_named(result, "api").total() == near(by_hand, 1e-5));
  CHECK_FALSE(warnings_of(result) == containing("retires"));
  CHECK(notes_of(result) == containing("retires on 2026-12-11, and is priced as gpt-5.1 from then"));
  const std::string by_part =
      "{input: " + still("openai/gpt-5/input") + ", output: " + still("openai/gpt-5/output") + "}";
  CHECK(base_named(result_of(year_on(by_part)), "api").total() == near(by_hand, 1e-5));
}

TEST_CASE("a price that is typed in beside a list passes on with it") {
  const std::string halved = "{moves: none, snapshot: openai/gpt-5, input: 0.625 USD/Mtok, output: 5 USD/Mtok}";
  CHECK(base_named(result_of(year_on(halved)), "api").total() == near((5 * 11.25 + 7 * 15.75) / 2, 1e-5));
  CHECK(base_named(result_of(year_on(halved, "2027-04-01")), "api").total() == near(12 * 15.75 / 2, 1e-5));
}

TEST_CASE("an announced price counts from its day, once it is public") {
  // Gemini 3.7 Flash goes from 0.75 and 3.75 USD to twice that on 2027-01-01.
  CHECK(base_named(result_of(year_on(still("google/gemini-3.7-flash"))), "api").total() ==
        near(2 * 4.5 + 10 * 9, 1e-5));
}

TEST_CASE("a reseller's fee comes with its list, and only with that") {
  const std::string resold = still("openrouter/glm-5.2");
  const auto total = [&](const std::vector<std::string>& sets) {
    return base_named(result_of(year_on(resold), 1, sets), "api").total();
  };
  const double listed = total({"api.fee=0 %"});
  CHECK(total({}) == near(1.055 * listed, 1e-5));
  CHECK(total({"workload.traffic.more={requests: 1 /month, input: 1 Mtok, output: 0 tokens}",
               "api.prices_for={more: {input: 1 USD/Mtok}}"}) == near(1.055 * listed + 12, 1e-5));
}

TEST_CASE("neither class of API takes a side") {
  for (const std::string name : {"api", "api-hosted"}) {
    const Result result = result_of(
        "horizon: 5 years\noptions: {a: {kind: api, costs: {one: {value: 1 EUR, at: 5 years, moves: " + name + "}}}}",
        kManyTrials);
    const OptionSummary& total = summary_named(result, "a");
    CHECK(total.mean == within(1, 0.01 + 4 * total.standard_error));
    CHECK(total.p50 > 0.7);
    CHECK(base_named(result, "a").total() == within(1, 0.01));
  }
}

TEST_CASE("a discount that is typed in beats its list by about as much") {
  const Result result = result_of(read_file(project_file("tests/faults/answers/typed-vs-snapshot.yaml")), kManyTrials);
  const OptionSummary& list = summary_named(result, "list");
  CHECK(summary_named(result, "negotiated-15-off").mean ==
        within(0.85 * list.mean, 0.005 * list.mean + 4 * list.standard_error));
}

TEST_CASE("a newer model of the line is named if it costs less") {
  // Sonnet 4.6 asks 3 and 15 USD, and Sonnet 5 and 5.5 ask 2 and 10.
  const auto found = NewerModel::all_in(study_from(year_on(still("anthropic/claude-sonnet-4-6"))));
  REQUIRE(found.size() == 1);
  CHECK(found.front().newer == "anthropic/claude-sonnet-5-5");
  CHECK(found.front().share_saved == near(1.0 / 3, 1e-5));
  CHECK(NewerModel::all_in(study_from(year_on(still("anthropic/claude-sonnet-5")))).empty());

  TemporaryFolder folder;
  const std::string file = folder.write("a.yaml", year_on(still("anthropic/claude-sonnet-4-6"), "2026-08-15"));
  CHECK(tco_command({"audit", file, "--trials", "16"}).out == containing("33 % less"));
  CHECK(tco_command({"best", file, "--trials", "16"}).out == containing("claude-sonnet-5"));
}

TEST_CASE("an alias is its model, in a user's own prices too") {
  TemporaryFolder folder;
  folder.write("own.csv", "id,value,unit,date,source\nopenai/gpt-5.6/input,1,USD/Mtok,2026-11-01,a quote\n");
  const PriceBook book(disk(), {folder / ""});
  CHECK(book.at("openai/gpt-5.6-sol/input", test_day()).value == 1);
  CHECK(book.at("openai/gpt-5.6/output", test_day()).id == "openai/gpt-5.6-sol/output");
}

}  // namespace
}  // namespace tco::testing
