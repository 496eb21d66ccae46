#include <ostream>

#include "cli/command.hpp"
#include "cli/progress_bar.hpp"
#include "cli/shared_flags.hpp"
#include "report/run_report.hpp"
#include "report/what_if.hpp"

namespace tco {
namespace {

ExitStatus run(const Arguments& arguments, const Environment& environment) {
  const std::string format = arguments.choice("format");
  const Study study = load_study(arguments, environment);
  const std::size_t runs = arguments.has("diff") ? 2 : 1;
  if (runs == 2 && !arguments.has("set") && !arguments.has("as-of"))
    throw UsageError("`--diff` shows what `--set` changes; add one, as in `--set 'horizon=5 years'`");
  std::optional<Result> unchanged;
  const Result result = with_progress(arguments, environment, [&](const Execution& execution) {
    if (runs == 2)
      unchanged = Result::of(study.read(Document::load(arguments.operands().front())), execution.part(0, runs));
    return Result::of(study.read(), execution.part(runs - 1, runs));
  });
  if (unchanged) {
    print(diff_output(Diff::of(saved_run(*unchanged, "the file"), saved_run(result, "the changed scenario"))), format,
          environment);
  } else {
    print({run_report(result), run_json(result), run_csv(result)}, format, environment);
  }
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
          with_simulation_flags({kFormatFlag, {"diff", "", "Show what `--set` changes, against the unchanged file."}}),
          {"tco run examples/runpod-vs-4x3090.yaml", "tco run examples/runpod-vs-4x3090.yaml --set 'horizon=5 years'"},
          run};
}

}  // namespace tco
