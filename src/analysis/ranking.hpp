#pragma once

#include <string>
#include <vector>

#include "analysis/study.hpp"
#include "findings/verdict.hpp"

namespace tco {

/// How the options stand in one variant of a scenario: what a what-if keeps of a result.
struct Ranking {
  struct Entry : OptionSummary {
    std::string name{};
    std::optional<Message> why_infeasible{};
    bool is_good_enough = true;
    Standing standing = Standing::same;
    double machine_months = 0;  ///< In the base case, as is the next.
    double most_machines = 0;
  };
  struct Payback {
    std::string option;
    std::string against;
    BreakEven months;
  };

  std::vector<Diagnostic> errors{};    ///< If there are any, this is no scenario, and the rest is empty.
  std::vector<Diagnostic> warnings{};  ///< Those of reading and planning.
  std::vector<Entry> options{};
  std::vector<std::size_t> order{};  ///< The feasible ones: the contenders and then the others, the cheapest first.
  std::vector<Payback> paybacks{};
  Verdict verdict{};

  static Ranking of(const Result& result);
  /// Of the scenario as it stands, on the trials of a what-if.
  static Ranking of(const Study& study, std::uint64_t trials, const Execution& execution);
  /// These give null or nothing if there is none.
  [[nodiscard]] const Entry* winner() const { return verdict.best ? &options[*verdict.best] : nullptr; }
  [[nodiscard]] std::optional<std::string> recommendation() const {
    return verdict.best ? std::optional(winner()->name) : std::nullopt;
  }
  [[nodiscard]] const Entry* feasible(const std::string& name) const;
};

/// Reads, plans and simulates each of `count` variants afresh, with the same random numbers.
std::vector<Ranking> rankings_of(std::size_t count, const std::function<ScenarioFile(std::size_t)>& variant,
                                 std::uint64_t trials, const Execution& execution,
                                 const BreakEvens& break_evens = BreakEvens::none());

}  // namespace tco
