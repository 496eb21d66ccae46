#pragma once

#include "simulation/result.hpp"

namespace tco {

/// The spread of a result over time, from the same trials. Options are the best few, the cheapest first.
struct Outlook {
  static constexpr std::size_t kMostOptions = 8;

  /// Undiscounted.
  struct Budget {
    double capital = 0;
    double running = 0;
    double p80 = 0;  ///< Of both together.
  };
  struct Option {
    std::size_t index = 0;          ///< Its place in the scenario, here and below.
    std::vector<double> cash_p5{};  ///< At each of `months`, as are the next two.
    std::vector<double> cash_p50{};
    std::vector<double> cash_p95{};
    std::vector<double> totals{};  ///< The percentiles from 1 to 99.
    std::vector<Budget> years{};
    Budget all_years{};
  };
  struct Payback {
    std::size_t option = 0;
    std::size_t against = 0;
    std::vector<double> chance_by_month{};
  };

  std::vector<std::size_t> months{};  ///< From 0 to the horizon; every one, unless there are many.
  std::vector<Option> options{};
  std::vector<Payback> paybacks{};  ///< A few, with purchases and the best options first.
  Bounds saving{0, 0};              ///< The 90 % range of the runner-up's total less the best one's.
  double regret_p95 = 0;            ///< Of the best option.

  /// The result needs a feasible option.
  static Outlook of(const Result& result, const Execution& execution);
};

}  // namespace tco
