#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "input/source_file.hpp"

namespace tco {

/// Appends a file's next bytes, and returns false at its end.
using ByteReader = std::function<bool(std::string&)>;

/// Where files come from. `system` has the one that reads the disk; every other part reads through this.
class Files {
 public:
  virtual ~Files() = default;

  /// This and the reader that it returns throw InputError, at `asked_at`, if the file cannot be read.
  [[nodiscard]] virtual ByteReader open(const std::filesystem::path& path, const Position& asked_at) const = 0;
  /// Sorted by name; none if the folder does not exist.
  [[nodiscard]] virtual std::vector<std::filesystem::path> list(const std::filesystem::path& folder) const = 0;
  /// False for a folder, a device, or a pipe, which can be read only once. A missing file is left for `open` to report.
  [[nodiscard]] virtual bool is_regular(const std::filesystem::path& path) const = 0;
  [[nodiscard]] virtual bool is_folder(const std::filesystem::path& path) const = 0;
  /// The same for all paths that lead to one file.
  [[nodiscard]] virtual std::filesystem::path canonical(const std::filesystem::path& path) const = 0;

  /// For a file that the user did not name in person. Reading a pipe or a device could wait for ever, or take input
  /// that was meant for another program. Throws InputError.
  void require_regular(const std::filesystem::path& path, const Position& asked_at = {}) const;

  /// The whole file as it is. It throws as `read` does.
  [[nodiscard]] std::string bytes(const std::filesystem::path& path, std::size_t most_bytes,
                                  const Position& asked_at = {}) const;
  /// The whole file, decoded. Throws InputError if it cannot be read or is longer than `most_bytes`.
  [[nodiscard]] Source read(const std::filesystem::path& path, std::size_t most_bytes,
                            const Position& asked_at = {}) const;
};

}  // namespace tco
