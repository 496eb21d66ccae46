
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "messages/system.hpp"
#include "system/disk.hpp"

namespace tco {
namespace {

/// Keeps two imports into one folder from losing each other's rows.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder) : handle_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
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

}  // namespace

void prepare_folder(const std::filesystem::path& folder) {
  std::error_code problem;
  std::filesystem::create_directories(folder, problem);
  if (problem) throw InputError({}, msg::folder_cannot_be_made(folder.string(), problem.message()));
  check_writable(folder / "new-prices");
}

Addition add_to_folder(const std::filesystem::path& folder, const std::string& file_name,
                       const std::vector<Price>& prices, OnConflict on_conflict) {
  prepare_folder(folder);
  const FolderLock lock(folder);
  Addition addition = merge_with_folder(disk(), folder, file_name, prices, on_conflict);
  for (const auto& [path, text] : addition.texts) write_atomically(path, text);
  return addition;
}

}  // namespace tco
