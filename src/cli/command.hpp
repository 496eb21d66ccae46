#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/cli.hpp"
#include "core/date.hpp"
#include "core/diagnostic.hpp"
#include "core/quantity.hpp"

namespace tco {

/// The command line is wrong. The message holds the cure. Any TextError that reaches the top is about an argument too.
using UsageError = TextError;

struct Flag {
  std::string name;   ///< Without its dashes.
  std::string value;  ///< What help calls its value; empty for a switch. Choices are written `a|b`, the default first.
  std::string help;
  bool repeats = false;
  char letter = 0;  ///< Its short form, if it has one.
};

class Arguments;

struct Command {
  std::string name;      ///< One word, or a group and a word.
  std::string heading;   ///< Under which the help lists it.
  std::string operands;  ///< As in `FILE [OPTION]`. One that ends in `...` may repeat.
  std::string summary;
  std::string details;
  std::vector<Flag> flags;
  std::vector<std::string> examples;
  ExitStatus (*run)(const Arguments&, const Environment&);
};

/// A command's words, checked against its flags and operands. Everything here throws UsageError.
class Arguments {
 public:
  Arguments(const Command& command, const std::vector<std::string>& words);

  [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }
  [[nodiscard]] bool has(std::string_view flag) const { return !all(flag).empty(); }
  [[nodiscard]] std::vector<std::string> all(std::string_view flag) const;
  [[nodiscard]] std::optional<std::string> text(std::string_view flag) const;
  [[nodiscard]] std::optional<std::uint64_t> whole_number(std::string_view flag, std::uint64_t fewest,
                                                          std::uint64_t most) const;
  [[nodiscard]] std::optional<Date> date(std::string_view flag) const;

  /// In the dimension of `example`. A bare number is in `usual_unit`, if there is one.
  [[nodiscard]] std::optional<Quantity> quantity(std::string_view flag, std::string_view example,
                                                 std::string_view usual_unit = "") const;

  /// One of the flag's choices; the first if it is absent.
  [[nodiscard]] std::string choice(std::string_view flag) const;

 private:
  void check_operands() const;

  const Command& command_;
  std::vector<std::string> operands_;
  std::multimap<std::string, std::string, std::less<>> flags_;
};

std::string help_of(const Command& command);

std::vector<Command> all_commands();

// What each command does. `models/commands.yaml` has their words.
using CommandAction = ExitStatus(const Arguments&, const Environment&);
CommandAction serve_command, init_command, run_command, best_command, explain_command, check_command, sweep_command,
    solve_command, sensitivity_command, stress_command, diff_command, report_command, record_command, audit_command,
    size_command, models_command, workload_command, schema_command, prices_list_command, prices_show_command,
    prices_diff_command, prices_calibrate_command, prices_backtest_command, prices_import_command,
    prices_update_command;

}  // namespace tco
