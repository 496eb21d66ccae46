#pragma once

#include <map>

#include "input/files.hpp"
#include "requests/routes.hpp"

namespace tco {

/// The logs of a request. They never reach the disk.
class DroppedLogs final : public Files {
 public:
  using Path = std::filesystem::path;

  explicit DroppedLogs(const PageRequest& request);

  /// The one file, or the folder of all.
  [[nodiscard]] std::string name() const { return places_.size() == 1 ? places_.begin()->first.string() : kFolder; }

  [[nodiscard]] ByteReader open(const Path& path, const Position& asked_at) const override;
  [[nodiscard]] std::vector<Path> list(const Path& folder) const override;
  [[nodiscard]] bool is_regular(const Path& path) const override { return !is_folder(path); }
  [[nodiscard]] bool is_folder(const Path& path) const override { return places_.size() > 1 && path == kFolder; }
  [[nodiscard]] Path canonical(const Path& path) const override { return path; }

 private:
  static constexpr const char* kFolder = "logs";
  const PageRequest& request_;
  std::map<Path, std::size_t> places_;
};

}  // namespace tco
