#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "core/calendar.hpp"
#include "input/files.hpp"

namespace tco {

/// What a log of requests says about a stream.
struct Trace {
  double requests = 0;
  double hours = 0;  ///< That the log covers.
  double requests_per_day = 0;
  double input = 0;  ///< Tokens in the average request, as is `output`.
  double output = 0;
  double longest = 0;  ///< Input and output together; 0 if the log holds only sums.
  std::optional<double> cached;

  /// With a mean of 1, Monday 00:00 first. Absent if the log is too short to show a shape.
  std::optional<std::array<double, kHoursPerWeek>> curve;

  /// What could not be learnt about the week, and what was assumed in its place. Each is a sentence.
  std::vector<Message> gaps;

  /// Reads the file once, in memory that does not grow. Throws InputError.
  static Trace of(const Files& files, const std::filesystem::path& path, const Position& asked_at = {});
};

/// Reads each log once, however often a what-if reads its scenario.
class TraceCache {
 public:
  const Trace& of(const Files& files, const std::filesystem::path& path, const Position& asked_at);

 private:
  std::mutex mutex_;
  std::map<std::filesystem::path, Trace> traces_;
};

}  // namespace tco
