#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "costs/base_case.hpp"
#include "plan/plan.hpp"
#include "simulation/simulate.hpp"
#include "simulation/summary.hpp"

namespace tco {

/// From these chances, a lead is probable, and then sure.
inline constexpr double kClearOdds = 0.6;
inline constexpr double kNearlySure = 0.95;

/// Everything that is known about a scenario after its simulation.
struct Result {
  Plan plan;
  BaseCase base;
  Summary summary;
  std::vector<Diagnostic> warnings;

  /// Throws InputError.
  static Result of(Plan plan, const Execution& execution, BreakEvens break_evens = BreakEvens::found);
  static Result of(Scenario scenario, const Execution& execution) {
    return of(Plan::of(std::move(scenario)), execution);
  }

  [[nodiscard]] const Scenario& scenario() const { return plan.scenario; }

  // These three take an index into `summary.options`.
  [[nodiscard]] const Option& option(std::size_t i) const { return plan.scenario.options[summary.options[i].option]; }
  [[nodiscard]] const BaseOption& base_of(std::size_t i) const { return base.options[summary.options[i].option]; }
  [[nodiscard]] const std::string& name(std::size_t i) const { return option(i).name; }

  /// The feasible option with the lowest mean total; null if there is none.
  [[nodiscard]] const Option* recommendation() const {
    return summary.ranking.empty() ? nullptr : &option(summary.ranking.front());
  }

  /// The pairs whose break-even means something: the first costs more at t = 0. The best-ranked pairs come first.
  [[nodiscard]] std::vector<std::pair<std::size_t, std::size_t>> investments() const;

  /// Whether more trials could swap the two lowest means.
  [[nodiscard]] bool lead_is_within_sampling_error() const;
  /// Whether the two best options are so near that a decision should not rest on their order.
  [[nodiscard]] bool is_too_close_to_call() const;
};

}  // namespace tco
