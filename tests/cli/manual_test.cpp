#include <boost/program_options/parsers.hpp>
#include <fstream>

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "support/helpers.hpp"

// The examples, and every command and whole scenario in the manual, run as tests.
namespace tco::testing {
namespace {

namespace fs = std::filesystem;

/// Commands run in an empty folder that holds only the examples.
struct InScratchFolder {
  InScratchFolder() { fs::create_directory_symlink(project_file("examples"), "examples"); }

  TemporaryFolder folder;
  InFolder inside{folder / ""};
};

bool is_tco_command(std::string_view line) { return line.starts_with("tco ") || line.starts_with("scripts/tco "); }

void ask_for_few_trials(std::vector<std::string>& words) {
  // A record brings its own number of trials.
  if (words.front() == "audit" && contains(words, "decision.json")) return;
  if (const auto flag = std::ranges::find(words, "--trials"); flag != words.end())
    *std::next(flag) = "32";
  else if (tco_command({words.front(), "--help"}).out == containing("--trials"))
    words.emplace_back("--trials=32");
}

/// Unless its output `is_shown` in the manual, a command that simulates hundreds of times gets few trials.
Transcript run_line(const std::string& line, bool is_shown = false) {
  INFO(line);
  auto words = boost::program_options::split_unix(line.substr(0, line.find(" #")));
  words.erase(words.begin());
  // It would use the network, so only its words are checked here. The tests of the feeds run it on loopback.
  if (line.find("prices update") != std::string::npos && words.back() != "--help") {
    CHECK(tco_command(words).err == containing("no home folder"));
    return {};
  }
  // Whoever runs the tests need not have such logs, and theirs are none of our business.
  std::ranges::replace(words, std::string("~/.claude/projects"),
                       project_file("tests/faults/usage/claude-cost-state").string());
  // It would never end. The tests of the page run it.
  if (words.front() == "serve" && words.back() != "--help") return {};
  const bool is_slow = simulates_many_times(join(words, " "));
  const bool needs_init = contains(words, "team.yaml") || contains(words, "plan.yaml") || contains(words, "me.yaml");
  if (kSanitized && (is_slow || needs_init) && words.back() != "--help") return {};
  if (kSanitized || (!is_shown && is_slow)) ask_for_few_trials(words);
  // The first screen reads the scenario some fifty times for its flips. Its own tests do that on small scenarios.
  if (kSanitized && words.front() == "run" && line.find("--format") == std::string::npos)
    words.emplace_back("--format=csv");
  Transcript run = tco_command(words);
  INFO(run.err);
  CHECK(run.status <= 1);
  return run;
}

/// A `console` block holds one command and its output; `...` as its last line keeps the output to its present length.
std::string refreshed_transcript(const std::vector<std::string>& block) {
  const Transcript run = run_line(block.front().substr(2), true);
  auto lines = split(run.out + run.err, '\n');
  lines.pop_back();
  if (block.back() == "...") {
    lines.resize(block.size() - 1);
    lines.back() = "...";
  }
  return block.front() + "\n" + join(lines, "\n") + "\n";
}

/// A `yaml` block that starts with a file's name in a comment is saved under it.
std::string run_block(const std::string& language, const std::vector<std::string>& block) {
  std::string text = join(block, "\n") + "\n";
  if (language == "console") return refreshed_transcript(block);
  if (language == "yaml" && block.front().ends_with(".yaml")) std::ofstream(block.front().substr(2)) << text;
  if (language == "yaml" && text.find("\noptions:") != std::string::npos &&
      text.find("horizon:") != std::string::npos) {
    CHECK(errors_in(text) == "no error");
  }
  for (const std::string& line : block) {
    if (language == "sh" && is_tco_command(line)) run_line(line);
  }
  return text;
}

void check_page(const fs::path& path) {
  INFO(path);
  const InScratchFolder scratch;
  std::string page;
  std::optional<std::string> language;
  std::vector<std::string> block;
  for (const std::string& line : split(trim(read_file(path)), '\n')) {
    if (line.starts_with("```")) {
      if (language) page += run_block(*language, block);
      language = language ? std::nullopt : std::optional(line.substr(3));
      block.clear();
    } else if (language) {
      block.push_back(line);
      continue;
    }
    page += line + "\n";
  }
  if (!kSanitized) check_file_is(path, page);
}

}  // namespace

TEST_CASE("every example runs under every command") {
  for (const auto& file : fs::directory_iterator(project_file("examples"))) {
    if (file.path().extension() != ".yaml") continue;
    INFO(file.path());
    CHECK(tco_command({"run", file.path().string(), "--trials=100", kSanitized ? "--format=csv" : "--all"}).status ==
          0);
    CHECK(tco_command({"explain", file.path().string()}).status == 0);
    CHECK(tco_command({"check", file.path().string()}).status == 0);
  }
}

TEST_CASE("every command's help fits the screen, and has examples that run") {
  const InScratchFolder scratch;
  for (const std::string& entry : split(tco_command({"--help"}).out, '\n')) {
    if (!entry.starts_with("  ") || is_tco_command(trim(entry))) continue;
    const std::string command = "tco " + entry.substr(2, entry.find("  ", 2) - 2);
    const std::string help = run_line(command + " --help").out;
    CHECK(help == containing("\n  " + command));
    for (const std::string& line : split(help, '\n')) {
      CHECK(display_width(line) <= 80);
      if (line.starts_with("  tco ")) run_line(line.substr(2));
    }
  }
}

TEST_CASE("the README's commands run, and its transcripts are current") {
  skip_if_sanitized();
  check_page(project_file("README.md"));
}

TEST_CASE("the manual's commands run, and its transcripts are current") {
  for (const auto& file : fs::recursive_directory_iterator(project_file("docs"))) {
    if (file.path().extension() == ".md") check_page(file.path());
  }
}

}  // namespace tco::testing
