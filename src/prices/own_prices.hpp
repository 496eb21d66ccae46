#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "input/files.hpp"
#include "prices/price.hpp"

namespace tco {

/// The rows of one snapshot folder. A large folder's files in our own layout are only indexed by id, and a row is
/// parsed when its id is asked for.
class OwnPrices {
 public:
  OwnPrices(const Files& files, const std::filesystem::path& folder, Diagnostics& diagnostics);

  /// Of one id, or of all. Throws InputError if a row is bad, or two give one day different prices.
  [[nodiscard]] std::vector<Price> rows(const std::optional<std::string>& id) const;

 private:
  struct Line {
    std::size_t file = 0;
    std::size_t number = 0;
    std::string text;
    std::size_t date_at = 0;
    bool is_repeat = false;  ///< It says what the one before does, less than four weeks later.
  };

  struct IndexedFile {
    std::string name;
    std::string header;
  };

  /// False, with nothing indexed, if it is not in our layout.
  bool index(const std::string& name, std::string_view bytes);
  static void add_line(std::vector<Line>& lines, Line where, std::string_view text);

  std::map<std::string, std::vector<Price>> parsed_;
  std::vector<IndexedFile> files_;
  std::unordered_map<std::string, std::vector<Line>> lines_;
};

}  // namespace tco
