#include "input/source_file.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <cstdint>
#include <optional>

#include "core/builtin_files.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "input/files.hpp"
#include "messages/input.hpp"

namespace tco {
namespace {

using namespace std::string_view_literals;

constexpr auto kByteOrderMark = "\xEF\xBB\xBF"sv;

std::optional<std::string> to_utf8(std::string bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string text(3 * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  if (unread != 0) return std::nullopt;
  text.resize(text.size() - room);
  return text;
}

}  // namespace

const char* wide_encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0)) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF") || (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0)) return "UTF-16BE";
  return nullptr;
}

std::string decode_text(const std::string& name, std::string_view bytes, const char* wide_encoding) {
  const bool is_ascii = std::ranges::all_of(bytes, [](char byte) { return (byte & 0x80) == 0; });
  const char* encoding = wide_encoding;
  if (encoding == nullptr && !is_ascii && !is_utf8(bytes))
    encoding = bytes.starts_with(kByteOrderMark) ? "UTF-8" : "WINDOWS-1252";
  auto text = encoding != nullptr ? to_utf8(std::string(bytes), encoding) : std::string(bytes);
  if (!text || text->find('\0') != std::string::npos) throw InputError({}, msg::not_a_text_file(ticked(name)));
  // 0x1A is DOS's end of file; a byte-order mark in the middle is left by joining two files.
  if (text->ends_with('\x1A')) text->pop_back();
  for (const auto& [from, to] : {std::pair{kByteOrderMark, ""sv},
                                 {"\r\n", "\n"},
                                 {"\r", "\n"},
                                 {"\u00A0", " "},
                                 {"\u202F", " "},
                                 {"\u200B", ""}}) {
    if (text->find(from) != std::string::npos) text = replace_all(*text, from, to);
  }
  return std::move(*text);
}

Source decode_source(std::string name, std::string_view bytes) {
  std::string text = decode_text(name, bytes, wide_encoding_of(bytes));
  return std::make_shared<SourceText>(SourceText{std::move(name), std::move(text)});
}

void Files::require_regular(const std::filesystem::path& path, const Position& asked_at) const {
  if (!is_regular(path)) throw InputError(asked_at, msg::not_a_regular_file(ticked(path.string())));
}

std::string Files::bytes(const std::filesystem::path& path, std::size_t most_bytes, const Position& asked_at) const {
  const ByteReader read_more = open(path, asked_at);
  std::string bytes;
  while (read_more(bytes)) {
    if (bytes.size() > most_bytes) throw InputError(asked_at, msg::file_too_large(path.string(), most_bytes >> 20U));
  }
  return bytes;
}

Source Files::read(const std::filesystem::path& path, std::size_t most_bytes, const Position& asked_at) const {
  return decode_source(path.string(), bytes(path, most_bytes, asked_at));
}

Source builtin_source(std::string_view path) {
  for (const auto& file : builtin_files()) {
    if (file.path == path) return std::make_shared<SourceText>(SourceText{std::string(path), std::string(file.text)});
  }
  throw std::logic_error(fmt::format("{} is not built in", path));
}

}  // namespace tco
