#include "system/disk.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "core/text.hpp"
#include "messages/system.hpp"

namespace tco {
namespace {

namespace fs = std::filesystem;

/// For the call that has just failed and set `errno`.
InputError unreadable(const fs::path& path, const Position& asked_at) {
  const std::string reason = lower(std::generic_category().message(errno));
  return {asked_at, msg::file_unreadable(path.string(), reason)};
}

class Disk final : public Files {
 public:
  [[nodiscard]] ByteReader open(const fs::path& path, const Position& asked_at) const override {
    std::FILE* opened = std::fopen(path.c_str(), "rb");
    if (opened == nullptr) throw unreadable(path, asked_at);
    return [file = std::shared_ptr<std::FILE>(opened, std::fclose), path, asked_at](std::string& bytes) {
      constexpr std::size_t kChunk = 1U << 16U;
      const std::size_t before = bytes.size();
      bytes.resize(before + kChunk);
      bytes.resize(before + std::fread(&bytes[before], 1, kChunk, file.get()));
      if (std::ferror(file.get()) != 0) throw unreadable(path, asked_at);
      return bytes.size() > before;
    };
  }

  [[nodiscard]] std::vector<fs::path> list(const fs::path& folder) const override {
    if (!fs::exists(folder)) return {};
    std::vector<fs::path> paths(fs::directory_iterator(folder), {});
    std::ranges::sort(paths);
    return paths;
  }

  [[nodiscard]] bool is_regular(const fs::path& path) const override {
    std::error_code missing;
    const fs::file_status status = fs::status(path, missing);
    return missing || fs::is_regular_file(status);
  }

  [[nodiscard]] bool is_folder(const fs::path& path) const override {
    std::error_code missing;
    return fs::is_directory(path, missing);
  }

  [[nodiscard]] fs::path canonical(const fs::path& path) const override {
    std::error_code unresolved;
    const fs::path real = fs::weakly_canonical(path, unresolved);
    return unresolved ? path : real;
  }
};

}  // namespace

const Files& disk() {
  static const Disk files;
  return files;
}

}  // namespace tco
