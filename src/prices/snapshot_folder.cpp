#include "prices/snapshot_folder.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <map>
#include <set>

#include "core/atomic_file.hpp"
#include "core/limits.hpp"
#include "prices/price_book.hpp"
#include "prices/snapshot_file.hpp"

namespace tco {
namespace {

namespace fs = std::filesystem;

/// Keeps two imports into one folder from losing each other's rows.
class FolderLock {
 public:
  explicit FolderLock(const fs::path& folder) : handle_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (handle_ >= 0) flock(handle_, LOCK_EX);
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock() {
    if (handle_ >= 0) close(handle_);
  }

 private:
  int handle_;
};

struct Place {
  fs::path file;
  std::size_t row;
};

/// A folder's files in memory, which are written back only if they change.
struct FolderContents {
  std::map<fs::path, std::vector<Price>> rows;
  std::multimap<std::pair<std::string, Date>, Place> places;
  std::set<fs::path> changed;
  std::set<fs::path> foreign;  ///< Not in our own layout, so writing them back could lose something.

  explicit FolderContents(const fs::path& folder) {
    Diagnostics diagnostics;
    for (const auto& path : snapshot_files(folder)) {
      const Source source = read_source(path, limits::kPriceFileBytes);
      const auto& prices = rows[path] = read_snapshot(source, diagnostics);
      for (std::size_t row = 0; row < prices.size(); ++row)
        places.emplace(std::pair(prices[row].id, prices[row].date), Place{path, row});
      if (source->text != snapshot_text(prices)) foreign.insert(path);
    }
    diagnostics.throw_if_errors();
  }
};

}  // namespace

Addition add_to_folder(const fs::path& folder, const std::string& file_name, const std::vector<Price>& prices,
                       OnConflict on_conflict) {
  std::error_code problem;
  fs::create_directories(folder, problem);
  if (problem)
    throw InputError(
        {}, fmt::format("cannot make the folder `{}`: {}; choose another", folder.string(), problem.message()));
  const FolderLock lock(folder);
  FolderContents contents(folder);
  fs::path target = folder / file_name;
  while (contents.foreign.contains(target)) target.replace_filename(target.stem().string() + "-more.csv");

  Addition addition;
  Diagnostics refusals;
  for (const Price& price : prices) {
    const auto [first, last] = contents.places.equal_range({price.id, price.date});
    if (first == last) {
      contents.rows[target].push_back(price);
      contents.changed.insert(target);
      ++addition.added;
      continue;
    }
    const Price old = contents.rows[first->second.file][first->second.row];
    if (same_amount(old, price)) {
      ++addition.already_there;
      continue;
    }
    const std::string conflict = fmt::format("`{}` on {} is {} in the folder, and {} in the new prices", price.id,
                                             price.date.iso(), old.with_its_unit(), price.with_its_unit());
    addition.conflicts.push_back(conflict);
    if (on_conflict == OnConflict::refuse) refusals.error(old.where, conflict + "; give `--replace` to overwrite it");
    for (auto place = first; place != last && on_conflict == OnConflict::replace; ++place) {
      if (contents.foreign.contains(place->second.file))
        refusals.error(old.where, conflict + "; this file is your own, so edit it yourself");
      contents.rows[place->second.file][place->second.row] = price;
      contents.changed.insert(place->second.file);
    }
  }
  refusals.throw_if_errors();
  std::map<fs::path, std::string> texts;
  for (const fs::path& path : contents.changed) {
    if ((texts[path] = snapshot_text(contents.rows[path])).size() <= limits::kPriceFileBytes) continue;
    throw InputError({}, fmt::format("`{}` would pass the limit of {} MiB; import fewer prices at once", path.string(),
                                     limits::kPriceFileBytes >> 20U));
  }
  for (const auto& [path, text] : texts) write_atomically(path, text);
  return addition;
}

}  // namespace tco
