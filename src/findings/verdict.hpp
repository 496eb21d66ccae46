#pragma once

#include <cstddef>
#include <optional>

#include "simulation/result.hpp"

namespace tco {

/// Which option to choose, and how sure that is. Every command and format shows this one conclusion.
struct Verdict {
  enum class Call {
    none_feasible,
    only_option,
    too_close,    ///< A decision should not rest on the order of the two best.
    lowest_mean,  ///< The best is the cheapest in under 60 % of futures.
    probable,     ///< In under 95 %.
    sure,
  };

  Call call = Call::none_feasible;
  std::optional<std::size_t> best{};  ///< The feasible option with the lowest mean total.
  std::optional<std::size_t> runner_up{};
  std::optional<std::size_t> best_of_another_kind{};
  bool is_tie = false;
  bool is_within_sampling_error = false;   ///< More trials could swap the two best.
  std::optional<double> rests_on_worth{};  ///< Of the best one's machines at the end, if it would lose without that.

  static Verdict of(const Result& result);
  [[nodiscard]] bool is_too_close() const { return call == Call::too_close; }
};

}  // namespace tco
