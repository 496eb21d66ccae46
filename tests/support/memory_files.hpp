#pragma once

#include <map>
#include <utility>

#include "input/files.hpp"

namespace tco::testing {

/// Files that exist nowhere but here.
class MemoryFiles final : public Files {
 public:
  using Path = std::filesystem::path;

  explicit MemoryFiles(std::map<Path, std::string> bytes = {}) : bytes_(std::move(bytes)) {}

  [[nodiscard]] ByteReader open(const Path& path, const Position& asked_at) const override {
    if (!bytes_.contains(canonical(path))) throw InputError(asked_at, verbatim("there is no file " + path.string()));
    return [unread = bytes_.at(canonical(path))](std::string& bytes) mutable {
      bytes += unread;
      return !std::exchange(unread, "").empty();
    };
  }

  [[nodiscard]] std::vector<Path> list(const Path& folder) const override {
    std::vector<Path> paths;
    for (const auto& file : bytes_) {
      if (file.first.parent_path() == folder) paths.push_back(file.first);
    }
    return paths;
  }

  [[nodiscard]] bool is_regular(const Path&) const override { return true; }
  [[nodiscard]] bool is_folder(const Path& path) const override { return !path.empty() && !list(path).empty(); }
  [[nodiscard]] Path canonical(const Path& path) const override { return path.lexically_normal(); }

 private:
  std::map<Path, std::string> bytes_;
};

}  // namespace tco::testing
