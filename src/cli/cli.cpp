#include "cli/cli.hpp"

#include <fmt/format.h>

#include <ostream>

#include "cli/command.hpp"
#include "core/diagnostic.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "deliverables/deliverables.hpp"
#include "messages/cli.hpp"

namespace tco {
namespace {

using CommandLine = std::vector<std::string>;

std::string overview(const std::vector<Command>& commands) {
  std::string help =
      "Usage: tco COMMAND [ARGUMENTS]\n\nShould you buy GPUs, rent them, or pay for an API?\n\nCommands:\n";
  for (const Command& command : commands) help += fmt::format("  {:<18}{}\n", command.name, command.summary);
  return help + fmt::format(
                    "\nExample:\n  {}\n\n"
                    "`tco COMMAND --help` describes a command; `tco --version` prints the version.\n"
                    "Exit status: 0 done, 1 a finding, 2 bad input or usage, 3 anything else.\n",
                    commands.front().examples.front());
}

bool asks_for_help(const std::string& word) { return word == "--help" || word == "-h"; }

/// `words` starts after the `group`, which is empty or ends in a space.
ExitStatus dispatch(const std::string& group, const CommandLine& words, const Environment& environment) {
  auto commands = all_commands();
  std::erase_if(commands, [&](const Command& command) { return !command.name.starts_with(group); });
  if (words.empty() || asks_for_help(words.front())) {
    (words.empty() ? environment.err : environment.out) << overview(commands);
    return words.empty() ? ExitStatus::bad_input : ExitStatus::done;
  }
  const CommandLine rest(words.begin() + 1, words.end());
  std::vector<std::string> names;
  for (const Command& command : commands) {
    const auto steps = split(command.name.substr(group.size()), ' ');
    if (names.empty() || names.back() != steps.front()) names.push_back(steps.front());
    if (steps.front() != words.front()) continue;
    if (steps.size() > 1) return dispatch(group + steps.front() + " ", rest, environment);
    if (std::ranges::none_of(rest, asks_for_help)) return command.run(Arguments(command, rest), environment);
    environment.out << help_of(command);
    return ExitStatus::done;
  }
  const bool is_file = words.front().ends_with(".yaml") || words.front().ends_with(".yml");
  throw UsageError(msg::unknown_command(ticked(group + words.front()),
                                        is_file ? msg::put_run_first() : suggestion(words.front(), names)));
}

ExitStatus start(CommandLine words, const Environment& environment) {
  if (!words.empty() && words.front() == "--version") {
    environment.out << "tco " << tco_version() << "\n";
    return ExitStatus::done;
  }
  if (!words.empty() && words.front() == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  return dispatch("", words, environment);
}

}  // namespace

std::vector<Command> all_commands() {
  std::vector<Command> commands = {
      serve_command(),  init_command(),  run_command(),         best_command(),   explain_command(),  check_command(),
      sweep_command(),  solve_command(), sensitivity_command(), stress_command(), diff_command(),     report_command(),
      record_command(), audit_command(), size_command(),        models_command(), workload_command(), schema_command()};
  for (const auto& group : {price_reading_commands(), price_writing_commands()}) append(commands, group);
  return commands;
}

ExitStatus run_cli(const std::vector<std::string>& arguments, const Environment& environment) {
  try {
    const ExitStatus status = start(arguments, environment);
    if (!environment.out.flush()) throw SystemError(msg::output_unwritable());
    return status;
  } catch (const InputError& error) {
    environment.err << error.what();
    return ExitStatus::bad_input;
  } catch (const TextError& error) {
    environment.err << "error: " << printable(error.what()) << '\n';
    return ExitStatus::bad_input;
  } catch (const std::exception& error) {
    environment.err << "error: " << printable(error.what()) << '\n';
    return ExitStatus::failure;
  }
}

}  // namespace tco
