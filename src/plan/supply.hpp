#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "scenario/model/scenario.hpp"

namespace tco {

struct Sizing;

/// By item of the workload: whether some of it is there.
using Work = std::vector<bool>;

/// A helper is paid only for the work that it takes: its staff and own costs are left out, and so is its subscription
/// if it has prices.
enum class Duty { own, helper };

/// Some work, priced by one option's rules.
struct Supply {
  std::size_t provider = 0;  ///< The option whose rules price it.
  Duty duty = Duty::own;
  std::size_t member = 0;          ///< The provider or, for a helper, the first option that sends it work.
  Work work{};                     ///< All that may reach it and stay, in any stage.
  std::vector<bool> sends_jobs{};  ///< By stage: whether it has jobs for its `jobs_on`.
  bool starts_on_order = false;    ///< It is there from the start, and its work waits for its `lead_time`.
  std::shared_ptr<const Sizing> sizing{};
};

/// Where one option's work goes. It costs the sum of its supplies. A plain option routes all to itself, in one stage.
struct Sourcing {
  std::vector<Routes> stages;
  std::vector<std::size_t> delays;  ///< By step: the months until its routes can take over.
  /// The members, each after all that send it work; then the helpers. An option may be both, in different stages.
  std::vector<Supply> supplies;
  std::optional<std::size_t> in_circle;  ///< A member whose work would come back to it.

  static Sourcing of(const Scenario& scenario, std::size_t option);
};

}  // namespace tco
