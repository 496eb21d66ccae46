#include "cli/command.hpp"
#include "cli/shared_flags.hpp"
#include "cli/target.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "messages/analysis.hpp"
#include "messages/cli.hpp"
#include "requests/files.hpp"
#include "system/disk.hpp"
#include "system/recorded_files.hpp"
#include "system/sha256.hpp"

namespace tco {
namespace {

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

/// Writes the record, with the files that go `beside` it.
void write_record(const std::filesystem::path& file, const std::string& bytes, const FileContents& beside,
                  const Environment& environment) {
  const Language& say = *environment.language;
  FileContents all = {{file, bytes}};
  append(all, beside);
  const auto kept = write_keeping_earlier(all);
  for (const auto& other : beside) environment.out << say(msg::wrote_file, printable(other.first.string())) << "\n";
  environment.out << say(msg::wrote_record, printable(file.string()), sha256(bytes)) << "\n";
  if (kept) environment.out << say(msg::kept_earlier_record, printable(*kept)) << "\n";
}

}  // namespace

ExitStatus report_command(const Arguments& arguments, const Environment& environment) {
  const Target target(arguments, environment, {".html", ".pdf", ".md", ".xlsx"});
  const auto record_file = arguments.text("record");
  if (record_file && !lower(*record_file).ends_with(".json")) throw UsageError(msg::record_needs_json());
  if (record_file) check_writable(*record_file);
  const RecordedFiles files;
  ReportOrder order{target.ending, Language::named(arguments.text("lang").value_or("en"), files), target.host,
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
  if (record_file) {
    write_record(*record_file, record, {{target.file, report}}, environment);
  } else {
    write_atomically(target.file, report);
    environment.out << (*environment.language)(msg::wrote_file, printable(target.file.string())) << "\n";
  }
  print_warnings(findings.warnings, environment);
  return findings.verdict.best ? ExitStatus::done : ExitStatus::finding;
}

ExitStatus record_command(const Arguments& arguments, const Environment& environment) {
  const Target target(arguments, environment, {".json"});
  const RecordedFiles files;
  Study study = study_to_write_from(arguments, environment, files);
  study.chosen = arguments.text("chosen");
  std::vector<Diagnostic> warnings;
  const std::string bytes = with_progress(arguments, environment, [&](const Execution& execution) {
    const Result result = study.simulate(execution.part(0, 2));
    warnings = Findings::of(result).warnings;
    return record_bytes(study, result, arguments.text("chosen"), execution.part(1, 2));
  });
  write_record(target.file, bytes, {}, environment);
  print_warnings(warnings, environment);
  return ExitStatus::done;
}

}  // namespace tco
