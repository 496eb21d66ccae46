#include <cmath>

#include "support/catch.hpp"
#include "support/helpers.hpp"

namespace tco::testing {
namespace {

/// Each of ten people uses 1,000 Mtok of input a month, which Sonnet 5 bills at 2 USD and Fable 5 at 10.
Result on_plan(const std::string& plan, std::vector<std::string> sets = {}) {
  sets.insert(sets.begin(), "seats.subscription.price={snapshot: " + plan + ", moves: none}");
  return result_of(R"(
as_of: 2026-11-01
horizon: 1 month
workload:
  users: 10
  traffic: {work: {requests: 100000 /user/month, input: 10000 tokens, output: 0 tokens}}
options:
  seats: {kind: api, prices: {snapshot: anthropic/claude-sonnet-5}, subscription: {price: 0 USD/month}}
)",
                   1, sets);
}

TEST_CASE("a plan covers its published allowance, or a range from measurements") {
  CHECK(line_of(on_plan("github/copilot-business/monthly"), "seats", "tokens") == near(10 * (2000 - 19), 1e-5));
  CHECK(line_of(on_plan("anthropic/claude-enterprise/seat"), "seats", "tokens") == near(10 * 2000, 1e-5));
  const Result pro = on_plan("anthropic/claude-pro/monthly");
  CHECK(line_of(pro, "seats", "tokens") == near(10 * (2000 - std::sqrt(120 * 1600)), 1e-5));
  CHECK(notes_of(pro) == "seats is assumed to cover 120 to 1600 USD/user/month of use.");
  CHECK(line_of(on_plan("anthropic/claude-max-20x/monthly"), "seats", "tokens") == 0);
  CHECK(line_of(on_plan("anthropic/claude-pro/monthly", {"seats.subscription.allowance=1500 USD/user/month"}), "seats",
                "tokens") == near(5000, 1e-5));
}

TEST_CASE("a plan covers what it has been seen to, however the list's prices move") {
  const Result result = on_plan(
      "anthropic/claude-pro/monthly",
      {"horizon=2 months", "seats.subscription.at_least=1500 USD/user/month", "seats.prices.trend=100 %/month"});
  CHECK(line_of(result, "seats", "tokens") == near(10 * 500 + 10 * 1000, 1e-5));
}

TEST_CASE("a plan leaves out some models, or gives them a share") {
  const std::vector<std::string> fable = {"seats.prices.snapshot=anthropic/claude-fable-5"};
  CHECK(line_of(on_plan("anthropic/claude-pro/monthly", fable), "seats", "tokens") == near(100'000, 1e-5));
  CHECK(line_of(on_plan("anthropic/claude-max-20x/monthly", fable), "seats", "tokens") ==
        near(10 * (10'000 - std::sqrt(1600 * 8300) / 2), 1e-5));
  CHECK(line_of(on_plan("openai/chatgpt-pro/monthly"), "seats", "tokens") == near(20'000, 1e-5));
}

TEST_CASE("a plan is ruled out if it may pass its most seats") {
  CHECK_FALSE(
      base_named(on_plan("anthropic/claude-team-premium/annual", {"workload.users=150"}), "seats").why_infeasible);
  CHECK(base_named(on_plan("anthropic/claude-team-premium/annual", {"workload.users=151"}), "seats")
            .why_infeasible->english() == containing("at most 150 seats"));
  for (const char* users : {"workload.users={value: 100, trend: 30 %/year}", "workload.users=80 to 200"})
    CHECK(base_named(on_plan("anthropic/claude-team-premium/annual", {"horizon=3 years", users}), "seats")
              .why_infeasible);
}

TEST_CASE("a plan without prices or rows is still not taken to cover everything") {
  const auto no_prices = on_plan("anthropic/claude-enterprise/seat", {"seats.prices=null"});
  CHECK(line_of(no_prices, "seats", "tokens") == near(10 * 2000, 1e-5));
  CHECK(notes_of(no_prices) == containing("at those of anthropic/claude-sonnet-5"));
  CHECK(line_of(on_plan("windsurf/pro/monthly"), "seats", "tokens") == near(10 * (2000 - 20 * std::sqrt(6)), 1e-5));
}

TEST_CASE("an annual plan is owed for its whole year") {
  const Result result = on_plan("anthropic/claude-team-premium/annual", {"horizon=3 months"});
  CHECK(line_of(result, "seats", "subscription") + line_of(result, "seats", "commitment") == near(12 * 10 * 100, 1e-5));
}

TEST_CASE("seats grow with the people, and not with their use") {
  const auto fees = [](const std::string& set) {
    return line_of(on_plan("anthropic/claude-pro/monthly", {"horizon=2 months", set}), "seats", "subscription");
  };
  CHECK(fees("workload.growth=50 %/month") == near(400, 1e-5));
  CHECK(fees("workload.users={value: 10, trend: 50 %/month}") == near(500, 1e-5));
}

}  // namespace
}  // namespace tco::testing
