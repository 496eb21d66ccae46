#pragma once

#include "prices/snapshot_folder.hpp"

namespace tco {

/// Writes what `merge_with_folder` works out, and makes the folder if need be.
Addition add_to_folder(const std::filesystem::path& folder, const std::string& file_name,
                       const std::vector<Price>& prices, OnConflict on_conflict);

}  // namespace tco
