#include <cmath>
#include <ostream>

#include "cli/command.hpp"
#include "cli/shared_flags.hpp"
#include "views/views.hpp"

namespace tco {
namespace {

std::optional<int> max_age_days(const Arguments& arguments) {
  constexpr double kMostDays = 1e6;
  const auto hours = arguments.quantity("max-age", "90 days");
  return hours ? std::optional(static_cast<int>(std::min(std::round(hours->value / kHoursPerDay), kMostDays)))
               : std::nullopt;
}

ExitStatus audit(const Arguments& arguments, const Environment& environment) {
  const std::string format = arguments.choice("format");
  const Date on = arguments.date("on").value_or(environment.today);
  const auto max_age = max_age_days(arguments);
  Study study = load_study(arguments, environment);
  study.today = on;
  const Audit audit = with_progress(
      arguments, environment, [&](const Execution& execution) { return Audit::of(study, on, max_age, execution); });
  print(audit_output(audit), format, environment);
  print_warnings(audit.as_written.warnings, environment);
  return audit.passes() ? ExitStatus::done : ExitStatus::finding;
}

}  // namespace

Command audit_command() {
  return {"audit",
          "FILE",
          "Say whether a decision still holds at the newest prices",
          "It lists every price with its age, and reruns the scenario with the newest price of each `snapshot` or "
          "`tracks` id. "
          "The exit status is 1 if a price is not fresh or is retired, or the recommendation flips.",
          with_simulation_flags({{"on", "DATE", "The day of the audit (default today)."},
                                 {"max-age", "TIME", "Older prices are stale (default 90 days, or their class's own)."},
                                 {"format", "text|json|md", "What to print (default text)."}}),
          {"tco audit examples/forum-prices.yaml --on 2026-11-01"},
          audit};
}

}  // namespace tco
