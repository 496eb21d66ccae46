#pragma once

#include <mutex>
#include <set>

#include "system/disk.hpp"

namespace tco {

/// This machine's files, for a command that writes one too. It remembers which it has opened.
class RecordedFiles final : public Files {
 public:
  using Path = std::filesystem::path;

  [[nodiscard]] ByteReader open(const Path& path, const Position& asked_at) const override;
  [[nodiscard]] std::vector<Path> list(const Path& folder) const override { return disk().list(folder); }
  [[nodiscard]] bool is_regular(const Path& path) const override { return disk().is_regular(path); }
  [[nodiscard]] bool is_folder(const Path& path) const override { return disk().is_folder(path); }
  [[nodiscard]] Path canonical(const Path& path) const override { return disk().canonical(path); }

  /// Throws TextError if the target is one of them, under any name.
  void refuse_to_overwrite(const Path& target) const;

 private:
  mutable std::mutex mutex_;
  mutable std::set<Path> opened_;
};

}  // namespace tco
