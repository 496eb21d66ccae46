#pragma once

#include <set>

#include "importers/usage/log_time.hpp"
#include "importers/usage/token_counts.hpp"

namespace tco {

/// What the user knows of a log, and it does not say.
struct LogSettings {
  enum class By { model, project, key };

  By by = By::model;
  TimeZone zone{};
  std::optional<double> request_size{};  ///< Input tokens, for sums that have no count of requests.
  std::optional<double> hours{};         ///< That the log covers.
  CountMeanings meanings{};
  bool wants_shape_only = false;  ///< Doubts about its counts then do not matter.
};

/// One request, or the sums of a period's requests.
struct LogRow {
  std::optional<double> start{};  ///< In seconds from 1970-01-01 00:00 on the local clock, or from any moment.
  double length = 0;              ///< Of its period, if it says.
  double requests = 1;
  Tokens tokens{};
  std::size_t group = 0;  ///< Among the log's.
  bool is_sum = false;
};

/// What reading a log found, beside its rows.
struct LogFacts {
  enum class Clock { none, as_written, utc, first_offset, local, relative };
  struct Group {
    std::string name;
    bool is_batch = false;
    auto operator<=>(const Group&) const = default;
  };

  std::vector<Group> groups{};
  Clock clock = Clock::none;
  double offset = 0;  ///< The first that it has.
  bool offsets_differ = false;
  bool has_reads = false;
  bool has_writes = false;
  bool has_ids = false;
  bool has_counts = false;  ///< Of requests.
  bool is_personal = false;
  std::map<std::string, double> skipped{};  ///< Rows, by the reason.
  std::map<std::string, double> unknown{};  ///< The sums of counts that are not understood, by name.
  std::vector<Message> warnings{};
};

/// Streams a file, or all the logs in a folder. Memory grows only by 48 bytes for each row that has an id. Throws
/// InputError.
LogFacts read_request_log(const Files& files, const std::filesystem::path& path, const Position& asked_at,
                          const LogSettings& settings, const std::function<void(const LogRow&)>& take);

}  // namespace tco
