#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "input/files.hpp"
#include "prices/price.hpp"

namespace tco {

/// What to do with a price whose id and date the folder already has, at another amount.
enum class OnConflict { refuse, keep_old, replace };

struct Addition {
  std::size_t added = 0;
  std::size_t already_there = 0;
  std::vector<Message> conflicts;                      ///< Each says the id, the date and both amounts.
  std::map<std::filesystem::path, std::string> texts;  ///< Of the files that change.
};

/// Works out how the folder changes if the prices that it lacks are appended to one file in it. It writes nothing.
/// With `OnConflict::refuse` and a conflict, it throws InputError.
Addition merge_with_folder(const Files& files, const std::filesystem::path& folder, const std::string& file_name,
                           const std::vector<Price>& prices, OnConflict on_conflict);

}  // namespace tco
