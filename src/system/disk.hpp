#pragma once

#include <filesystem>
#include <string_view>

#include "input/files.hpp"
#include "prices/snapshot_folder.hpp"

namespace tco {

/// This machine's files. One whose name ends in `.gz`, `.zst`, `.bz2` or `.xz` is unpacked as it is read.
const Files& disk();

using FileContents = std::vector<std::pair<std::filesystem::path, std::string_view>>;

/// Writes the file whole or not at all, even if the disk fills or the user presses Ctrl-C. Throws SystemError.
void write_atomically(const std::filesystem::path& path, std::string_view bytes);
/// The same for files that belong together: none is put in its place before all are written.
void write_atomically(const FileContents& files);

/// Throws the SystemError that `write_atomically` would, as far as that can be known before the work.
void check_writable(const std::filesystem::path& path);

/// Makes the snapshot folder if need be, and checks that it can be written. Throws InputError or SystemError.
void prepare_folder(const std::filesystem::path& folder);

/// Writes what `merge_with_folder` works out, and makes the folder if need be.
Addition add_to_folder(const std::filesystem::path& folder, const std::string& file_name,
                       const std::vector<Price>& prices, OnConflict on_conflict);

}  // namespace tco
