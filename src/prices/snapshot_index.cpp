#include "prices/snapshot_index.hpp"

#include <algorithm>

namespace tco {
namespace {

std::optional<IndexedRow> as_we_write_it(std::string_view text) {
  IndexedRow row{text};
  for (int cell = 0; cell < 3; ++cell) row.date_at = std::min(text.find(',', row.date_at), text.size()) + 1;
  const std::size_t end = row.date_at + IndexedRow::kDateLength;
  const bool is_ours = end < text.size() && text[row.date_at + 4] == '-' && text[end] == ',' &&
                       std::ranges::none_of(row.id(), [](char c) { return c <= '"' || (c >= 'A' && c <= 'Z'); });
  return is_ours ? std::optional(row) : std::nullopt;
}

}  // namespace

std::optional<std::vector<IndexedRow>> index_snapshot(std::string_view bytes) {
  if (!bytes.starts_with("id,value,unit,date,source,second_hand,") || !bytes.ends_with('\n')) return std::nullopt;
  std::vector<IndexedRow> rows;
  for (std::size_t start = bytes.find('\n') + 1; start < bytes.size(); start += rows.back().text.size() + 1) {
    const auto row = as_we_write_it(bytes.substr(start, bytes.find('\n', start) - start));
    if (!row) return std::nullopt;
    rows.push_back(*row);
  }
  return rows;
}

}  // namespace tco
