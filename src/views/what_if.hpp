#pragma once

#include "analysis/diff.hpp"
#include "analysis/sensitivity.hpp"
#include "analysis/solve.hpp"
#include "analysis/sweep.hpp"
#include "document/document.hpp"
#include "starter/shortlist.hpp"

namespace tco {

// What the what-if commands print.

Output sweep_output(const Sweep& sweep);
Output solve_output(const Solution& solution);
Output diff_output(const Diff& diff);
Output sensitivity_output(const Sensitivity& sensitivity);
/// `result` is that of the scenario written to `file`.
Output init_output(const Shortlist& shortlist, const Result& result, const std::string& file);

/// The result as it would be saved.
SavedRun saved_run(const Result& result, const std::string& label);

/// For a sweep of two axes.
DecisionMap map_of(const Sweep& sweep);
Tornado tornado_of(const Sensitivity& sensitivity, std::size_t most_bars);
/// `rig.electricity`, or `runpod.rate + 2 linked`.
std::string name_of(const Factor& factor);
/// The crossing in the scenario's unit, to as many digits as set it apart from today's value.
std::string value_text(const Search& search, const Crossing& crossing);

}  // namespace tco
