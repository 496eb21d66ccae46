#pragma once

#include <functional>

#include "importers/usage/log_fields.hpp"
#include "input/files.hpp"

namespace tco {

/// The fields of one row that mean something. It holds none of a prompt's text.
struct LogRecord {
  struct Cell {
    const LogField* field;
    std::string text;
  };
  std::vector<Cell> cells{};
  std::size_t line = 0;
  bool holds_rows = false;  ///< They have been given before it.
  bool is_broken = false;   ///< A line that is no JSON.
};

/// Streams a file of CSV, JSON or JSON Lines. Throws InputError.
void read_log_records(const Files& files, const std::filesystem::path& path, const Position& asked_at, LogField& top,
                      const std::function<void(const LogRecord&)>& take);

/// An error at a line of a log, which never shows that line.
InputError log_error(const std::string& file, std::size_t line, const Message& message);

}  // namespace tco
