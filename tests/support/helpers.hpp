#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "analysis/study.hpp"
#include "cli/cli.hpp"
#include "findings/findings.hpp"
#include "input/builtin_table.hpp"
#include "input/memory_files.hpp"
#include "prices/price_book.hpp"
#include "support/catch.hpp"
#include "system/disk.hpp"
#include "system/scratch_folder.hpp"

namespace tco::testing {

/// Sanitizers slow the trials a hundredfold. Tolerances are in standard errors, so they widen to match.
inline constexpr bool kSanitized = TCO_SANITIZED != 0;
inline constexpr std::uint64_t kManyTrials = kSanitized ? 2000 : 100'000;

std::filesystem::path project_file(const std::string& path);

/// Ends the test, which is reported as skipped. Call it before the first assertion.
[[noreturn]] void skip_test(const std::string& reason);
/// For a test that would take minutes there.
void skip_if_sanitized();
/// For a test that runs an outside program. Those are slow, and sanitizers have nothing to say of them.
void skip_without(const std::string& program);

/// Other people's files, which are not part of the project. It skips the test if they are not beside it.
std::filesystem::path outside_sample(const std::string& path);

/// The rows of such a file of CSV, by the titles in its first row.
std::vector<TableRow> outside_rows(const std::string& path);
/// Wrapped text, with plain spaces.
std::string on_one_line(std::string text);
Date test_day();
/// PATH.
std::string program_path();
const PriceBook& builtin_prices();
std::string read_file(const std::filesystem::path& path);

/// Whether TCO_REFRESH is set, which rewrites transcripts and generated pages instead of comparing them.
bool is_refreshing();

/// Compares the file with the text, or rewrites it when refreshing.
void check_file_is(const std::filesystem::path& path, const std::string& text);

/// `sets` are `--set` assignments.
ScenarioFile file_of(const std::string& yaml, const std::vector<std::string>& sets = {});
Study study_from(const std::string& yaml, std::uint64_t trials = 16);
Scenario scenario_of(const std::string& yaml, const std::vector<std::string>& sets = {});
Result result_of(const std::string& yaml, std::uint64_t trials = 16, const std::vector<std::string>& sets = {});

/// What an InputError or a TextError says, or "no error".
std::string error_from(const std::function<void()>& action);
std::string errors_in(const std::string& yaml, const std::vector<std::string>& sets = {});
std::string warnings_of(const Result& result);
/// Those on all options, a line each.
std::string notes_of(const Result& result);

const Value& value_among(const std::vector<Value>& values, const std::string& path);
/// Of a scenario or a plan.
const Value& value_at(const auto& holder, const std::string& path) { return value_among(holder.values, path); }
const BaseOption& base_named(const Result& result, const std::string& option);
const OptionSummary& summary_named(const Result& result, const std::string& option);
const Comparison& compared(const Result& result, const std::string& a, const std::string& b);

/// The line's present value in the base case; 0 if there is no such line.
double line_of(const Result& result, const std::string& option, const std::string& line);

/// A new folder that goes away with this object.
struct TemporaryFolder : ScratchFolder {
  /// Returns the file's path.
  std::string write(const std::string& name, const std::string& bytes);
};

/// The working directory is `folder` for as long as this object lives.
class InFolder {
 public:
  explicit InFolder(const std::filesystem::path& folder) { std::filesystem::current_path(folder); }
  InFolder(const InFolder&) = delete;
  InFolder& operator=(const InFolder&) = delete;
  ~InFolder() {
    std::error_code ignored;
    std::filesystem::current_path(before_, ignored);
  }

 private:
  std::filesystem::path before_ = std::filesystem::current_path();
};

/// Such a command line is too slow under the sanitizers, where the command's own tests run it on smaller scenarios.
bool simulates_many_times(const std::string& line);

struct Transcript {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs the command line in this process, on 2026-12-01.
Transcript tco_command(const std::vector<std::string>& arguments, bool in_colour = false);

}  // namespace tco::testing
