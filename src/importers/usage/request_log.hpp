#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string_view>

#include "core/date.hpp"
#include "input/files.hpp"

namespace tco {

/// One request, or the sums of a period's requests.
struct LogRow {
  double start = 0;  ///< In seconds from 1970-01-01 00:00 or, on a `relative` clock, from any moment.
  double end = 0;    ///< The same as `start` for one request.
  double requests = 1;
  double input = 0;
  double output = 0;
  std::optional<double> cached{};
};

enum class LogClock { as_written, utc, relative };

/// Streams a CSV or JSON Lines file with a time and token counts. Throws InputError.
LogClock read_request_log(const Files& files, const std::filesystem::path& path, const Position& asked_at,
                          const std::function<void(const LogRow&)>& take);

/// Seconds from 1970-01-01 00:00 for a date with or without a time of day. An offset from UTC is dropped, since work
/// follows the local clock. Throws TextError.
double parse_moment(std::string_view text, DateOrder order);

}  // namespace tco
