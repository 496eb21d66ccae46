#pragma once

#include <vector>

#include "cli/command.hpp"
#include "cli/progress_bar.hpp"
#include "prices/price_book.hpp"
#include "report/report.hpp"
#include "scenario/scenario.hpp"
#include "simulation/simulate.hpp"
#include "sizing/catalogue.hpp"

// What the commands that read scenarios or prices share.
namespace tco {

inline constexpr Flag kSnapshotsFlag = {"snapshots", "DIR", "Also read the prices in this folder. Repeatable.", true};

inline constexpr Flag kCatalogueFlag = {"catalogue", "FILE", "Also read the GPUs and models in this file. Repeatable.",
                                        true};

/// `own`, then the flags that edit a scenario.
std::vector<Flag> with_scenario_flags(std::vector<Flag> own);

/// `own`, then those flags and the ones that steer a simulation.
std::vector<Flag> with_simulation_flags(std::vector<Flag> own);

/// The user's own folder, then those of `TCO_SNAPSHOTS`, then those of `--snapshots`.
std::vector<std::filesystem::path> snapshot_folders(const Arguments& arguments, const Environment& environment);

/// With the files in the user's own folder, and then those of `--catalogue`.
Catalogue load_catalogue(const Arguments& arguments, const Environment& environment);

/// The first operand, with the flags applied. `today` stands in for a missing `as_of`.
Scenario load_scenario(const Arguments& arguments, const Environment& environment, const PriceBook& book, Date today);
Scenario load_scenario(const Arguments& arguments, const Environment& environment);

Execution execution_for(const Arguments& arguments, const Environment& environment, ProgressBar& bar);

/// `format` is `text` or `md`.
std::string drawn(const Report& report, const std::string& format, const Environment& environment);

void print_warnings(const std::vector<Diagnostic>& warnings, const Environment& environment);

}  // namespace tco
