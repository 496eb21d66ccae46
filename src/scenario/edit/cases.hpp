#pragma once

#include <string>
#include <vector>

#include "scenario/edit/scenario_tree.hpp"

namespace tco {

/// A named set of changes to a scenario.
struct Case {
  std::string name;
  std::vector<Member> changes{};  ///< Each key is a path, as `--set` takes it.

  [[nodiscard]] ScenarioTree applied_to(ScenarioTree tree) const {
    for (const Member& change : changes) tree.set(change.key, change.value);
    return tree;
  }
};

/// Those under the scenario's `cases`. It checks their form; whether they leave a valid scenario shows when it is read.
std::vector<Case> cases_in(const Node& scenario, Diagnostics& diagnostics);

}  // namespace tco
