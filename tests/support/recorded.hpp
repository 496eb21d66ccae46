#pragma once

#include <nlohmann/json.hpp>

#include "core/ranges.hpp"
#include "support/helpers.hpp"
#include "system/sha256.hpp"

namespace tco::testing {

/// A decision of 2027-01-01 over two years, recorded in a folder of its own.
struct Recorded {
  explicit Recorded(const std::string& rest, const std::vector<std::string>& flags = {}) {
    std::vector<std::string> words = {
        "record",       folder.write("s.yaml", "as_of: 2027-01-01\ncurrency: EUR\nhorizon: 2 years\n" + rest),
        "-o",           file,
        "--trials=256", "--snapshots",
        folder / ""};
    append(words, flags);
    const Transcript run = tco_command(words);
    INFO(run.err);
    REQUIRE(run.status == 0);
    CHECK(run.out == containing(sha256(read_file(file))));
  }

  Transcript audit(const std::string& actuals, std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"audit", file, "--on=" + audited_on, "--format=json", "--snapshots", folder / "",
                                 "--actuals", folder.write("paid/actuals.txt", actuals)});
    return tco_command(flags);
  }

  nlohmann::json review(const std::string& actuals, const std::vector<std::string>& flags = {}) {
    const Transcript run = audit(actuals, flags);
    INFO(run.err);
    return nlohmann::json::parse(run.out);
  }

  std::string audited_on = "2027-04-01";
  TemporaryFolder folder;
  std::string file = folder / "decision.json";
};

inline const char* const kRentOrBuy = R"(
exchange: {USD: 0.9 EUR}
workload: {jobs: {training: 100 h/month}}
options:
  cloud: {kind: cloud, rate: 2 USD/h}
  rig: {kind: on-prem, purchase: 9600 EUR, lifetime: 4 years}
)";

}  // namespace tco::testing
