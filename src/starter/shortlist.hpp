#pragma once

#include "simulation/execution.hpp"
#include "starter/starter.hpp"

namespace tco {

/// A first scenario, with the cheapest few offers of each kind that can serve the work.
struct Shortlist {
  std::string yaml{};      ///< Empty if no offer can.
  std::size_t offers = 0;  ///< Those that were tried.
  std::vector<Message> notes{};

  /// `study` has no scenario yet. `edits` are those of `--set`. Throws TextError or InputError.
  static Shortlist of(const Needs& needs, const Edits& edits, const Study& study, const Execution& execution);
};

}  // namespace tco
