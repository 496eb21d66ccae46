#include "core/csv_writer.hpp"

#include "core/number.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace tco {

CsvWriter& CsvWriter::add(std::string_view cell) {
  if (is_row_open_) csv_ += ',';
  csv_ += cell;
  is_row_open_ = true;
  return *this;
}

CsvWriter& CsvWriter::text(std::string_view cell) {
  std::string safe = printable(cell);
  if (trim(safe).find_first_of("=+-@") == 0) safe.insert(0, 1, '\'');
  // A spreadsheet in a decimal-comma locale splits at semicolons, even inside quotes that do not start the line.
  for (const std::string start : {"=", "+", "-", "@"}) safe = replace_all(safe, ";" + start, ";'" + start);
  return add(safe.find_first_of(",;\"") == std::string::npos ? safe : '"' + replace_all(safe, "\"", "\"\"") + '"');
}

CsvWriter& CsvWriter::number(std::optional<double> cell) { return add(cell ? plain_number(*cell, 12) : ""); }

void CsvWriter::end_row() {
  csv_ += '\n';
  is_row_open_ = false;
}

}  // namespace tco
