#pragma once

#include "simulation/summary.hpp"

namespace tco {

struct Findings;

/// Whether an option repays what it costs more than another at first, and when. Every output shows this one figure.
struct Payback {
  enum class Kind {
    at_once,       ///< It is never behind.
    for_good,      ///< In most futures it catches up, and stays ahead.
    if_sold,       ///< Only with what its machines fetch.
    not_for_good,  ///< It catches up, and falls behind again.
    unlikely,      ///< It does in a few futures.
    never
  };
  static constexpr std::array<std::string_view, 6> kKindNames = {"at-once",      "for-good", "if-sold",
                                                                 "not-for-good", "unlikely", "never"};

  std::size_t option = 0;
  std::size_t against = 0;
  Kind kind = Kind::never;
  BreakEven months{};  ///< The break-even that its kind speaks of; for the last two, that for good.

  static Payback of(const Findings& findings, std::size_t option, std::size_t against);
  /// Of the cheapest purchase against the other kinds; without one, of the first option that costs more up front than
  /// another. The first is the one that the decision turns on.
  static std::vector<Payback> all_in(const Findings& findings);
  /// Adds the break-evens that the first screen needs. The findings need have none.
  static void want_for_first_screen(const Findings& findings, BreakEvens& wanted);
};

}  // namespace tco
