#pragma once

#include <vector>

#include "findings/verdict.hpp"

namespace tco {

/// What a reader should know of one option, and need do nothing about.
struct Note {
  Message predicate;  ///< It follows a name, and makes a sentence with it.
  /// A member's name, if it is about one; or else empty, for the option's own.
  std::string member{};
  bool is_premise = false;  ///< The total rests on it. The others are results.

  /// If its option wins, nobody should act without knowing this.
  [[nodiscard]] bool qualifies_a_win() const;
  /// It says why the sum to approve is well above what is ordered today.
  [[nodiscard]] bool explains_a_reserve() const;

  bool operator==(const Note&) const = default;
};

/// Each is for a feasible option.
std::vector<Note> notes_before_trials(const Plan& plan, const BaseOption& base);
std::vector<Note> notes_from_trials(const Result& result, std::size_t option);
std::vector<Note> notes_on_ranking(const Result& result, const Verdict& verdict, std::size_t option);

}  // namespace tco
