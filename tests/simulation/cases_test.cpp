#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "support/helpers.hpp"

namespace tco::testing {

// NAME.json maps a dotted path of the result to [low, high] or to an exact value. The bounds come from a separate
// implementation of the cost model: 1e-6 on the base case, and five standard errors of 100,000 trials on the rest.
TEST_CASE("every case stays within the bounds of a separate implementation") {
  int cases = 0;
  for (const auto& file : std::filesystem::directory_iterator(project_file("tests/cases"))) {
    if (file.path().extension() != ".yaml") continue;
    ++cases;
    const Transcript run =
        tco_command({"run", file.path().string(), "--format", "json", "--trials", kSanitized ? "40" : "100000"});
    REQUIRE(run.status == 0);
    const auto result = nlohmann::json::parse(run.out);
    const auto expected =
        nlohmann::json::parse(read_file(std::filesystem::path(file.path()).replace_extension(".json")));
    for (const auto& entry : expected.items()) {
      if (kSanitized && entry.key().find(".base") == std::string::npos) continue;
      INFO(file.path().stem() << ": " << entry.key());
      const nlohmann::json::json_pointer path("/" + replace_all(entry.key(), ".", "/"));
      const auto got = result.contains(path) ? result.at(path) : nlohmann::json("missing");
      if (entry.value().is_array()) {
        CHECK(got.get<double>() >= entry.value()[0].get<double>());
        CHECK(got.get<double>() <= entry.value()[1].get<double>());
      } else {
        CHECK(got.dump() == entry.value().dump());
      }
    }
  }
  CHECK(cases > 0);
}

}  // namespace tco::testing
