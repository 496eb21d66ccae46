#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <tuple>

#include "core/unicode.hpp"
#include "messages/core.hpp"

namespace tco {
namespace {

/// Insertions, deletions, changes and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> two_back(b.size() + 1);
  std::vector<std::size_t> previous(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (std::size_t i = 1; i <= a.size(); ++i) {
    two_back.swap(previous);
    previous.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] == b[j - 1] ? 0U : 1U)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        row[j] = std::min(row[j], two_back[j - 2] + 1);
    }
  }
  return row.back();
}

std::string shift_letters(std::string_view text, char from, char to) {
  std::string shifted(text);
  for (char& c : shifted) {
    if (c >= from && c < from + 26) c = static_cast<char>(c - from + to);
  }
  return shifted;
}

}  // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  const auto first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::string lower(std::string_view text) { return shift_letters(text, 'A', 'a'); }
std::string upper(std::string_view text) { return shift_letters(text, 'a', 'A'); }

std::string squashed(std::string_view text) {
  std::string kept = lower(text);
  std::erase_if(kept, [](char c) { return !is_letter(c) && !is_digit(c); });
  return kept;
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> pieces;
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    pieces.emplace_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.emplace_back(text);
  return pieces;
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
  std::string joined;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (i > 0) joined += separator;
    joined += pieces[i];
  }
  return joined;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string replaced;
  for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    replaced.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return replaced.append(text);
}

std::string listed(const std::vector<std::string>& items, std::string_view last_word) {
  if (items.size() < 2) return join(items, "");
  return fmt::format("{} {} {}", join({items.begin(), items.end() - 1}, ", "), last_word, items.back());
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string ticked(std::string_view text) {
  constexpr std::size_t kColumns = 70;
  return fmt::format("`{}`", shortened(text, kColumns));
}

std::vector<std::string> ticked(const std::vector<std::string>& texts) {
  return map_each(texts, [](const auto& text) { return ticked(text); });
}

std::optional<std::string> nearest(std::string_view word, const std::vector<std::string>& candidates) {
  constexpr std::size_t kLongestWord = 120;
  if (word.size() > kLongestWord) return std::nullopt;
  const std::string wanted = lower(word);
  std::size_t to_beat = std::min<std::size_t>((word.size() + 1) / 3, 4) + 1;
  std::optional<std::string> best;
  for (const auto& candidate : candidates) {
    if (candidate.size() > word.size() + to_beat || word.size() > candidate.size() + to_beat) continue;
    if (const std::size_t distance = edit_distance(wanted, lower(candidate)); distance < to_beat) {
      to_beat = distance;
      best = candidate;
    }
  }
  return best;
}

std::vector<std::string> most_alike(std::string_view name, const std::vector<std::string>& candidates,
                                    std::size_t most) {
  const auto squeezed = [](std::string_view text) {
    std::string plain = lower(text);
    std::erase_if(plain, [](char c) { return c == '-' || c == '_' || c == ' '; });
    return plain;
  };
  const std::string wanted = squeezed(name.substr(0, 120));
  const auto parts = split(wanted, '/');
  std::vector<std::tuple<std::size_t, std::size_t, std::string>> scored;
  for (const std::string& candidate : candidates) {
    const std::string plain = squeezed(candidate);
    const auto missing = static_cast<std::size_t>(
        std::ranges::count_if(parts, [&](const std::string& part) { return plain.find(part) == std::string::npos; }));
    const std::size_t distance = edit_distance(wanted, plain);
    if (missing < parts.size() || distance <= 2) scored.emplace_back(distance <= 1 ? 0 : missing, distance, candidate);
  }
  std::ranges::sort(scored);
  std::vector<std::string> best;
  for (std::size_t i = 0; i < std::min(most, scored.size()); ++i) best.push_back(std::get<2>(scored[i]));
  return best;
}

Message did_you_mean(const std::vector<std::string>& alike, const Message& otherwise) {
  return alike.empty() ? otherwise : msg::did_you_mean(listed(ticked(alike), "or"));
}

Message suggestion(std::string_view word, const std::vector<std::string>& candidates) {
  constexpr std::size_t kMostShown = 30;
  if (const auto near = nearest(word, candidates)) return msg::did_you_mean(ticked(*near));
  if (candidates.empty()) return msg::nothing_to_choose();
  if (candidates.size() > kMostShown) return msg::check_spelling();
  return msg::use_one_of(listed(ticked(candidates), "or"));
}

}  // namespace tco
