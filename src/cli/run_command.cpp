#include <ostream>

#include "cli/command.hpp"
#include "cli/shared_flags.hpp"
#include "messages/cli.hpp"
#include "views/views.hpp"

namespace tco {
namespace {

constexpr std::uint64_t kUsualCap = 10'000'000;

std::optional<double> tolerance_asked(const Arguments& arguments) {
  const auto tolerance = arguments.quantity("tolerance", "0.1 %");
  if (!tolerance) return std::nullopt;
  if (tolerance->value == 0) throw UsageError(msg::tolerance_is_zero());
  if (arguments.has("diff")) throw UsageError(msg::diff_with_tolerance());
  return tolerance->value;
}

ExitStatus run(const Arguments& arguments, const Environment& environment) {
  const std::string format = arguments.choice("format");
  const Study study = load_study(arguments, environment);
  const std::size_t runs = arguments.has("diff") ? 2 : 1;
  if (runs == 2 && !arguments.has("set") && !arguments.has("as-of")) throw UsageError(msg::diff_without_change());
  const auto tolerance = tolerance_asked(arguments);
  std::optional<Result> unchanged;
  std::vector<Flip> flips;
  const Result result = with_progress(arguments, environment, [&](const Execution& execution) {
    if (runs == 2) {
      Study as_written = study;
      as_written.tree = ScenarioTree::load(disk(), arguments.operands().front());
      unchanged = as_written.simulate(execution.part(0, runs));
    }
    ScenarioFile file = study.read();
    file.run.tolerance = tolerance;
    file.run.is_stratified = arguments.has("sobol");
    if (tolerance) file.run.trials = study.trials.value_or(kUsualCap);
    Result found = Result::of(std::move(file), execution.part(runs - 1, runs));
    if (runs == 1 && (format == "text" || format == "md")) flips = likeliest_flips(study, found, execution);
    return found;
  });
  const Findings findings = Findings::of(result);
  print(unchanged ? diff_output(Diff::of({"the file", Findings::of(*unchanged)}, {"the changed scenario", findings}))
                  : Output{arguments.has("all") ? run_view(findings, flips) : answer_view(findings, flips),
                           run_json(findings), run_csv(findings)},
        format, environment);
  const bool is_first_screen = format == "text" && !arguments.has("all") && !unchanged;
  print_warnings(is_first_screen ? warnings_on_answer(findings) : findings.warnings, environment);
  return findings.verdict.best ? ExitStatus::done : ExitStatus::finding;
}

}  // namespace

Command run_command() {
  return {
      "run",
      "FILE",
      "Simulate a scenario, and say whether to buy, rent or use an API",
      "It also says how sure that is, what would flip it, and when a purchase pays for itself. The exit status is 1 if "
      "no option is "
      "feasible.",
      with_simulation_flags(
          {kFormatFlag,
           {"all", "", "After the answer, show every option, its costs and its break-evens. JSON and CSV always do."},
           {"tolerance", "SHARE",
            "Run until every mean is this sure, as in 0.1%. `--trials` is then the cap (default 10000000)."},
           {"sobol", "", "Spread the trials evenly, which makes the means surer."},
           {"diff", "", "Show what `--set` changes, against the unchanged file."}}),
      {"tco run examples/runpod-vs-4x3090.yaml", "tco run examples/runpod-vs-4x3090.yaml --set 'horizon=5 years'"},
      run};
}

}  // namespace tco
