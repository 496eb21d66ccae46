#include "input/yaml_pitfalls.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "messages/input.hpp"

namespace tco {
namespace {

constexpr auto kNowhere = std::string_view::npos;

std::string_view text_from(const Position& where) { return std::string_view(where.source->text).substr(where.offset); }

std::size_t closing_quote(std::string_view text) {
  const char quote = text[0];
  for (std::size_t i = 1; i < text.size(); ++i) {
    const bool escapes = quote == '"' ? text[i] == '\\' : text.substr(i, 2) == "''";
    if (escapes) {
      ++i;
    } else if (text[i] == quote) {
      return i;
    }
  }
  return kNowhere;
}

bool starts_with_key(std::string_view line) {
  line = trim(line);
  const auto end = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-");
  return end != 0 && end != kNowhere && (line.substr(end) == ":" || line.substr(end, 2) == ": ");
}

}  // namespace

std::optional<Diagnostic> check_before_parsing(const Source& source) {
  const std::string_view text = source->text;
  bool in_indentation = true;
  std::size_t brackets_in_a_row = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '\t' && in_indentation) {
      const auto next = text.find_first_not_of(" \t", i);
      if (next == kNowhere) break;
      if (text[next] != '\n' && text[next] != '#') return Diagnostic{{source, i}, msg::tab_indents()};
      i = next - 1;
    } else if (static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\t') {
      return Diagnostic{{source, i}, msg::control_character()};
    }
    in_indentation = c == '\n' || (in_indentation && c == ' ');
    // yaml-cpp reads all of these before it reports the first.
    brackets_in_a_row = c == '[' || c == '{' ? brackets_in_a_row + 1 : 0;
    if (brackets_in_a_row > limits::kDepth) return Diagnostic{{source, i}, msg::yaml_too_deep(limits::kDepth)};
  }
  return std::nullopt;
}

std::optional<Message> runaway_quote(const Position& scalar) {
  const std::string_view text = text_from(scalar);
  if (!text.starts_with('"') && !text.starts_with('\'')) return std::nullopt;
  const std::size_t end = closing_quote(text);
  if (end == kNowhere) return msg::quote_unclosed();
  const auto lines = split(text.substr(0, end), '\n');
  if (std::none_of(lines.begin() + 1, lines.end(), starts_with_key)) return std::nullopt;
  return msg::quote_swallows_keys();
}

bool spells_null(const Position& where, bool as_key) {
  const std::string_view text = text_from(where);
  const std::string_view word = text.substr(0, text.find_first_of(" \t\n,]}:"));
  return (word == "~" || lower(word) == "null") && text.substr(word.size()).starts_with(':') == as_key;
}

bool splits_number(const Position& scalar) {
  const std::string& text = scalar.source->text;
  const std::size_t at = scalar.offset;
  return at >= 2 && is_digit(text[at]) && text[at - 1] == ',' && is_digit(text[at - 2]);
}

std::string without_smart_quotes(std::string_view text) {
  for (const auto& [open, close] : {std::pair<std::string_view, std::string_view>{"“", "”"}, {"‘", "’"}, {"„", "“"}}) {
    if (text.size() < open.size() + close.size() || !text.starts_with(open) || !text.ends_with(close)) continue;
    const std::string_view inside = text.substr(open.size(), text.size() - open.size() - close.size());
    if (inside.find(close) == kNowhere) return std::string(inside);
  }
  return std::string(text);
}

Diagnostic explain_syntax_error(const Position& where, const std::string& message,
                                const std::optional<Position>& open_bracket) {
  const auto says = [&](std::string_view words) { return message.find(words) != std::string::npos; };
  if (says("flow") && open_bracket) return {*open_bracket, msg::bracket_unclosed()};
  if (says("EOF")) return {where, msg::quote_above_unclosed()};
  if (says("anchor") || says("alias")) return {where, msg::alias_without_anchor()};
  if (says("escape") || says("hex")) return {where, msg::backslash_in_quotes()};
  return {where, msg::yaml_invalid(message)};
}

}  // namespace tco
