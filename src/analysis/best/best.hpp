#pragma once

#include <map>

#include "analysis/prices/newer_models.hpp"
#include "analysis/study.hpp"
#include "findings/findings.hpp"

namespace tco {

struct BestQuestion {
  std::optional<double> percentile{};  ///< Of the total, as a share. The mean is minimised if it is absent.
  std::optional<double> budget{};      ///< For cash up front, in the scenario's currency.
};

/// The best plans that can be made from a scenario's options.
struct BestPlans {
  struct Entry {
    std::size_t option = 0;  ///< Among those of the findings.
    double score = 0;        ///< Its mean, or the percentile that was asked for.
    double cheaper = 0;      ///< The share of futures in which it costs less than `plain`.
    double dearer = 0;
  };

  BestQuestion question;
  ScenarioTree tree;  ///< The scenario, with the plans as options.
  Findings findings;  ///< Of that, from trials that the search has not seen. It has no break-evens.
  std::vector<Entry>
      plans{};  ///< The best first; none if nothing is feasible. Each beats all simpler ones, or is `plain`.
  std::optional<Entry> plain{};       ///< The best option that is no mix.
  std::optional<Entry> buys_today{};  ///< The best plan that does, and the best that does not.
  std::optional<Entry> waits{};
  std::vector<std::string> switched_off{};  ///< In `tree`: those that would come first, but are over the budget.
  std::optional<std::size_t>
      first_in_tree{};  ///< The option that has the lowest mean there, if it is not the best plan.
  std::size_t tried = 0;
  std::vector<Message> notes{};
  std::vector<NewerModel> newer_models{};

  /// Throws InputError, and TextError if the scenario has too much or no work.
  static BestPlans of(const Study& study, const BestQuestion& question, const Execution& execution);
};

/// The base case's total of each option, by its name. It tells whether an edit has left the options as they were.
std::map<std::string, double> base_totals(const Study& study);

}  // namespace tco
