#include <ostream>

#include "cli/command.hpp"
#include "cli/progress_bar.hpp"
#include "cli/shared_flags.hpp"
#include "report/run_report.hpp"

namespace tco {
namespace {

ExitStatus run(const Arguments& arguments, const Environment& environment) {
  const std::string format = arguments.choice("format");
  const Result result = [&] {
    ProgressBar bar(environment);
    return Result::of(load_scenario(arguments, environment), execution_for(arguments, environment, bar));
  }();
  if (format == "text" || format == "md") environment.out << drawn(run_report(result), format, environment);
  if (format == "json") environment.out << run_json(result);
  if (format == "csv") environment.out << run_csv(result);
  print_warnings(result.warnings, environment);
  return result.recommendation() != nullptr ? ExitStatus::done : ExitStatus::finding;
}

}  // namespace

Command run_command() {
  return {"run",
          "FILE",
          "Simulate a scenario, and say which option is cheapest",
          "It also says how sure that is, and when a purchase pays for itself. The exit status is 1 if no option is "
          "feasible.",
          with_simulation_flags({{"format", "text|json|csv|md", "What to print (default text)."}}),
          {"tco run examples/runpod-vs-4x3090.yaml", "tco run examples/runpod-vs-4x3090.yaml --set 'horizon=5 years'"},
          run};
}

}  // namespace tco
