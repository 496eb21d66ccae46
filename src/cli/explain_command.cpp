#include <ostream>

#include "cli/command.hpp"
#include "cli/shared_flags.hpp"
#include "core/text.hpp"
#include "messages/cli.hpp"
#include "views/views.hpp"

namespace tco {
namespace {

std::vector<std::size_t> chosen_options(const Findings& findings, const std::vector<std::string>& operands) {
  std::vector<std::size_t> chosen;
  std::vector<std::string> names;
  for (const OptionFindings& option : findings.options) {
    if (operands.size() < 2 || operands[1] == option.name) chosen.push_back(names.size());
    names.push_back(option.name);
  }
  if (chosen.empty()) throw UsageError(msg::no_option_to_explain(ticked(operands[1]), suggestion(operands[1], names)));
  return chosen;
}

ExitStatus explain(const Arguments& arguments, const Environment& environment) {
  const std::string format = arguments.choice("format");
  Findings findings = Findings::before_trials(load_study(arguments, environment).read());
  const auto options = chosen_options(findings, arguments.operands());
  print(format == "csv" ? Output{{}, "", explain_csv(findings, options)} : Output{explain_view(findings, options)},
        format, environment);
  bool any_feasible = false;
  for (const std::size_t i : options) {
    const OptionFindings& option = findings.options[i];
    const auto& reason = option.base.why_infeasible;
    any_feasible = any_feasible || !reason;
    if (reason && format == "csv")
      findings.warnings.push_back({option.where, msg::option_has_no_rows(ticked(option.name), *reason)});
  }
  print_warnings(findings.warnings, environment);
  return any_feasible ? ExitStatus::done : ExitStatus::finding;
}

}  // namespace

Command explain_command() {
  return {
      "explain",
      "FILE [OPTION]",
      "Show the base case month by month, as quantity × price",
      "The base case has every input at its median, and comes from the same code as the trials. Text shows months that "
      "are alike once; CSV has a row for every payment.",
      with_scenario_flags({{"format", "text|csv", "What to print (default text)."}}),
      {"tco explain examples/runpod-vs-4x3090.yaml rig"},
      explain};
}

}  // namespace tco
