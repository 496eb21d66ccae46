#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "core/diagnostic.hpp"

namespace tco {

using Source = std::shared_ptr<const SourceText>;

/// Decodes UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte-order mark. Line ends become `\n`, and
/// non-breaking spaces plain ones. Throws InputError if the bytes are not text.
Source decode_source(std::string name, std::string_view bytes);

/// Reads and decodes a file. Throws InputError, at `asked_at`, if it cannot be read or is longer than `most_bytes`.
Source read_source(const std::filesystem::path& path, std::size_t most_bytes, const Position& asked_at = {});

/// One of the files that are built into the binary.
Source builtin_source(std::string_view path);

}  // namespace tco
