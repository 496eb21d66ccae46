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
  std::string_view name;  ///< Without its dashes.
  std::string_view
      value;  ///< What help calls its value; empty for a switch. Choices are written `a|b`, the default first.
  std::string_view help;
  bool repeats = false;
  char letter = 0;  ///< Its short form, if it has one.
};

class Arguments;

struct Command {
  std::string_view name;      ///< One word, or a group and a word.
  std::string_view operands;  ///< As in `FILE [OPTION]`. One that ends in `...` may repeat.
  std::string_view summary;
  std::string_view details;
  std::vector<Flag> flags;
  std::vector<std::string_view> examples;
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

Command init_command();
Command serve_command();
Command run_command();
Command best_command();
Command stress_command();
Command sweep_command();
Command solve_command();
Command sensitivity_command();
Command diff_command();
Command explain_command();
Command check_command();
Command audit_command();
Command report_command();
Command record_command();
Command size_command();
Command models_command();
Command workload_command();
Command schema_command();
std::vector<Command> price_reading_commands();
std::vector<Command> price_writing_commands();

}  // namespace tco
