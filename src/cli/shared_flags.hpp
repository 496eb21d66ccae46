#pragma once

#include <vector>

#include "analysis/study.hpp"
#include "cli/command.hpp"
#include "cli/progress_bar.hpp"
#include "core/limits.hpp"
#include "document/document.hpp"
#include "prices/price_book.hpp"
#include "scenario/model/scenario.hpp"
#include "simulation/simulate.hpp"
#include "sizing/catalogue.hpp"
#include "system/disk.hpp"

// What the commands that read scenarios or prices share.
namespace tco {

inline constexpr Flag kFormatFlag = {"format", "text|json|csv|md", "What to print (default text)."};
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
Catalogue load_catalogue(const Arguments& arguments, const Environment& environment, const Files& files = disk());

/// Those of `--set`.
Edits edits_asked(const Arguments& arguments);
/// All of a study but its scenario.
Study empty_study(const Arguments& arguments, const Environment& environment, const Files& files = disk());
/// With `--set` and `--as-of` applied.
ScenarioTree with_flags(ScenarioTree tree, const Arguments& arguments);
/// Of the first operand, with the flags applied.
Study load_study(const Arguments& arguments, const Environment& environment, const Files& files = disk());

/// What `work` gives for the execution that the flags ask for. A progress bar shows meanwhile.
template <class Work>
auto with_progress(const Arguments& arguments, const Environment& environment, const Work& work) {
  ProgressBar bar(environment);
  return work(Execution{.threads = arguments.whole_number("threads", 1, limits::kThreads).value_or(environment.cores),
                        .on_progress = [&bar](double done) { bar.show(done); }});
}

/// In the format that `kFormatFlag` names.
void print(const Output& output, const std::string& format, const Environment& environment);
void print_warnings(const std::vector<Diagnostic>& warnings, const Environment& environment);

}  // namespace tco
