#pragma once

#include <string>
#include <vector>

#include "analysis/study.hpp"
#include "simulation/result.hpp"

namespace tco {

/// How the options stand in one variant of a scenario: what a what-if keeps of a result.
struct Ranking {
  struct Entry {
    std::string name;
    std::optional<Message> why_infeasible{};
    double mean = 0;
    double p5 = 0;
    double p95 = 0;
    double probability_cheapest = 0;
    double machine_months = 0;  ///< In the base case, as is the next.
    double most_machines = 0;
  };
  struct Payback {
    std::string option;
    std::string against;
    BreakEven months;
  };

  std::vector<Diagnostic> errors{};    ///< If there are any, this is no scenario, and the rest is empty.
  std::vector<Diagnostic> warnings{};  ///< The reader's.
  std::vector<Entry> options{};
  std::vector<std::size_t> order{};  ///< Of the feasible ones.
  std::vector<Payback> paybacks{};
  bool is_too_close_to_call = false;

  static Ranking of(const Result& result);
  /// Null if there is none, here and below.
  [[nodiscard]] const Entry* winner() const { return order.empty() ? nullptr : &options[order.front()]; }
  [[nodiscard]] const Entry* feasible(const std::string& name) const;
};

/// Reads, plans and simulates each of `count` variants afresh, with the same random numbers.
std::vector<Ranking> rankings_of(std::size_t count, const std::function<Scenario(std::size_t)>& variant,
                                 std::uint64_t trials, const Execution& execution,
                                 BreakEvens break_evens = BreakEvens::skipped);

}  // namespace tco
