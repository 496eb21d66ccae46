#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/diagnostic.hpp"
#include "input/source_file.hpp"

// What yaml-cpp accepts in silence or reports obscurely, found by looking at the source text.
namespace tco {

/// Tabs in the indentation, control characters, and brackets nested past the limit.
std::optional<Diagnostic> check_before_parsing(const Source& source);

/// The message for a quoted scalar that never closes or that swallows the keys below it.
std::optional<Message> runaway_quote(const Position& scalar);

/// Whether `null` or `~` stands here, as a key or as a value. yaml-cpp reports a missing value the same way.
bool spells_null(const Position& where, bool as_key);

/// Whether a digit and a comma stand right before the digit here.
bool splits_number(const Position& scalar);

std::string without_smart_quotes(std::string_view text);

/// Adds a cure to yaml-cpp's message.
Diagnostic explain_syntax_error(const Position& where, const std::string& message,
                                const std::optional<Position>& open_bracket);

}  // namespace tco
