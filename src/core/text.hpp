#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"
#include "core/ranges.hpp"

namespace tco {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

std::string_view trim(std::string_view text);

/// These two change ASCII letters only, whatever the locale.
std::string lower(std::string_view text);
std::string upper(std::string_view text);

/// The ASCII letters, in lower case, and the digits: `RTX-3090` and `rtx 3090` come out alike.
std::string squashed(std::string_view text);

/// Keeps empty pieces.
std::vector<std::string> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view last_word = "and");

/// "1 month", "2 months".
std::string counted(std::size_t count, std::string_view noun);

/// A user's text in backticks for a message, cut short if it is long.
std::string ticked(std::string_view text);
std::vector<std::string> ticked(const std::vector<std::string>& texts);

/// The candidate that `word` is most likely a slip for, if one is near enough.
std::optional<std::string> nearest(std::string_view word, const std::vector<std::string>& candidates);

/// The candidates that share most words with `name`, for names of several parts such as ids.
std::vector<std::string> most_alike(std::string_view name, const std::vector<std::string>& candidates,
                                    std::size_t most);

/// The cure for an unknown word: "did you mean `x`?", or else the choices.
Message suggestion(std::string_view word, const std::vector<std::string>& candidates);
/// "did you mean `a` or `b`?", or `otherwise` if nothing is alike.
Message did_you_mean(const std::vector<std::string>& alike, const Message& otherwise);

}  // namespace tco
