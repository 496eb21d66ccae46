#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace tco {

/// Of a folder's files, so many bytes are parsed whole. That takes a few milliseconds.
inline constexpr std::size_t kMostSnapshotBytesParsed = std::size_t{256} << 10;

/// A row of a snapshot that has been found, but not parsed.
struct IndexedRow {
  static constexpr std::size_t kDateLength = 10;

  std::string_view text;
  std::size_t date_at = 0;

  [[nodiscard]] std::string_view id() const { return text.substr(0, text.find(',')); }
  [[nodiscard]] std::string_view iso_date() const { return text.substr(date_at, kDateLength); }
};

/// The rows below the header, as views of `bytes`. Nothing if the file is not laid out as we write them.
std::optional<std::vector<IndexedRow>> index_snapshot(std::string_view bytes);

}  // namespace tco
