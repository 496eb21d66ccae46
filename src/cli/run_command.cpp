#include <ostream>

#include "cli/command.hpp"
#include "cli/shared_flags.hpp"
#include "messages/cli.hpp"
#include "requests/run.hpp"
#include "views/views.hpp"

namespace tco {
namespace {

std::optional<double> tolerance_asked(const Arguments& arguments) {
  const auto tolerance = arguments.quantity("tolerance", "0.1 %");
  if (!tolerance) return std::nullopt;
  if (tolerance->value == 0) throw UsageError(msg::tolerance_is_zero());
  if (arguments.has("diff")) throw UsageError(msg::diff_with_tolerance());
  return tolerance->value;
}

/// Only the format that is printed is made.
Output run_output(const Findings& findings, const std::string& format, bool shows_all, const Language& say) {
  if (format == "json") return {.json = run_json(findings)};
  if (format == "csv") return {.csv = run_csv(findings)};
  return {shows_all ? run_view(findings, say) : format == "md" ? post_view(findings, say) : answer_view(findings, say)};
}

}  // namespace

ExitStatus run_command(const Arguments& arguments, const Environment& environment) {
  const std::string format = arguments.choice("format");
  const Study study = load_study(arguments, environment);
  const std::size_t runs = arguments.has("diff") ? 2 : 1;
  if (runs == 2 && !arguments.has("set") && !arguments.has("as-of")) throw UsageError(msg::diff_without_change());
  if (arguments.has("flips") && (runs == 2 || format == "csv")) throw UsageError(msg::flips_not_shown());
  const bool is_first_screen = format == "text" && !arguments.has("all") && runs == 1;
  const RunOrder order{.wants_flips = arguments.has("flips") || (runs == 1 && (format == "text" || format == "md")),
                       .wants_causes = format == "json" || arguments.has("all"),
                       .wants_every_pair = !is_first_screen,
                       .is_stratified = arguments.has("sobol"),
                       .tolerance = tolerance_asked(arguments)};

  const Language& say = *environment.language;
  std::optional<Findings> unchanged;
  const Findings findings = with_progress(arguments, environment, [&](const Execution& execution) {
    if (runs == 2) {
      Study as_written = study;
      as_written.tree = ScenarioTree::load(disk(), arguments.operands().front());
      unchanged = Run::of(as_written, order, execution.part(0, runs)).findings;
    }
    return Run::of(study, order, execution.part(runs - 1, runs)).findings;
  });
  print(unchanged
            ? diff_output(Diff::of({say(msg::scenario_as_written), *unchanged}, {say(msg::changed_scenario), findings}),
                          say)
            : run_output(findings, format, arguments.has("all"), say),
        format, environment);
  print_warnings(is_first_screen ? warnings_on_answer(findings) : findings.warnings, environment);
  return findings.verdict.best ? ExitStatus::done : ExitStatus::finding;
}

}  // namespace tco
