#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/diagnostic.hpp"
#include "input/source_file.hpp"
#include "prices/price.hpp"

// A snapshot is a CSV table with a price in each row. A user's quote sheet is one too.
namespace tco {

/// Rows without a date get `undated_rows_on`, if it is given. Bad rows are reported to `diagnostics`.
std::vector<Price> read_snapshot(const Source& source, Diagnostics& diagnostics,
                                 std::optional<Date> undated_rows_on = std::nullopt);

/// With a header. `read_snapshot` gives the same prices back.
std::string snapshot_text(const std::vector<Price>& prices);

/// Whether the id is lower-case words of letters, digits, `.`, `-` and `_`, with slashes between.
bool is_price_id(std::string_view id);

}  // namespace tco
