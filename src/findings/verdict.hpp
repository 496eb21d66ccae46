#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/ranges.hpp"
#include "simulation/result.hpp"

namespace tco {

/// Which option to choose, and how sure that is. Every command and format shows this one conclusion.
struct Verdict {
  /// How the best option stands against its `rival`.
  enum class Call {
    none_feasible,
    only_option,
    too_close,    ///< The gap is too small for a decision to rest on.
    depends,      ///< The gap is wide, but it goes the other way in over 40 % of futures.
    hedge,        ///< It decides as it goes, so its expected saving counts and not how often it wins.
    lowest_mean,  ///< `chance` is under 60 %.
    probable,     ///< Under 95 %.
    sure,
  };

  static constexpr double kNearlySure = 0.95;

  Call call = Call::none_feasible;
  std::optional<std::size_t> best{};        ///< The contender with the lowest mean total.
  std::vector<std::size_t> best_of_kind{};  ///< The cheapest first.
  std::optional<std::size_t> rival{};       ///< The best of another kind or, if there is one kind, the runner-up.
  std::vector<std::size_t> near_equals{};   ///< Of the best one's kind, and about as good. Empty if there is one kind.
  std::optional<std::size_t> next_best{};   ///< Apart from those.
  double chance = 0;                        ///< That the best or a near-equal is the cheapest.
  bool is_tie = false;                      ///< With the rival.
  std::optional<double> rests_on_worth{};   ///< Of the best one's machines at the end, if it would lose without that.

  double gap = 0;                         ///< What the best saves against the rival, on average.
  bool is_within_sampling_error = false;  ///< More trials could swap the two cheapest options, of whatever kind.

  [[nodiscard]] bool is_too_close() const { return call == Call::too_close; }
  /// By `Call`, as JSON names them.
  static constexpr std::array<std::string_view, 8> kCallNames = {"",      "cheapest",        "too-close", "depends",
                                                                 "hedge", "lowest-expected", "probably",  "cheapest"};
  [[nodiscard]] std::string_view call_name() const { return kCallNames.at(static_cast<std::size_t>(call)); }

  static Verdict of(const Result& result);
  /// Whether it is worth a note that another option falls behind this one.
  [[nodiscard]] bool is_a_yardstick(std::size_t option, std::optional<std::size_t> status_quo) const {
    return contains(best_of_kind, option) || option == rival || option == status_quo;
  }
};

}  // namespace tco
