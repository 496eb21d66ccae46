#pragma once

#include <map>
#include <string>

#include "input/files.hpp"

namespace tco {

/// Files that exist nowhere but here.
class MemoryFiles final : public Files {
 public:
  using Path = std::filesystem::path;

  /// A file that is not here is opened in `others`, if there are any.
  explicit MemoryFiles(std::map<Path, std::string> bytes = {}, const Files* others = nullptr)
      : bytes_(std::move(bytes)), others_(others) {}

  [[nodiscard]] ByteReader open(const Path& path, const Position& asked_at) const override;
  [[nodiscard]] std::vector<Path> list(const Path& folder) const override;
  [[nodiscard]] bool is_regular(const Path& path) const override {
    return bytes_.contains(canonical(path)) || others_ == nullptr || others_->is_regular(path);
  }
  [[nodiscard]] bool is_folder(const Path& path) const override { return !path.empty() && !list(path).empty(); }
  [[nodiscard]] Path canonical(const Path& path) const override { return path.lexically_normal(); }

 private:
  std::map<Path, std::string> bytes_;
  const Files* others_;
};

}  // namespace tco
