#include "support/helpers.hpp"

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "input/csv.hpp"
#include "scenario/read/read_scenario.hpp"
#include "system/browser.hpp"
#include "views/shared.hpp"

namespace tco::testing {
namespace {

std::size_t option_index(const Result& result, const std::string& name) {
  return index_of(map_each(result.plan.scenario.options, &Option::name), name);
}

}  // namespace

std::string program_path() { return std::getenv("PATH") != nullptr ? std::getenv("PATH") : ""; }

std::vector<TableRow> outside_rows(const std::string& path) {
  const auto file = outside_sample(path);
  const std::string text = read_file(file);
  const auto titles = split(text.substr(0, text.find_first_of("\r\n")), ',');
  LineReader lines(disk(), file);
  CsvReader table(lines, [&](const CsvReader& row) { return row.column({titles.back()}).has_value(); }, {});
  std::vector<TableRow> rows;
  while (table.next()) {
    rows.emplace_back();
    for (std::size_t i = 0; i < titles.size(); ++i) rows.back()[titles[i]] = table.cell(i);
  }
  return rows;
}

void skip_without(const std::string& program) {
  skip_if_sanitized();
  if (error_from([&] { find_browser(program, program_path()); }) != "no error") skip_test("there is no " + program);
}

Study study_from(const std::string& yaml, std::uint64_t trials) {
  return {ScenarioTree::parse(disk(), decode_source("test.yaml", yaml)),
          std::shared_ptr<const PriceBook>(&builtin_prices(), [](const PriceBook*) {}),
          {},
          test_day(),
          trials};
}

std::string on_one_line(std::string text) {
  for (const char* gap : {"\n", "\u00A0", "  ", "  "}) text = replace_all(text, gap, " ");
  return text;
}

Date test_day() { return {2026, 12, 1}; }

const PriceBook& builtin_prices() {
  static const PriceBook book;
  return book;
}

std::filesystem::path project_file(const std::string& path) { return std::filesystem::path(TCO_SOURCE_DIR) / path; }

void skip_test(const std::string& reason) {
  constexpr int kSkippedStatus = 77;
  std::cout << "Skipped: " << reason << '\n';
  // CTest runs each test in a process of its own. Catch2 2 has no way to skip one.
  if (std::getenv("TCO_ONE_TEST") != nullptr) std::exit(kSkippedStatus);
  throw Catch::TestFailureException();
}

void skip_if_sanitized() {
  if (kSanitized) skip_test("it is too slow under the sanitizers");
}

std::filesystem::path outside_sample(const std::string& path) {
  auto sample = project_file("../shared/data") / path;
  if (!std::filesystem::exists(sample)) skip_test("there is no " + sample.string());
  return sample;
}

std::string read_file(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

bool is_refreshing() { return std::getenv("TCO_REFRESH") != nullptr; }

void check_file_is(const std::filesystem::path& path, const std::string& text) {
  if (is_refreshing()) std::ofstream(path, std::ios::binary) << text;
  INFO(path << " is out of date; `TCO_REFRESH=1 scripts/test` rewrites it");
  CHECK(read_file(path) == text);
}

ScenarioFile file_of(const std::string& yaml, const std::vector<std::string>& sets) {
  ScenarioTree tree = ScenarioTree::parse(disk(), decode_source("test.yaml", yaml));
  for (const std::string& assignment : sets) {
    tree.set(assignment.substr(0, assignment.find('=')), assignment.substr(assignment.find('=') + 1));
  }
  return read_scenario(tree, builtin_prices(), test_day());
}

Scenario scenario_of(const std::string& yaml, const std::vector<std::string>& sets) {
  return file_of(yaml, sets).scenario;
}

Result result_of(const std::string& yaml, std::uint64_t trials, const std::vector<std::string>& sets) {
  ScenarioFile file = file_of(yaml, sets);
  file.run.trials = trials;
  return Result::of(std::move(file), {});
}

std::string error_from(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  } catch (const TextError& error) {
    return error.what();
  }
  return "no error";
}

std::string errors_in(const std::string& yaml, const std::vector<std::string>& sets) {
  return error_from([&] { result_of(yaml, 16, sets); });
}

std::string warnings_of(const Result& result) {
  std::string text;
  for (const Diagnostic& warning : Findings::of(result).warnings) text += warning.one_line() + "\n";
  return text;
}

std::string notes_of(const Result& result) {
  const Findings findings = Findings::of(result);
  return join(notes_in_words(findings, findings.feasible, NoteKind::all, Language::english()), "\n");
}

const Value& value_among(const std::vector<Value>& values, const std::string& path) {
  for (const Value& value : values) {
    if (value.path.text() == path) return value;
  }
  throw std::out_of_range("no value at " + path);
}

const BaseOption& base_named(const Result& result, const std::string& option) {
  return result.base.options.at(option_index(result, option));
}

const OptionSummary& summary_named(const Result& result, const std::string& option) {
  if (base_named(result, option).why_infeasible) throw std::out_of_range(option + " is infeasible");
  return result.summary.options[option_index(result, option)];
}

const Comparison& compared(const Result& result, const std::string& a, const std::string& b) {
  return result.summary.pairs.at(option_index(result, a)).at(option_index(result, b));
}

double line_of(const Result& result, const std::string& option, const std::string& line) {
  for (const CostLine& one : base_named(result, option).lines) {
    if (one.name == line) return one.present_value;
  }
  return 0;
}

std::string TemporaryFolder::write(const std::string& name, const std::string& bytes) {
  std::filesystem::create_directories(std::filesystem::path(*this / name).parent_path());
  std::ofstream(*this / name, std::ios::binary) << bytes;
  return *this / name;
}

bool simulates_many_times(const std::string& line) {
  return line.starts_with("report") || line.starts_with("sensitivity") || line.starts_with("solve") ||
         line.starts_with("sweep") || line.starts_with("best") || line.starts_with("stress") ||
         line.starts_with("prices backtest") || line.starts_with("init");
}

Transcript tco_command(const std::vector<std::string>& arguments, bool in_colour) {
  std::ostringstream out;
  std::ostringstream err;
  const ExitStatus status = run_cli(arguments, {.out = out,
                                                .err = err,
                                                .today = test_day(),
                                                .cores = 2,
                                                .out_in_colour = in_colour,
                                                .program_path = program_path()});
  return {static_cast<int>(status), out.str(), err.str()};
}

}  // namespace tco::testing
