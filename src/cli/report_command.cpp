#include "cli/command.hpp"
#include "cli/shared_flags.hpp"
#include "cli/target.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "deliverables/deliverables.hpp"
#include "messages/cli.hpp"
#include "system/disk.hpp"
#include "system/recorded_files.hpp"
#include "system/sha256.hpp"

namespace tco {
namespace {

constexpr Flag kOutputFlag = {.name = "output", .value = "FILE", .help = "The file to write. Required.", .letter = 'o'};

std::vector<std::string> flags_to_repeat(const Arguments& arguments) {
  std::vector<std::string> words;
  for (const std::string& edit : arguments.all("set")) append(words, {"--set", edit});
  for (const char* flag : {"lang", "snapshots", "catalogue"}) {
    for (const std::string& name : arguments.all(flag))
      append(words, {std::string("--") + flag, std::filesystem::weakly_canonical(name).filename().string()});
  }
  return words;
}

/// Of the first operand, if none of its files is among those to write.
Study study_to_write_from(const Arguments& arguments, const Environment& environment, const RecordedFiles& files) {
  Study study = load_study(arguments, environment, files);
  // This opens every file that the scenario names.
  if (study.read().run.trials > limits::kDetailedTrials)
    throw UsageError(msg::report_trials_over_limit(limits::kDetailedTrials));
  for (const char* flag : {"output", "record"}) {
    for (const std::string& file : arguments.all(flag)) files.refuse_to_overwrite(file);
  }
  return study;
}

void write_record(const std::string& file, const std::string& bytes, const Environment& environment) {
  write_atomically(file, bytes);
  environment.out << "Wrote " << printable(file) << ". Its SHA-256 is " << sha256(bytes) << "\n";
}

ExitStatus write_report(const Arguments& arguments, const Environment& environment) {
  const Target target(arguments, environment, {".html", ".pdf", ".md", ".xlsx"});
  const auto record_file = arguments.text("record");
  if (record_file && !lower(*record_file).ends_with(".json")) throw UsageError(msg::record_needs_json());
  if (record_file) check_writable(*record_file);
  const RecordedFiles files;
  ReportOrder order{target.ending, Language::named(arguments.text("lang").value_or("en"), files), target.browser,
                    flags_to_repeat(arguments)};
  const Study study = study_to_write_from(arguments, environment, files);

  std::string record;
  std::string report;
  const Findings findings = with_progress(arguments, environment, [&](const Execution& execution) {
    const Result result = study.simulate(execution.part(0, 3));
    if (record_file)
      order.record_hash = sha256(record = record_bytes(study, result, std::nullopt, execution.part(1, 3)));
    report = report_bytes(study, result, order, execution.part(2, 3));
    return Findings::of(result);
  });
  write_atomically(target.file, report);
  environment.out << "Wrote " << printable(target.file.string()) << ".\n";
  if (record_file) write_record(*record_file, record, environment);
  print_warnings(findings.warnings, environment);
  return findings.verdict.best ? ExitStatus::done : ExitStatus::finding;
}

ExitStatus record_decision(const Arguments& arguments, const Environment& environment) {
  const Target target(arguments, environment, {".json"});
  const RecordedFiles files;
  const Study study = study_to_write_from(arguments, environment, files);
  std::vector<Diagnostic> warnings;
  const std::string bytes = with_progress(arguments, environment, [&](const Execution& execution) {
    const Result result = study.simulate(execution.part(0, 2));
    warnings = Findings::of(result).warnings;
    return record_bytes(study, result, arguments.text("chosen"), execution.part(1, 2));
  });
  write_record(target.file.string(), bytes, environment);
  print_warnings(warnings, environment);
  return ExitStatus::done;
}

}  // namespace

Command report_command() {
  return {
      "report",
      "FILE",
      "Write a request for approval as HTML, PDF, Markdown or XLSX",
      "Its first page says what to buy and what sum to approve. The options, the budget and the risks follow, and then "
      "the assumptions. The file's ending picks the format.",
      with_simulation_flags({kOutputFlag,
                             {"lang", "CODE", "en (the default), es, or a language's YAML file."},
                             {"record", "FILE", "Also write the decision's record, and put its hash in the report."},
                             kBrowserFlag}),
      {"tco report examples/runpod-vs-4x3090.yaml -o decision.html"},
      write_report};
}

Command record_command() {
  return {"record",
          "FILE",
          "Freeze a decision, so that it can be held to account",
          "The record holds the scenario, its prices, the result and a monthly forecast. `tco audit` and `tco diff` "
          "take it, and its figures never move.",
          with_simulation_flags(
              {kOutputFlag, {"chosen", "OPTION", "The one that you took (default: the recommended one)."}}),
          {"tco record examples/runpod-vs-4x3090.yaml -o decision.json"},
          record_decision};
}

}  // namespace tco
