#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/source_file.hpp"
#include "prices/price.hpp"

namespace tco {

/// What a file held.
class Import {
 public:
  std::vector<Price> prices;
  std::map<std::string, std::vector<std::string>> skipped;  ///< The entries, by the English of their reason.
  std::vector<Diagnostic> warnings;

  /// Of two prices for one id and date, the first stays.
  void add(Price price);
  void skip(const Message& reason, std::string entry) { skipped[reason.english()].push_back(std::move(entry)); }

  /// The price that was added with this key; null if there is none.
  [[nodiscard]] const Price* find(const Price::Key& key) const;

 private:
  std::map<Price::Key, std::size_t> index_;
};

struct Feed {
  std::string_view name;
  std::string_view address;  ///< Empty if it is not published.
  bool needs_date;           ///< Whether its files do not say when they were current.

  /// Throws InputError if the file is not of this format.
  Import (*read)(const Source& source, std::optional<Date> date);
};

const std::vector<Feed>& all_feeds();

/// Reads the file, and refuses a web page or a file with no price. Throws InputError.
Import import_feed(const Feed& feed, const Source& source, std::optional<Date> date);

/// The file in a snapshot folder that these prices go to.
std::string file_name_for(const Feed& feed, const Import& import);

// A file for each.
Import read_gpurentalprices(const Source& source, std::optional<Date> date);
Import read_genai_prices(const Source& source, std::optional<Date> date);
Import read_litellm(const Source& source, std::optional<Date> date);
Import read_openrouter(const Source& source, std::optional<Date> date);
Import read_focus_rates(const Source& source, std::optional<Date> date);
Import read_ecb(const Source& source, std::optional<Date> date);
Import read_eurostat(const Source& source, std::optional<Date> date);

/// The error for a file of another format. `expected` says what this one holds.
InputError not_this_feed(const Source& source, const Message& expected);

}  // namespace tco
