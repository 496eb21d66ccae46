#include "document/language.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "core/builtin_files.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "input/yaml.hpp"

namespace tco {
namespace {

Source language_source(const std::string& name, const Files& files) {
  if (name.ends_with(".yaml") || name.ends_with(".yml")) return files.read(name, limits::kModelFileBytes);
  std::vector<std::string> codes = {"en"};
  for (const BuiltinFile& file : builtin_files()) {
    if (!file.path.starts_with("models/languages/")) continue;
    if (codes.emplace_back(std::filesystem::path(file.path).stem().string()) == lower(name))
      return builtin_source(file.path);
  }
  throw TextError(fmt::format("there is no language {}; use {}, or a YAML file of your own", ticked(name),
                              listed(ticked(codes), "or")));
}

/// What stands in the text for each `{}` of the pattern, if it matches.
std::optional<std::vector<std::string>> captures(std::string_view pattern, std::string_view text) {
  std::vector<std::string> found;
  std::size_t hole = pattern.find("{}");
  if (hole == std::string_view::npos) return pattern == text ? std::optional(found) : std::nullopt;
  if (!text.starts_with(pattern.substr(0, hole))) return std::nullopt;
  text.remove_prefix(hole);
  while (hole != std::string_view::npos) {
    pattern.remove_prefix(hole + 2);
    hole = pattern.find("{}");
    const std::string_view literal = pattern.substr(0, hole);
    const bool is_last = hole == std::string_view::npos;
    const std::size_t at = is_last ? text.rfind(literal) : text.find(literal);
    if (at == std::string_view::npos || (is_last && at + literal.size() != text.size())) return std::nullopt;
    found.emplace_back(text.substr(0, at));
    text.remove_prefix(at + literal.size());
  }
  return found;
}

/// `34641` as `34,641`. Four digits may be a year, and stay as they are.
std::string with_long_numbers_grouped(std::string_view text) {
  std::string result;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::max(at + 1, std::min(text.find_first_not_of("0123456789", at), text.size()));
    std::string piece(text.substr(at, end - at));
    const bool is_long = piece.size() > 4 && (at == 0 || text[at - 1] != '.');
    for (std::size_t cut = piece.size(); is_long && cut > 3; cut -= 3) piece.insert(cut - 3, 1, ',');
    result += piece;
    at = end;
  }
  return result;
}

}  // namespace

const Language& Language::english() {
  static const Language language;
  return language;
}

Language Language::named(const std::string& name, const Files& files) {
  Language language;
  if (lower(name) == "en") return language;
  Diagnostics diagnostics;
  const NodePtr root = parse_yaml(language_source(name, files), diagnostics);
  const std::vector<std::string> keys = {"code", "decimal_mark", "thousands_mark", "words", "messages", "phrases"};
  for (const std::string& key : keys) {
    if (root->find(key) == nullptr)
      diagnostics.error(root->where, fmt::format("a language needs `{}`; add it, as in models/languages/es.yaml", key));
  }
  for (const Member& member : root->members) {
    if (std::count(keys.begin(), keys.end(), member.key) == 0)
      diagnostics.error(member.where,
                        fmt::format("unknown key {}; {}", ticked(member.key), suggestion(member.key, keys)));
  }
  diagnostics.throw_if_errors();
  language.code_ = (*root)["code"].text;
  language.decimal_mark_ = (*root)["decimal_mark"].text;
  language.thousands_mark_ = (*root)["thousands_mark"].text;
  for (const Member& entry : (*root)["words"].members) language.words_[entry.key] = entry.value->text;
  for (const Member& entry : (*root)["phrases"].members) language.phrases_[entry.key] = entry.value->text;
  for (const Member& entry : (*root)["messages"].members) language.messages_.emplace_back(entry.key, entry.value->text);
  return language;
}

std::string_view Language::looked_up(const Dictionary& dictionary, std::string_view english) {
  const auto found = dictionary.find(english);
  return found == dictionary.end() ? english : found->second;
}

std::string Language::filled(std::string_view pattern, const std::vector<std::string>& arguments) {
  std::string text;
  for (std::size_t at = 0, next = 0; at < pattern.size(); ++at) {
    const std::string_view rest = pattern.substr(at);
    const bool is_numbered = rest.size() > 2 && rest[0] == '{' && is_digit(rest[1]) && rest[2] == '}';
    if (!is_numbered && !rest.starts_with("{}")) {
      text += rest[0];
      continue;
    }
    const std::size_t index = is_numbered ? static_cast<std::size_t>(rest[1] - '0') : next++;
    if (index < arguments.size()) text += arguments[index];
    at += is_numbered ? 2 : 1;
  }
  return text;
}

std::string Language::figure(std::string_view english) const {
  const std::string with_groups = with_long_numbers_grouped(english);
  english = with_groups;
  std::string text;
  for (std::size_t at = 0; at < english.size(); ++at) {
    std::size_t end = at;
    while (end < english.size() && is_letter(english[end])) ++end;
    const char c = english[at];
    const bool is_in_number =
        at > 0 && at + 1 < english.size() && is_digit(english[at - 1]) && is_digit(english[at + 1]);
    if (end > at) {
      text += looked_up(words_, english.substr(at, end - at));
      at = end - 1;
    } else {
      text += is_in_number && c == '.' ? decimal_mark_ : is_in_number && c == ',' ? thousands_mark_ : std::string(1, c);
    }
  }
  return text;
}

std::string Language::word(std::string_view english, const std::string& under) const {
  const std::string in_place = fmt::format("{}.{}", under, english);
  return replace_all(looked_up(words_, words_.contains(in_place) ? std::string_view(in_place) : english), "_", " ");
}

std::string Language::translate(const std::string& message) const {
  std::string text;
  bool is_open = false;
  for (const char c : translated(message)) text += c != '`' ? std::string(1, c) : (is_open = !is_open) ? "“" : "”";
  return text;
}

std::string Language::translated(const std::string& message) const {
  for (const auto& [pattern, translation] : messages_) {
    auto parts = captures(pattern, message);
    if (!parts) continue;
    for (std::string& part : *parts) {
      if (!part.empty() && part.size() < message.size())
        part = is_digit(part.front()) && part.find("×") == std::string::npos ? figure(part) : translated(part);
    }
    return filled(translation, *parts);
  }
  return message;
}

}  // namespace tco
