#pragma once

#include <filesystem>
#include <string>

namespace tco {

/// A new folder that only this user can read, and that goes away with this object. Throws SystemError.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] std::string operator/(const std::string& name) const { return (path_ / name).string(); }
  /// Empty if there is no such file.
  [[nodiscard]] std::string bytes_of(const std::string& name) const;

 private:
  std::filesystem::path path_;
};

}  // namespace tco
