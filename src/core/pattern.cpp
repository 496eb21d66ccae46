#include "core/pattern.hpp"

#include <array>
#include <regex>

#include "core/ranges.hpp"

namespace tco {
namespace {

/// Backtracking is the faster, but several repetitions can make it run for ever.
std::regex::flag_type regex_flags_for([[maybe_unused]] const std::string& regex) {
#ifdef __GLIBCXX__
  const auto repeats = std::ranges::count_if(regex, [](char c) { return contains(std::string_view("*+?{"), c); });
  const bool repeats_a_group = std::ranges::any_of(
      std::array{")*", ")+", "){"}, [&](const char* mark) { return regex.find(mark) != std::string::npos; });
  if (repeats > 3 || repeats_a_group) return std::regex::ECMAScript | std::regex_constants::__polynomial;
#endif
  return std::regex::ECMAScript;
}

Pattern::Groups groups_in(const std::smatch& found) {
  return map_each(found, [](const std::ssub_match& group) { return group.str(); });
}

}  // namespace

struct Pattern::Compiled {
  std::regex regex;
};

Pattern::Pattern(const std::string& expression)
    : compiled_(std::make_shared<Compiled>(Compiled{std::regex(expression)})) {}

std::optional<Pattern> Pattern::from_outside(const std::string& expression) {
  constexpr std::size_t kLongest = 2000;  // The library compiles by recursion.
  if (expression.size() > kLongest) return std::nullopt;
  try {
    return Pattern(std::make_shared<Compiled>(Compiled{std::regex(expression, regex_flags_for(expression))}));
  } catch (const std::regex_error&) {
    return std::nullopt;
  }
}

std::optional<Pattern::Groups> Pattern::match(const std::string& text) const {
  std::smatch found;
  return std::regex_match(text, found, compiled_->regex) ? std::optional(groups_in(found)) : std::nullopt;
}

std::optional<Pattern::Groups> Pattern::find(const std::string& text) const {
  std::smatch found;
  return std::regex_search(text, found, compiled_->regex) ? std::optional(groups_in(found)) : std::nullopt;
}

bool Pattern::matches_start(const std::string& text) const {
  return std::regex_search(text, compiled_->regex, std::regex_constants::match_continuous);
}

std::string Pattern::replace(const std::string& text, const std::string& replacement) const {
  return std::regex_replace(text, compiled_->regex, replacement);
}

}  // namespace tco
