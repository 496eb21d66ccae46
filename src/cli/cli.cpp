#include "cli/cli.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ostream>

#include "cli/command.hpp"
#include "core/diagnostic.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace tco {
namespace {

using CommandLine = std::vector<std::string>;

std::vector<Command> all_commands() { return {run_command(), explain_command(), check_command()}; }

std::string overview(const std::vector<Command>& commands) {
  std::string help =
      "Usage: tco COMMAND [ARGUMENTS]\n\nShould you buy GPUs, rent them, or pay for an API?\n\nCommands:\n";
  for (const Command& command : commands) help += fmt::format("  {:<10}{}\n", command.name, command.summary);
  return help +
         "\nExample:\n  tco run examples/runpod-vs-4x3090.yaml\n\n"
         "`tco COMMAND --help` describes a command; `tco --version` prints the version.\n"
         "Exit status: 0 done, 1 a finding, 2 bad input or usage, 3 anything else.\n";
}

bool asks_for_help(const std::string& word) { return word == "--help" || word == "-h"; }

ExitStatus dispatch(CommandLine words, const Environment& environment) {
  const auto commands = all_commands();
  if (words.empty()) {
    environment.err << overview(commands);
    return ExitStatus::bad_input;
  }
  if (words.front() == "--version") {
    environment.out << "tco " TCO_VERSION "\n";
    return ExitStatus::done;
  }
  if (words.front() == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  if (asks_for_help(words.front())) {
    environment.out << overview(commands);
    return ExitStatus::done;
  }
  std::vector<std::string> names;
  for (const Command& command : commands) {
    names.emplace_back(command.name);
    if (command.name != words.front()) continue;
    if (std::none_of(words.begin(), words.end(), asks_for_help))
      return command.run(Arguments(command, {words.begin() + 1, words.end()}), environment);
    environment.out << help_of(command);
    return ExitStatus::done;
  }
  const bool is_file = words.front().ends_with(".yaml") || words.front().ends_with(".yml");
  throw UsageError(fmt::format("unknown command {}; {}", ticked(words.front()),
                               is_file ? "put `run` before the file" : suggestion(words.front(), names)));
}

}  // namespace

ExitStatus run_cli(const std::vector<std::string>& arguments, const Environment& environment) {
  try {
    const ExitStatus status = dispatch(arguments, environment);
    if (!environment.out.flush()) throw std::runtime_error("cannot write the output; is the disk full?");
    return status;
  } catch (const InputError& error) {
    environment.err << error.what();
    return ExitStatus::bad_input;
  } catch (const UsageError& error) {
    environment.err << "error: " << printable(error.what()) << '\n';
    return ExitStatus::bad_input;
  } catch (const std::exception& error) {
    environment.err << "error: " << printable(error.what()) << '\n';
    return ExitStatus::failure;
  }
}

}  // namespace tco
