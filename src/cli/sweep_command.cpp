#include "cli/shared_flags.hpp"
#include "core/ranges.hpp"
#include "views/views.hpp"

namespace tco {
namespace {

ExitStatus sweep(const Arguments& arguments, const Environment& environment) {
  const std::string format = arguments.choice("format");
  const Study study = load_study(arguments, environment);
  const Plan plan = study.plan();
  const auto axes = map_each(arguments.all("vary"),
                             [&](const std::string& text) { return Axis::parse(study.tree, plan.values, text); });
  const Sweep done = with_progress(arguments, environment,
                                   [&](const Execution& execution) { return Sweep::of(study, axes, execution); });
  print(sweep_output(done), format, environment);
  print_warnings(done.warnings, environment);
  return ExitStatus::done;
}

}  // namespace

Command sweep_command() {
  return {"sweep",
          "FILE",
          "Vary one or two inputs, and show who wins",
          "One axis gives each option's cost at each step, and two give a map. A number without a unit takes the "
          "scenario's.",
          with_simulation_flags(
              {{"vary", "PATH=VALUES", "FROM..TO, FROM..TO:STEPS, or a list such as a,b,c. Once or twice.", true},
               kFormatFlag}),
          {"tco sweep examples/runpod-vs-4x3090.yaml --vary horizon=1..5",
           "tco sweep examples/runpod-vs-4x3090.yaml --vary options.rig.gpus=1,2,4"},
          sweep};
}

}  // namespace tco
