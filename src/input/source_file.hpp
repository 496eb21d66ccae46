#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/diagnostic.hpp"

namespace tco {

using Source = std::shared_ptr<const SourceText>;

/// Decodes UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte-order mark. Line ends become `\n`, and
/// non-breaking spaces plain ones. Throws InputError if the bytes are not text.
Source decode_source(std::string name, std::string_view bytes);

/// The encoding that the start of a file shows, as iconv names it; null if it is UTF-8 or Windows-1252.
const char* wide_encoding_of(std::string_view bytes);

/// The text of `decode_source`, for a part of a file whose encoding is known.
std::string decode_text(const std::string& name, std::string_view bytes, const char* wide_encoding);

/// One of the files that are built into the binary.
Source builtin_source(std::string_view path);

}  // namespace tco
