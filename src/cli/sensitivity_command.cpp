#include "cli/shared_flags.hpp"
#include "views/views.hpp"

namespace tco {
namespace {

ExitStatus sensitivity(const Arguments& arguments, const Environment& environment) {
  constexpr std::size_t kParts = 5;
  const std::string format = arguments.choice("format");
  static_cast<void>(arguments.whole_number("trials", 1, limits::kDetailedTrials));
  const Study study = load_study(arguments, environment);
  const Sensitivity found = with_progress(arguments, environment, [&](const Execution& execution) {
    return Sensitivity::of(study, study.simulate(execution.part(0, kParts)), execution.part(1, kParts, kParts - 1));
  });
  print(sensitivity_output(found), format, environment);
  print_warnings(found.warnings, environment);
  return found.best ? ExitStatus::done : ExitStatus::finding;
}

}  // namespace

Command sensitivity_command() {
  return {"sensitivity",
          "FILE",
          "Show what drives the answer, and what to measure first",
          "It gives a tornado and Sobol indices of the gap between the two best options, and what it is worth to learn "
          "each input before deciding.",
          with_simulation_flags({kFormatFlag}),
          {"tco sensitivity examples/team-2x4090.yaml"},
          sensitivity};
}

}  // namespace tco
