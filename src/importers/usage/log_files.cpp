#include "importers/usage/log_files.hpp"

#include "core/limits.hpp"
#include "core/pattern.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "importers/usage/log_records.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

using LogPath = std::filesystem::path;

struct FoundLog {
  LogPath path;
  bool has_lines = false;  ///< By its name, it is JSON Lines.
  LogRecognition start{};
};

void add_files_in(const Files& files, const LogPath& folder, std::set<LogPath>& seen, std::vector<LogPath>& found) {
  for (const LogPath& path : files.list(folder)) {
    const std::string name = path.filename().string();
    if (name.starts_with("._") || name == ".DS_Store" || !seen.insert(files.canonical(path)).second) continue;
    if (files.is_folder(path)) {
      add_files_in(files, path, seen, found);
    } else {
      found.push_back(path);
    }
  }
}

/// `jsonl` for `usage.jsonl`, `usage.jsonl.2.gz` and `usage.jsonl-20261101`; empty if the name is no log's.
std::string log_ending_of(const LogPath& path) {
  static const Pattern pattern(R"(\.(jsonl|ndjson|json|csv|tsv|log)([-._][-._t0-9]*[0-9])?(\.(gz|zst|bz2|xz))?$)");
  const auto found = pattern.find(lower(path.filename().string()));
  return found ? found->at(1) : "";
}

/// Why a file that may be a log is not read beside the others; nothing if it is.
std::optional<Message> why_passed_over(const FoundLog& log, const std::set<std::string>& layouts, bool has_lines) {
  if (const LogLayout* layout = log.start.layout) {
    const auto is_there = [&](const std::string& id) { return layouts.contains(id); };
    return std::ranges::any_of(layout->sums_up, is_there) ? std::optional(msg::files_of_sums()) : std::nullopt;
  }
  // Beside its logs, a tool's folder holds settings and its own sums.
  if (!layouts.empty() && !(log.has_lines && log.start.has_responses)) return msg::files_of_no_known_layout();
  return has_lines && !log.has_lines ? std::optional(msg::files_beside_json_lines()) : std::nullopt;
}

}  // namespace

LineReader log_lines(const Files& files, const LogPath& path, const Position& asked_at) {
  LineReader lines(files, path, asked_at);
  lines.longest_line = limits::kLogLineBytes;
  return lines;
}

std::vector<LogPath> logs_in(const Files& files, const LogPath& folder, const Position& asked_at, LogFacts& facts) {
  std::set<LogPath> seen = {files.canonical(folder)};
  std::vector<LogPath> paths;
  add_files_in(files, folder, seen, paths);
  const auto pass_over = [&](const LogPath& path, const Message& reason) {
    facts.passed_over[reason.english()].push_back(printable(path.lexically_relative(folder).string()));
  };
  std::vector<FoundLog> logs;
  std::set<std::string> layouts;
  for (const LogPath& path : paths) {
    const std::string ending = log_ending_of(path);
    const bool is_compressed = contains(std::array{".gz", ".zst", ".bz2", ".xz"}, lower(path.extension().string()));
    if (ending.empty() || !files.is_regular(path)) {
      pass_over(path, msg::files_of_other_names());
    } else if (is_compressed && seen.contains(files.canonical(LogPath(path).replace_extension()))) {
      pass_over(path, msg::files_unpacked_beside());
    } else {
      LineReader lines = log_lines(files, path, asked_at);
      const bool is_json = looks_like_json(lines.ahead(1));
      logs.push_back(
          {path, ending == "jsonl" || ending == "ndjson" || (ending == "log" && is_json), LogRecognition::of(lines)});
      if (logs.back().start.layout != nullptr) layouts.insert(logs.back().start.layout->id);
      if (ending != "log" || is_json) continue;
      logs.pop_back();
      pass_over(path, msg::files_of_other_names());
    }
  }
  const bool has_lines = std::ranges::any_of(logs, &FoundLog::has_lines);
  std::vector<LogPath> chosen;
  for (const FoundLog& log : logs) {
    const auto reason = why_passed_over(log, layouts, has_lines);
    if (reason) pass_over(log.path, *reason);
    if (!reason) chosen.push_back(log.path);
  }
  return chosen;
}

}  // namespace tco
