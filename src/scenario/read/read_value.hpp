#pragma once

#include <optional>
#include <string>

#include "scenario/read/fields.hpp"
#include "scenario/read/reading.hpp"
#include "scenario/value_kinds.hpp"

namespace tco {

/// Reads a value of any form and adds it to the scenario. After an error it is there but not valid.
ValueId read_value(Reading& reading, const Cursor& cursor, const ValueKind& kind);

/// The same for a value that is drawn once, and does not move.
ValueId read_draw(Reading& reading, const Cursor& cursor, const ValueKind& kind);

/// The same for a value that may be neither uncertain nor moving. In base units; nothing after an error.
std::optional<double> read_known(Reading& reading, const Cursor& cursor, const ValueKind& kind);

/// The same for a period, in whole months.
std::optional<std::size_t> read_months(Reading& reading, const Cursor& cursor, std::size_t fewest);

/// A cost or a job is a value with further keys. These keep its value's keys alone, or the others alone.
Cursor value_part(const Cursor& cursor);
Cursor other_part(const Cursor& cursor);

/// The written `date`, `source` and `note`. It refuses those that a `snapshot` beside them would contradict.
Provenance read_provenance(const Fields& fields);

/// How a value moves: by the class under `moves`, or else by `usual_class` if that is not empty. A written `trend`
/// replaces the class's, and a written `volatility` or `jumps` replaces both of those. `stream` is the value's.
Movement read_movement(Reading& reading, const Fields& written, const std::string& stream,
                       const std::string& usual_class);

}  // namespace tco
