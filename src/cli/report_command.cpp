#include <fmt/format.h>

#include <algorithm>

#include "cli/shared_flags.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "messages/cli.hpp"
#include "system/browser.hpp"
#include "system/disk.hpp"
#include "system/recorded_files.hpp"
#include "system/sha256.hpp"
#include "system/xlsx.hpp"
#include "views/decision/chapters.hpp"
#include "views/views.hpp"

namespace tco {
namespace {

std::string shell_word(const std::string& word) {
  const auto is_plain = [](char c) {
    return is_letter(c) || is_digit(c) || std::string_view("._-/=").find(c) != std::string_view::npos;
  };
  return std::ranges::all_of(word, is_plain) ? word : "'" + replace_all(word, "'", "'\\''") + "'";
}

/// It names no folder, so that where the files lie changes no byte.
Recipe recipe_of(const Arguments& arguments, const ScenarioTree& tree, const Findings& findings,
                 const std::string& ending) {
  const auto bare = [](const std::string& path) {
    return shell_word(std::filesystem::weakly_canonical(path).filename().string());
  };
  Recipe recipe{TCO_VERSION,
                fmt::format("tco report {} -o report{} --as-of {} --trials {} --seed {}", bare(tree.source->name),
                            ending, findings.terms.as_of.iso(), findings.terms.trials, findings.terms.seed),
                sha256(resolved_inputs_text(findings)),
                {tree.source}};
  for (const std::string& edit : arguments.all("set")) recipe.command += " --set " + shell_word(edit);
  for (const char* flag : {"lang", "snapshots", "catalogue"}) {
    for (const std::string& name : arguments.all(flag)) recipe.command += fmt::format(" --{} {}", flag, bare(name));
  }
  recipe.files.insert(recipe.files.end(), tree.bases.rbegin(), tree.bases.rend());
  return recipe;
}

ExitStatus write_report(const Arguments& arguments, const Environment& environment) {
  const std::filesystem::path file = arguments.text("output").value_or("");
  const std::string ending = lower(file.extension().string());
  if (ending != ".html" && ending != ".pdf" && ending != ".md" && ending != ".xlsx")
    throw UsageError(msg::output_ending_unknown());
  if (file.has_parent_path() && !std::filesystem::is_directory(file.parent_path()))
    throw UsageError(msg::output_folder_missing(ticked(file.parent_path().string())));
  const RecordedFiles files;
  const Language say = Language::named(arguments.text("lang").value_or("en"), files);
  const Study study = load_study(arguments, environment, files);
  static_cast<void>(study.read());  // This opens every file that the scenario names.
  files.refuse_to_overwrite(file);
  check_writable(file);
  const auto browser =
      ending == ".pdf" ? find_browser(arguments.text("browser").value_or(environment.browser), environment.program_path)
                       : "";
  const ReportData data = with_progress(arguments, environment, [&](const Execution& execution) {
    return ending == ".xlsx" ? ReportData::in_brief(study, execution) : ReportData::of(study, execution);
  });
  const Recipe recipe = recipe_of(arguments, study.tree, data.findings, ending == ".pdf" ? ".html" : ending);
  if (ending == ".xlsx") {
    write_atomically(file, to_xlsx(decision_workbook(data, recipe, say), data.findings.terms.as_of));
  } else {
    const Document document = decision_report(data, recipe, say);
    write_atomically(file, ending == ".md"    ? to_markdown(document, say)
                           : ending == ".pdf" ? to_pdf(to_html(document, say), browser)
                                              : to_html(document, say));
  }
  environment.out << "Wrote " << printable(file.string()) << ".\n";
  print_warnings(data.findings.warnings, environment);
  return data.findings.verdict.best ? ExitStatus::done : ExitStatus::finding;
}

}  // namespace

Command report_command() {
  return {"report",
          "FILE",
          "Write a procurement report as HTML, PDF, Markdown or XLSX",
          "Its first page decides, and the rest defends: options, charts, budget, assumptions and method. The file's "
          "ending picks the format.",
          with_simulation_flags(
              {{.name = "output", .value = "FILE", .help = "The file to write. Required.", .letter = 'o'},
               {"lang", "CODE", "en (the default), es, or a language's YAML file."},
               {"browser", "PROGRAM",
                "The Chromium or Chrome that prints a PDF (default: TCO_BROWSER, or the first on PATH)."}}),
          {"tco report examples/runpod-vs-4x3090.yaml -o decision.html"},
          write_report};
}

}  // namespace tco
