#include "analysis/what_if/sweep.hpp"

#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "messages/analysis.hpp"

namespace tco {
namespace {

void check_axes(const std::vector<Axis>& axes) {
  if (axes.empty() || axes.size() > 2) throw TextError(msg::one_or_two_axes());
  if (axes.size() == 1) return;
  if (axes[0].varied.path() == axes[1].varied.path()) throw TextError(msg::axes_share_a_path());
  if (std::max(axes[0].values.size(), axes[1].values.size()) > limits::kMapSteps)
    throw TextError(msg::map_over_limit(limits::kMapSteps));
}

std::vector<Diagnostic> warnings_of(const Scenario& scenario, const Sweep& sweep) {
  constexpr std::size_t kMostNew = 5;
  std::vector<Diagnostic> all = scenario.warnings;
  for (const Axis& axis : sweep.axes) {
    if (const auto warning = axis.varied.warning()) all.push_back(*warning);
  }
  for (const Ranking& cell : sweep.cells) {
    for (const Diagnostic& warning : cell.warnings) {
      const auto says_the_same = [&](const Diagnostic& old) { return old.message == warning.message; };
      if (all.size() < scenario.warnings.size() + kMostNew && std::ranges::none_of(all, says_the_same))
        all.push_back(warning);
    }
  }
  return all;
}

}  // namespace

Sweep Sweep::of(const Study& study, std::vector<Axis> axes, const Execution& execution) {
  check_axes(axes);
  const Scenario scenario = study.read().scenario;
  std::size_t count = 1;
  for (const Axis& axis : axes) count *= axis.values.size();
  Sweep sweep{Terms::of(scenario, study.settings_for(count)), std::move(axes)};
  const auto variant = [&](std::size_t cell) {
    Edits all;
    for (std::size_t i = 0; i < sweep.axes.size(); ++i)
      append(all, sweep.axes[i].varied.edits_for(sweep.value_at(cell, i)));
    return study.read_for_what_if(all);
  };
  sweep.cells = rankings_of(count, variant, sweep.terms.trials, execution,
                            sweep.axes.size() == 1 ? BreakEvens::all() : BreakEvens::none());
  for (const Ranking& cell : sweep.cells) {
    for (const Diagnostic& error : cell.errors) {
      if (error.where.source && error.where.source->flag == Edit::Vary::kFlag) throw InputError({error});
    }
  }
  if (std::ranges::none_of(sweep.cells, [](const Ranking& cell) { return cell.errors.empty(); }))
    throw InputError(sweep.cells.front().errors);
  sweep.warnings = warnings_of(scenario, sweep);
  return sweep;
}

const std::string& Sweep::value_at(std::size_t cell, std::size_t axis) const {
  const std::size_t across = axes.front().values.size();
  return axes[axis].values[axis == 0 ? cell % across : cell / across];
}

}  // namespace tco
