#pragma once

#include "importers/usage/log_records.hpp"

namespace tco {

/// The tokens of a request, or of many.
struct Tokens {
  double input = 0;  ///< All of it: fresh, read from the cache and written to it.
  double read = 0;
  double written = 0;
  double written_1h = 0;  ///< The part of `written` that is kept for an hour.
  double output = 0;      ///< With reasoning.

  Tokens& operator+=(const Tokens& more);
};

/// What a row's counts come to, whichever way its format nests them.
struct RowCounts {
  Tokens tokens{};
  std::optional<double> requests{};
  double tool_calls = 0;
  bool has_input = false;
  bool has_output = false;
  bool has_reads = false;
  bool has_writes = false;
  bool adds_up = false;                 ///< To a stated total.
  const LogField* unsettled = nullptr;  ///< It was taken to come on top, and nothing in the row shows that it does.
  const LogField* settled = nullptr;    ///< The row shows that it does.
  std::vector<std::pair<const LogField*, double>> unknown{};

  /// Throws TextError if they contradict each other.
  static RowCounts of(const LogRecord& record);
};

}  // namespace tco
