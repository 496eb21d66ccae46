#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tco {

/// Builds comma-separated rows. Text that a spreadsheet would take for a formula gets a leading apostrophe.
class CsvWriter {
 public:
  CsvWriter& text(std::string_view cell);

  /// With a decimal point and no grouping; an empty cell for nothing.
  CsvWriter& number(std::optional<double> cell);
  void end_row();

  [[nodiscard]] const std::string& str() const { return csv_; }

 private:
  CsvWriter& add(std::string_view cell);

  std::string csv_;
  bool is_row_open_ = false;
};

}  // namespace tco
