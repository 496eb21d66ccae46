#include "cli/cli.hpp"

#include <fmt/format.h>

#include <fmt/ranges.h>
#include <ostream>
#include <utility>

#include "cli/command.hpp"
#include "core/diagnostic.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "input/yaml.hpp"
#include "messages/cli.hpp"
#include "requests/files.hpp"
#include "sizing/engine.hpp"
#include "system/disk.hpp"

namespace tco {
namespace {

using CommandLine = std::vector<std::string>;

std::string overview(const std::vector<Command>& commands) {
  std::string help = "Usage: tco COMMAND [ARGUMENTS]\n\nShould you buy GPUs, rent them, or pay for an API?\n";
  std::string heading;
  for (const Command& command : commands) {
    if (std::exchange(heading, command.heading) != command.heading) help += fmt::format("\n{}:\n", heading);
    help += fmt::format("  {:<18}{}\n", command.name, command.summary);
  }
  return help + fmt::format(
                    "\nExample:\n  {}\n\n"
                    "`tco COMMAND --help` describes a command; `tco --version` prints the version.\n"
                    "Exit status: 0 done, 1 a finding, 2 bad input or usage, 3 anything else.\n",
                    commands.front().examples.front());
}

ExitStatus with_errors_shown(const Environment& environment, const std::function<ExitStatus()>& work) {
  const Language& say = *environment.language;
  const auto show = [&](const Message& problem) { environment.err << Diagnostic{{}, problem}.as_error(say); };
  try {
    return work();
  } catch (const InputError& error) {
    for (const Diagnostic& one : error.errors()) environment.err << one.as_error(say);
    return ExitStatus::bad_input;
  } catch (const TextError& error) {
    show(error.message);
    return ExitStatus::bad_input;
  } catch (const SystemError& error) {
    show(error.message);
  } catch (const std::exception& error) {
    show(verbatim(error.what()));
  }
  return ExitStatus::failure;
}

Flag flag_from(const NodePtr& entry) {
  const Node& keys = *entry;
  const std::string& value = keys["value"].text;
  return {keys["name"].text, value == "ENGINES" ? fmt::format("{}", fmt::join(Engine::names(), "|")) : value,
          keys["help"].text, keys["repeats"].text == "true", keys["letter"].text[0]};
}

ExitStatus run_in_language(const Command& command, const Arguments& arguments, Environment environment) {
  const std::string code = arguments.text("lang").value_or("en");
  const Language language = code == "en" ? Language::english() : Language::named(code, disk());
  environment.language = &language;
  return with_errors_shown(environment, [&] { return command.run(arguments, environment); });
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
    if (std::ranges::none_of(rest, asks_for_help))
      return run_in_language(command, Arguments(command, rest), environment);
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
  const std::map<std::string, CommandAction*> actions = {{"serve", serve_command},
                                                         {"init", init_command},
                                                         {"run", run_command},
                                                         {"best", best_command},
                                                         {"explain", explain_command},
                                                         {"check", check_command},
                                                         {"sweep", sweep_command},
                                                         {"solve", solve_command},
                                                         {"sensitivity", sensitivity_command},
                                                         {"stress", stress_command},
                                                         {"diff", diff_command},
                                                         {"report", report_command},
                                                         {"record", record_command},
                                                         {"audit", audit_command},
                                                         {"size", size_command},
                                                         {"models", models_command},
                                                         {"workload", workload_command},
                                                         {"schema", schema_command},
                                                         {"prices list", prices_list_command},
                                                         {"prices show", prices_show_command},
                                                         {"prices diff", prices_diff_command},
                                                         {"prices calibrate", prices_calibrate_command},
                                                         {"prices backtest", prices_backtest_command},
                                                         {"prices import", prices_import_command},
                                                         {"prices update", prices_update_command}};
  const NodePtr table = builtin_yaml("models/commands.yaml");
  std::vector<Command> commands;
  for (const Member& group : (*table)["groups"].members) {
    for (const std::string& name : group.value->texts()) {
      const Node& keys = (*table)[name];
      commands.push_back({name, group.key, keys["operands"].text, keys["summary"].text, keys["details"].text,
                          map_each(keys["flags"].items, flag_from), keys["examples"].texts(), actions.at(name)});
    }
  }
  return commands;
}

ExitStatus run_cli(const std::vector<std::string>& arguments, const Environment& environment) {
  return with_errors_shown(environment, [&] {
    const ExitStatus status = start(arguments, environment);
    if (!environment.out.flush()) throw SystemError(msg::output_unwritable());
    return status;
  });
}

}  // namespace tco
