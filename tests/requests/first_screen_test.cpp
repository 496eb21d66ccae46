#include "requests/run.hpp"
#include "support/helpers.hpp"
#include "views/views.hpp"

namespace tco::testing {
namespace {

std::string first_screen_of(const Study& study, bool wants_every_pair) {
  const Run run = Run::of(study, {.wants_causes = false, .wants_every_pair = wants_every_pair}, {});
  return to_text(answer_view(run.findings, Language::english()), false, Language::english());
}

}  // namespace

TEST_CASE("the first screen is the same from only the break-evens that it shows") {
  skip_if_sanitized();
  for (const char* folder : {"examples", "tests/cases", "tests/released/0.1.0"}) {
    const InFolder inside(project_file(folder));
    for (const auto& file : std::filesystem::directory_iterator(".")) {
      const std::string text = file.path().extension() == ".yaml" ? read_file(file.path()) : "";
      if (text.find("\noptions:") == std::string::npos) continue;
      INFO(file.path());
      const Study study = study_from(text, 16'384);
      CHECK(first_screen_of(study, false) == first_screen_of(study, true));
    }
  }
}

TEST_CASE("the first screen has its break-evens when a few trials foretell the wrong rival") {
  skip_if_sanitized();
  // One future in 4,000 makes `risky` the dearer rent on average, and most short runs do not meet it.
  Study study = study_from(R"(horizon: 2 years
options:
  own: {kind: on-prem, purchase: 900 to 1500 EUR}
  safe: {kind: cloud, billing: always-on, rate: 101 EUR/month}
  risky: {kind: cloud, billing: always-on, rate: {choice: [100 EUR/month, 90000 EUR/month], weights: [3999, 1]}}
)",
                           40'000);
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    study.seed = seed;
    const std::string screen = first_screen_of(study, false);
    CHECK(screen == containing("against safe"));
    CHECK(screen == first_screen_of(study, true));
  }
}

TEST_CASE("the first screen has the saving against today, the likeliest winner, and a kind that is ruled out") {
  // `gamble` costs 12 × (0.6 × 50 + 0.4 × 400) = 2,280 on average, and is the cheapest in 60 % of futures.
  const std::string screen = on_one_line(first_screen_of(study_from(R"(horizon: 1 year
status_quo: today
workload: {requires: [private]}
options:
  best: {kind: api, meets: [private], costs: {fee: 100 EUR/month}}
  next: {like: best, costs: {fee: 150 EUR/month}}
  third: {like: best, costs: {fee: 160 EUR/month}}
  gamble: {like: best, costs: {fee: {choice: [50 EUR/month, 400 EUR/month], weights: [3, 2]}}}
  today: {like: best, costs: {fee: 500 EUR/month}}
  rent: {kind: cloud, billing: always-on, rate: 10 EUR/month}
)",
                                                                    2000),
                                                         false));
  for (const char* text :
       {"it saves about 4,800", "API gamble", "gamble is most often the cheapest", "- rent is ruled out"})
    CHECK(screen == containing(text));
}

}  // namespace tco::testing
