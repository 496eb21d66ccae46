#include "analysis/what_if/better_serving.hpp"

#include <algorithm>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "messages/analysis.hpp"
#include "sizing/tuning.hpp"

namespace tco {
namespace {

/// The base case of an option with some further settings.
struct TunedOption {
  ServingSettings settings;
  double machines = kNever;  ///< The most that it needs.
  double total = kNever;
};

TunedOption tuned_option(const ServingSettings& settings, const BaseOption& base) {
  if (base.why_infeasible) return {settings};
  return {settings, std::ranges::max(map_each(base.use, &MonthOfUse::machines)), base.total()};
}

/// Of those that need the fewest machines, the one with the fewest settings, unless another costs a twentieth less.
TunedOption best_tuned(const Study& study, const Plan& plan, std::size_t option, TunedOption best,
                       const Execution& execution) {
  const auto& traffic = plan.scenario.workload.traffic;
  const bool caches_prompts =
      std::ranges::any_of(traffic, [&](const Stream& one) { return !plan[one.cached].is_always_zero(); });
  const KeyPath path = KeyPath::of_option(plan.scenario.options[option].name);
  const double as_written = best.machines;
  for (const ServingSettings& settings : ServingSettings::all_for(*plan.sizing(option).deployment, caches_prompts)) {
    execution.throw_if_cancelled();
    const Edits edits = map_each(settings.keys(), [&](const auto& key) {
      return Edit{path.child(key.first), Edit::Replace{key.second}};
    });
    const TunedOption tuned =
        tuned_option(settings, BaseCase::of(Plan::of(study.read(edits).scenario), {option}).options.front());
    if (tuned.machines < as_written && (tuned.machines < best.machines || tuned.total < 0.95 * best.total))
      best = tuned;
  }
  return best;
}

bool may_be_tuned(const Plan& plan, std::size_t option) {
  const Machines* machines = plan.scenario.options[option].machines();
  if (machines == nullptr || !machines->throughput || !machines->throughput->is_estimate || machines->benchmark)
    return false;
  const auto& deployment = plan.sizing(option).deployment;
  return deployment && !deployment->llm.is_encoder();
}

}  // namespace

void add_better_serving(Findings& findings, const Study& study, const Result& result, const Execution& execution) {
  for (std::size_t i = 0; i < findings.options.size(); ++i) {
    if (!may_be_tuned(result.plan, i)) continue;
    const Machines& machines = *result.plan.scenario.options[i].machines();
    const TunedOption written = tuned_option({}, result.base.options[i]);
    if (written.machines <= std::max(1.0, machines.min_machines) + machines.spares) continue;
    const TunedOption best = best_tuned(study, result.plan, i, written, execution);
    if (best.total >= written.total) continue;
    const std::string keys =
        join(map_each(best.settings.keys(), [](const auto& key) { return "`" + key.first + ": " + key.second + "`"; }),
             ", ");
    OptionFindings& option = findings.options[i];
    if (option.base.why_infeasible) {
      option.base.why_infeasible = msg::or_serve_it_with(*option.base.why_infeasible, keys);
      continue;
    }
    const Message saving =
        figure(with_thousands(to_digits(written.total - best.total, 2)) + " " + findings.terms.currency);
    const auto note = best.settings.ram ? msg::would_need_fewer_machines_and_ram : msg::would_need_fewer_machines;
    option.notes.insert(option.notes.begin(), {note(figure(counted(static_cast<std::size_t>(best.machines), "machine")),
                                                    written.machines, keys, saving),
                                               "", true});
  }
}

}  // namespace tco
