#include "prices/snapshot_folder.hpp"

#include <set>

#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "messages/prices.hpp"
#include "prices/price_book.hpp"
#include "prices/snapshot_file.hpp"
#include "prices/snapshot_index.hpp"

namespace tco {
namespace {

namespace fs = std::filesystem;

struct Place {
  fs::path file;
  std::size_t row;
};

/// The files that bear on these prices: those with a row of the same id on its day, or the last one before. Small
/// folders, and files that cannot be indexed, count whole.
std::set<fs::path> files_that_matter(const Files& files, const fs::path& folder, const std::vector<Price>& prices) {
  using DatedFile = std::pair<std::string, std::size_t>;
  std::map<std::string, std::vector<DatedFile>, std::less<>> files_by_id;
  for (const Price& price : prices) files_by_id[price.id];
  const auto paths = snapshot_files(files, folder);
  std::set<fs::path> needed;
  std::size_t bytes_parsed = 0;
  for (std::size_t file = 0; file < paths.size(); ++file) {
    const std::string bytes = files.bytes(paths[file], limits::kPriceFileBytes);
    const auto rows = bytes_parsed + bytes.size() > kMostSnapshotBytesParsed ? index_snapshot(bytes) : std::nullopt;
    if (!rows) {
      bytes_parsed += bytes.size();
      needed.insert(paths[file]);
      continue;
    }
    for (const IndexedRow& row : *rows) {
      if (const auto found = files_by_id.find(row.id()); found != files_by_id.end())
        found->second.emplace_back(row.iso_date(), file);
    }
  }
  for (auto& entry : files_by_id) std::ranges::sort(entry.second);
  for (const Price& price : prices) {
    const auto& dated = files_by_id[price.id];
    const std::string day = price.date.iso();
    auto row = std::ranges::lower_bound(dated, DatedFile(day, 0));
    if (row != dated.begin()) row = std::ranges::lower_bound(dated, DatedFile(std::prev(row)->first, 0));
    for (; row != dated.end() && row->first <= day; ++row) needed.insert(paths[row->second]);
  }
  return needed;
}

/// Some of a folder's files in memory, which are written back only if they change.
struct FolderContents {
  std::map<fs::path, std::vector<Price>> rows;
  std::multimap<Price::Key, Place> places;
  std::set<fs::path> changed;
  std::set<fs::path> foreign;  ///< Not in our own layout, so writing them back could lose something.

  void read(const Files& files, const fs::path& path, Diagnostics& diagnostics) {
    if (rows.contains(path)) return;
    const Source source = files.read(path, limits::kPriceFileBytes);
    const auto& prices = rows[path] = read_snapshot(source, diagnostics);
    for (std::size_t row = 0; row < prices.size(); ++row) places.emplace(prices[row].key(), Place{path, row});
    if (source->text != snapshot_text(prices)) foreign.insert(path);
  }

  /// Gives the days from this one on, on which a row was found unchanged, a row of their own.
  void split_at(const std::string& id, Date day) {
    const auto after = places.lower_bound({id, day, false});
    if (after == places.begin()) return;
    const Place place = std::prev(after)->second;
    Price& old = rows[place.file][place.row];
    const auto later = std::ranges::lower_bound(old.seen, day);
    if (old.id != id || later == old.seen.end()) return;
    Price rest = old;
    rest.date = *later;
    rest.seen.assign(std::next(later), old.seen.end());
    old.seen.erase(later, old.seen.end());
    places.emplace(rest.key(), Place{place.file, rows[place.file].size()});
    rows[place.file].push_back(std::move(rest));
  }

  /// The row that holds on the price's day, if that has another amount, keeps its sightings of that day and later
  /// apart.
  void make_room_for(const Price& price) {
    const auto after = places.upper_bound(price.key());
    if (after == places.begin() || price.is_withdrawn) return;
    const Place place = std::prev(after)->second;
    const Price& old = rows[place.file][place.row];
    if (old.id != price.id || same_amount(old, price)) return;
    split_at(price.id, price.date);
    split_at(price.id, price.date.plus_days(1));
  }

  /// If the folder's row from before that day says just the same, notes the day in it and returns true.
  bool note_sighting(const Price& price) {
    const auto after = places.lower_bound(price.key());
    if (after == places.begin()) return false;
    const Place& place = std::prev(after)->second;
    Price& old = rows[place.file][place.row];
    Price again = price;
    std::tie(again.date, again.seen) = std::tie(old.date, old.seen);
    if (old.id != price.id || foreign.contains(place.file) || snapshot_text({again}) != snapshot_text({old}))
      return false;
    if (price.date <= old.last_seen()) return true;
    const Date before = old.seen.size() > 1 ? old.seen[old.seen.size() - 2] : old.date;
    if (!old.seen.empty() && old.seen.back().days_since(before) < Price::kDaysBetweenSightings) old.seen.pop_back();
    old.seen.push_back(price.date);
    changed.insert(place.file);
    return true;
  }
};

}  // namespace

Addition merge_with_folder(const Files& files, const fs::path& folder, const std::string& file_name,
                           const std::vector<Price>& prices, OnConflict on_conflict) {
  FolderContents contents;
  Diagnostics diagnostics;
  for (const fs::path& path : files_that_matter(files, folder, prices)) contents.read(files, path, diagnostics);
  const auto existing = snapshot_files(files, folder);
  fs::path target = folder / file_name;
  for (; contains(existing, target); target.replace_filename(target.stem().string() + "-more.csv")) {
    contents.read(files, target, diagnostics);
    if (!contents.foreign.contains(target)) break;
  }
  diagnostics.throw_if_errors();

  Addition addition;
  Diagnostics refusals;
  for (const Price& price : prices) {
    contents.make_room_for(price);
    const auto [first, last] = contents.places.equal_range(price.key());
    const auto row_at = [&](const auto& place) -> const Price& {
      return contents.rows[place.second.file][place.second.row];
    };
    const bool only_adds_retirement =
        first != last && !price.retires.empty() && same_amount(row_at(*first), price) &&
        std::none_of(first, last, [&](const auto& place) { return row_at(place).retires == price.retires; });
    if (first == last && contents.note_sighting(price)) {
      ++addition.already_there;
      continue;
    }
    if (first == last || only_adds_retirement) {
      contents.rows[target].push_back(price);
      contents.changed.insert(target);
      ++addition.added;
      continue;
    }
    const Price& old = row_at(*first);
    const Position where = old.where;  // The row may be replaced.
    if (same_amount(old, price)) {
      ++addition.already_there;
      continue;
    }
    const Message conflict =
        msg::folder_has_another_price(price.id, price.date.iso(), old.with_its_unit(), price.with_its_unit());
    addition.conflicts.push_back(conflict);
    if (on_conflict == OnConflict::refuse) refusals.error(where, msg::conflict_needs_replace(conflict));
    for (auto place = first; place != last && on_conflict == OnConflict::replace; ++place) {
      if (contents.foreign.contains(place->second.file)) refusals.error(where, msg::conflict_in_own_file(conflict));
      contents.rows[place->second.file][place->second.row] = price;
      contents.changed.insert(place->second.file);
    }
  }
  refusals.throw_if_errors();
  for (const fs::path& path : contents.changed) {
    addition.texts[path] = snapshot_text(contents.rows[path]);
    if (addition.texts[path].size() > limits::kPriceFileBytes)
      throw InputError({}, msg::snapshot_too_large(path.string(), limits::kPriceFileBytes >> 20U));
  }
  return addition;
}

}  // namespace tco
