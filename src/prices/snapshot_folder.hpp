#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "prices/price.hpp"

namespace tco {

/// What to do with a price whose id and date the folder already has, at another amount.
enum class OnConflict { refuse, keep_old, replace };

struct Addition {
  std::size_t added = 0;
  std::size_t already_there = 0;
  std::vector<std::string> conflicts;  ///< Each says the id, the date and both amounts.
};

/// Appends the prices that the folder lacks to one file in it, making both if need be. With `OnConflict::refuse` and a
/// conflict, it throws InputError and writes nothing.
Addition add_to_folder(const std::filesystem::path& folder, const std::string& file_name,
                       const std::vector<Price>& prices, OnConflict on_conflict);

}  // namespace tco
