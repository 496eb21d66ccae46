#include <sys/stat.h>

#include <nlohmann/json.hpp>

#include "support/helpers.hpp"

// A scenario may come from someone else, and names files on this machine.
namespace tco::testing {
namespace {

constexpr const char* kBorrowedScenario = R"(horizon: 1 year
workload: {model: llama-3.1-8b, quantization: INT4, traffic: {chat: {requests: 9 /day, input: 9, output: 9}}}
options: {rig: {kind: on-prem, gpu: rtx3090, purchase: 900 EUR}}
)";

/// A scenario in a folder, with a line that names the file `private.json` under each key that takes a file.
std::vector<std::string> scenarios_that_name_it(TemporaryFolder& folder) {
  folder.write("base.yaml", kBorrowedScenario);
  std::vector<std::string> files;
  for (const char* line :
       {"catalogue: private.json", "workload: {model: private.json}",
        "workload: {traffic: {chat: {curve: {file: private.json}}}}", "options: {rig: {benchmark: private.json}}"})
    files.push_back(folder.write(std::to_string(files.size()) + ".yaml", std::string("extends: base.yaml\n") + line));
  files.push_back(folder.write("extends.yaml", std::string(kBorrowedScenario) +
                                                   "extends: private.json\npassword: null\nname: x\nsimulation: null"));
  return files;
}

TEST_CASE("a file that is not what its key expects is named, and not quoted") {
  TemporaryFolder folder;
  const auto scenarios = scenarios_that_name_it(folder);
  for (const char* text :
       {"password: hunter2\n", R"({"password": "hunter2"})", "TOKEN=hunter2\n", "a: [hunter2\n", "horizon: hunter2\n",
        "name: {a: hunter2}\n", "simulation: {hunter2: 1}\n", "user,password\nme,hunter2\n"}) {
    folder.write("private.json", text);
    for (const std::string& scenario : scenarios) {
      INFO(text << read_file(scenario));
      const Transcript run = tco_command({"check", scenario});
      CHECK(run.status == 2);
      CHECK(run.err == containing("private.json"));
      CHECK_FALSE(run.out + run.err == containing("hunter2"));
    }
  }
}

TEST_CASE("a scenario cannot make tco wait on a pipe") {
  TemporaryFolder folder;
  REQUIRE(mkfifo(std::string(folder / "private.json").c_str(), 0600) == 0);
  for (const std::string& scenario : scenarios_that_name_it(folder))
    CHECK(tco_command({"check", scenario}).err == containing("name a regular file"));
}

TEST_CASE("every whole scenario is a valid part of one") {
  TemporaryFolder folder;
  for (const char* source : {"examples", "tests/cases", "tests/faults"}) {
    for (const auto& file : std::filesystem::directory_iterator(project_file(source))) {
      if (file.path().extension() != ".yaml") continue;
      CHECK(error_from([&] {
              ScenarioTree::load(disk(), folder.write("child.yaml", "extends: " + file.path().string()));
            }) == "no error");
    }
  }
}

TEST_CASE("no command overwrites its own input, or works for a target that it cannot write") {
  TemporaryFolder folder;
  const std::string base = folder.write("base.md", kBorrowedScenario);
  const std::string child = folder.write("child.yaml", "extends: base.md");
  std::filesystem::create_symlink(child, folder / "link.html");
  for (const std::string& target : {base, std::string(folder / "link.html")})
    CHECK(tco_command({"report", child, "-o", target}).err == containing("one of the files that this reads"));
  CHECK(read_file(base) == kBorrowedScenario);
  const std::string catalogue = folder.write("cards.yaml", "gpus: {}");
  CHECK(tco_command({"init", catalogue, "--force", "--catalogue", catalogue, "--model=llama-3.1-8b"}).err ==
        containing("one of the files that this reads"));

  // The work would refuse so many trials.
  std::filesystem::create_directory(folder / "folder.html");
  CHECK(tco_command({"report", child, "-o", folder / "folder.html", "--trials=2M"}).err == containing("cannot write"));
  CHECK(tco_command({"init", folder / "missing/s.yaml", "--model=no-such-model"}).err == containing("cannot write"));
}

TEST_CASE("JSON escapes what could steer a terminal") {
  TemporaryFolder folder;
  const std::string file =
      folder.write("s.yaml", std::string(kBorrowedScenario) + R"(name: "a\u202Eb\u009Bc\u2066d\u007Fé")");
  const std::string json = tco_command({"run", file, "--trials=1", "--format=json"}).out;
  CHECK(json == containing(R"("a\u202eb\u009bc\u2066d\u007fé")"));
  CHECK(nlohmann::json::parse(json)["name"].get<std::string>().size() == 15);
}

}  // namespace
}  // namespace tco::testing
