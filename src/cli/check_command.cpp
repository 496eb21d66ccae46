#include <ostream>

#include "cli/command.hpp"
#include "cli/shared_flags.hpp"
#include "views/views.hpp"

namespace tco {
namespace {

ExitStatus check(const Arguments& arguments, const Environment& environment) {
  const Study study = load_study(arguments, environment);
  const Findings findings = Findings::before_trials(study.read());
  check_cases(study);
  print({check_view(findings)}, "text", environment);
  print_warnings(findings.warnings, environment);
  return ExitStatus::done;
}

}  // namespace

Command check_command() {
  return {"check",
          "FILE",
          "Validate a scenario, and show how each value was read",
          "It runs no trials. Errors are reported all at once, with exit status 2.",
          with_scenario_flags({}),
          {"tco check examples/runpod-vs-4x3090.yaml"},
          check};
}

}  // namespace tco
