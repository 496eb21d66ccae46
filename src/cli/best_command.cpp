#include "cli/command.hpp"
#include "cli/shared_flags.hpp"
#include "cli/target.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "messages/analysis.hpp"
#include "messages/cli.hpp"
#include "scenario/edit/as_one_file.hpp"
#include "system/recorded_files.hpp"
#include "views/views.hpp"

namespace tco {
namespace {

/// `90`, `90%` or `P90`.
std::optional<double> percentile_asked(const Arguments& arguments) {
  const auto given = arguments.text("risk");
  if (!given) return std::nullopt;
  const auto number = to_number(trim(replace_all(replace_all(replace_all(lower(*given), "p", ""), "%", ""), ",", ".")));
  if (!number || *number < 50 || *number > 99) throw UsageError(msg::risk_invalid(ticked(*given)));
  return *number / 100;
}

std::optional<double> budget_asked(const Arguments& arguments, const Study& study, const std::string& currency) {
  const auto given = arguments.text("budget");
  if (!given) return std::nullopt;
  try {
    const QuantityText read = parse_quantity(*given, {.mark = study.tree.decimal_mark(), .is_count = true});
    const Unit& unit = read.low.unit;
    if ((unit.is_bare() || (unit.currency == currency && unit.divisors == 0)) && !read.high && read.low.value >= 0)
      return read.low.value;
  } catch (const TextError&) {
    // The message below has the cure for any of these.
  }
  throw UsageError(msg::flag_not_a_quantity("budget", ticked(*given), "10000 " + currency));
}

/// The file's text. Throws UsageError unless it gives the same base case as the study.
std::string text_for(Study study, const std::string& file, const std::vector<std::string>& switched_off = {}) {
  const ScenarioFile read = study.read();
  study.tree.set("as_of", read.scenario.as_of.iso());
  study.tree.set("name", scalar_at(study.tree.root->where, read.scenario.name));
  if (study.trials) study.tree.set("simulation.trials", std::to_string(*study.trials));
  if (study.seed) study.tree.set("simulation.seed", std::to_string(*study.seed));
  std::string text = "# Written by `tco best`, with the best plans as its last options.\n";
  for (const std::string& name : switched_off)
    text += "# " + printable(ticked(name)) + " is over the budget, so `part: true` switches it off.\n";
  text += as_file_at(study.tree, file);
  const auto totals = base_totals(study);
  const bool has_scalings = !study.tree.scalings.empty();
  study.tree = ScenarioTree::parse(*study.tree.files, decode_source(file, text));
  if (has_scalings || base_totals(study) != totals) throw UsageError(msg::cannot_write_scenario());
  return text;
}

}  // namespace

ExitStatus best_command(const Arguments& arguments, const Environment& environment) {
  const std::string format = arguments.choice("format");
  const RecordedFiles files;
  Study study = load_study(arguments, environment, files);
  const BestQuestion question{percentile_asked(arguments),
                              budget_asked(arguments, study, study.read().scenario.currency)};
  const auto file = arguments.text("output");
  if (file) {
    files.refuse_to_overwrite(*file);
    check_writable(*file);
    text_for(study, *file);
  }
  const BestPlans found = with_progress(
      arguments, environment, [&](const Execution& execution) { return BestPlans::of(study, question, execution); });
  study.tree = found.tree;
  const auto kept = file && !found.plans.empty()
                        ? write_keeping_earlier({{*file, text_for(study, *file, found.switched_off)}})
                        : std::nullopt;
  print(best_output(found, file, *environment.language), format, environment);
  if (kept) environment.err << (*environment.language)(msg::kept_earlier_record, printable(*kept)) << "\n";
  print_warnings(found.findings.warnings, environment);
  return found.plans.empty() ? ExitStatus::finding : ExitStatus::done;
}

}  // namespace tco
