#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace tco {

/// A regular expression in ECMAScript's syntax. It hides `<regex>`, which takes seconds to compile.
class Pattern {
 public:
  /// The text that matched, and then each group's.
  using Groups = std::vector<std::string>;

  /// Throws std::runtime_error if it is no regular expression.
  explicit Pattern(const std::string& expression);
  /// For one that a user's file gives, on which backtracking might never end. Nothing if it cannot be read.
  static std::optional<Pattern> from_outside(const std::string& expression);

  /// Of the whole text.
  [[nodiscard]] std::optional<Groups> match(const std::string& text) const;
  /// The first match within the text.
  [[nodiscard]] std::optional<Groups> find(const std::string& text) const;
  [[nodiscard]] bool matches_start(const std::string& text) const;
  /// `$1` in the replacement is the first group.
  [[nodiscard]] std::string replace(const std::string& text, const std::string& replacement) const;

 private:
  struct Compiled;
  explicit Pattern(std::shared_ptr<const Compiled> compiled) : compiled_(std::move(compiled)) {}

  std::shared_ptr<const Compiled> compiled_;
};

}  // namespace tco
