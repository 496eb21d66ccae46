#include <ostream>

#include "cli/command.hpp"
#include "cli/shared_flags.hpp"
#include "simulation/warnings.hpp"
#include "views/check_view.hpp"

namespace tco {
namespace {

ExitStatus check(const Arguments& arguments, const Environment& environment) {
  const Plan plan = Plan::of(load_study(arguments, environment).read());
  const BaseCase base = BaseCase::of(plan);
  environment.out << to_text(check_view(plan, base), environment.out_in_colour);
  print_warnings(warnings_before_trials(plan, base), environment);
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
