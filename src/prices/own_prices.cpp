#include "prices/own_prices.hpp"

#include <utility>

#include "core/limits.hpp"
#include "core/ranges.hpp"

#include "messages/prices.hpp"
#include "prices/history.hpp"
#include "prices/price_book.hpp"
#include "prices/snapshot_file.hpp"
#include "prices/snapshot_index.hpp"

namespace tco {
namespace {

/// Within one folder no file comes first, so two prices for one id and day are an error.
void check_for_conflicts(const std::vector<Price>& prices, Diagnostics& diagnostics) {
  std::map<Price::Key, const Price*> first_of_key;
  for (const Price& price : prices) {
    const Price& first = *first_of_key.try_emplace(price.key(), &price).first->second;
    if (same_amount(first, price)) continue;
    diagnostics.error(price.where,
                      msg::prices_conflict(price.id, price.date.iso(), price.with_its_unit(), first.with_its_unit(),
                                           first.where.source->name, first.where.line()));
  }
}

/// In days of a calendar whose months all have 31, which is near enough to thin sightings by.
int rough_day(std::string_view iso) {
  const auto two = [&](std::size_t at) { return 10 * (iso[at] - '0') + iso[at + 1] - '0'; };
  return (two(2) * 12 + two(5)) * 31 + two(8);
}

}  // namespace

OwnPrices::OwnPrices(const Files& files, const std::filesystem::path& folder, Diagnostics& diagnostics) {
  std::size_t bytes_parsed = 0;
  for (const auto& path : snapshot_files(files, folder)) {
    const std::string bytes = files.bytes(path, limits::kPriceFileBytes);
    if (bytes_parsed + bytes.size() > kMostSnapshotBytesParsed && index(path.string(), bytes)) continue;
    bytes_parsed += bytes.size();
    for (Price& price : read_snapshot(decode_source(path.string(), bytes), diagnostics))
      parsed_[price.id].push_back(std::move(price));
  }
  for (const auto& entry : parsed_) check_for_conflicts(entry.second, diagnostics);
}

bool OwnPrices::index(const std::string& name, std::string_view bytes) {
  const auto rows = index_snapshot(bytes);
  if (!rows) return false;
  files_.push_back({name, std::string(bytes.substr(0, bytes.find('\n')))});
  std::string id;
  for (std::size_t i = 0; i < rows->size(); ++i) {
    const IndexedRow& row = (*rows)[i];
    id = row.id();
    add_line(lines_[id], {files_.size() - 1, i + 2, "", row.date_at}, row.text);
  }
  return true;
}

/// Files from before `seen` repeat every price every day. Of such a run, as few rows are kept as `seen` would keep.
void OwnPrices::add_line(std::vector<Line>& lines, Line where, std::string_view text) {
  constexpr std::size_t kDateLength = IndexedRow::kDateLength;
  const std::size_t at = where.date_at;
  const std::string_view last = lines.empty() ? "" : std::string_view(lines.back().text);
  const bool is_same = last.size() == text.size() && last.substr(0, at) == text.substr(0, at) &&
                       last.substr(at + kDateLength) == text.substr(at + kDateLength) &&
                       last.substr(at, kDateLength) < text.substr(at, kDateLength);
  if (is_same && lines.back().is_repeat) {
    where.text = std::move(lines.back().text);
    lines.pop_back();
  }
  where.text = text;
  where.is_repeat = is_same && rough_day(text.substr(at)) - rough_day(std::string_view(lines.back().text).substr(at)) <
                                   Price::kDaysBetweenSightings + 3;
  lines.push_back(std::move(where));
}

std::vector<Price> OwnPrices::rows(const std::optional<std::string>& id) const {
  std::vector<Price> prices;
  for (auto entry = id ? parsed_.find(*id) : parsed_.begin();
       entry != parsed_.end() && entry->first == id.value_or(entry->first); ++entry)
    append(prices, entry->second);

  std::map<std::size_t, std::map<std::size_t, const Line*>> by_file;
  const auto take = [&](const std::vector<Line>& lines) {
    for (const Line& line : lines) by_file[line.file][line.number] = &line;
  };
  if (id && lines_.contains(*id)) take(lines_.at(*id));
  for (auto entry = lines_.begin(); !id && entry != lines_.end(); ++entry) take(entry->second);
  if (by_file.empty()) return prices;

  Diagnostics diagnostics;
  for (const auto& [file, lines] : by_file) {
    // Empty lines keep each row at its number.
    const std::size_t first = lines.begin()->first;
    std::string text = files_[file].header;
    std::size_t number = first - 1;
    for (const auto& entry : lines)
      text += std::string(entry.first - std::exchange(number, entry.first), '\n') + entry.second->text;
    append(prices, read_snapshot(std::make_shared<SourceText>(SourceText{
                                     files_[file].name, decode_text(files_[file].name, text, nullptr), first - 1}),
                                 diagnostics));
  }
  check_for_conflicts(prices, diagnostics);
  diagnostics.throw_if_errors();
  return prices;
}

}  // namespace tco
