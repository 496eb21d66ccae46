#include "analysis/best/best.hpp"

#include "analysis/best/plan_search.hpp"
#include "analysis/best/plan_writer.hpp"
#include "analysis/sensitivity/importance.hpp"
#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "messages/analysis.hpp"

namespace tco {
namespace {

using Entry = BestPlans::Entry;

/// Enough for a share in whole percent.
constexpr std::uint64_t kCountedTrials = 20'000;

bool is_over_budget(const Result& result, std::size_t option, const BestQuestion& question) {
  return question.budget && is_behind(result.base.options[option].cash.front(), *question.budget);
}

/// Some of a scenario's options, on one set of trials.
class FinalRound {
 public:
  FinalRound(const Study& study, const std::vector<std::string>& names, const BestQuestion& question,
             const Execution& execution)
      : has_percentile_(question.percentile) {
    auto [scenario, run] = study.read();
    result = Result::of(Plan::of(std::move(scenario)), run, execution, BreakEvens::none());
    std::vector<std::size_t> options = result.summary.contenders();
    std::erase_if(options, [&](std::size_t i) {
      return !contains(names, result.plan.scenario.options[i].name) || is_over_budget(result, i, question);
    });
    run.trials = std::min(run.trials, limits::kDetailedTrials);
    const auto totals = has_percentile_ ? totals_by_trial(result.plan, run, options, execution.inner(execution.threads))
                                        : TrialTotals();
    for (std::size_t i = 0; i < options.size(); ++i)
      entries_.push_back({options[i], has_percentile_ ? quantile_of(totals[i], *question.percentile)
                                                      : result.summary.options[options[i]].mean});
    sort_stably(entries_, {}, &Entry::score);
  }

  /// Those of a sort that beat all simpler ones of it by more than the noise, the best first.
  [[nodiscard]] std::vector<Entry> worth_their_parts(const std::function<bool(std::size_t)>& is_of_sort) const {
    std::vector<Entry> kept;
    for (const Entry& entry : entries_) {
      const auto is_as_good = [&](const Entry& other) {
        // Two mixes that differ only by noise are one plan, and the earlier is the user's own.
        const bool is_twin =
            other.option < entry.option &&
            (parts_of(entry.option) > 0 ? !clearly_beats(other, entry)
                                        : !is_behind(other.score, entry.score) && !is_behind(entry.score, other.score));
        const bool is_simpler = parts_of(other.option) < parts_of(entry.option) + (is_twin ? 1 : 0);
        return is_of_sort(other.option) && is_simpler && !clearly_beats(entry, other);
      };
      if (is_of_sort(entry.option) && std::ranges::none_of(entries_, is_as_good)) kept.push_back(entry);
    }
    return kept;
  }

  [[nodiscard]] std::optional<Entry> best(const std::function<bool(std::size_t)>& is_of_sort) const {
    const auto kept = worth_their_parts(is_of_sort);
    return kept.empty() ? std::nullopt : std::optional(kept.front());
  }

  /// `to_keep` asks for a purchase that no step gives up.
  [[nodiscard]] bool buys_today(std::size_t option, bool to_keep) const {
    const auto& stages = result.plan.sourcing[option].stages;
    return std::ranges::any_of(stages.front().members, [&](std::size_t member) {
      return is_purchase(result.plan.scenario.options[member]) && (!to_keep || stages.back().names(member));
    });
  }

  /// A plan that waits often costs just what the plain option does, so ties count for neither.
  void count_futures(BestPlans& found, const Execution& execution) const {
    std::vector<Entry*> entries;
    entries.reserve(found.plans.size() + 3);
    for (Entry& entry : found.plans) entries.push_back(&entry);
    for (std::optional<Entry>* entry : {&found.buys_today, &found.waits, &found.plain}) {
      if (*entry) entries.push_back(&**entry);
    }
    const RunSettings run{.trials = std::min(result.run.trials, kCountedTrials), .seed = result.run.seed};
    const auto totals = totals_by_trial(result.plan, run, map_each(entries, &Entry::option), execution);
    for (std::size_t i = 0; i < entries.size(); ++i) {
      for (std::size_t trial = 0; trial < run.trials; ++trial) {
        entries[i]->cheaper += is_behind(totals.back()[trial], totals[i][trial]) ? 1 : 0;
        entries[i]->dearer += is_behind(totals[i][trial], totals.back()[trial]) ? 1 : 0;
      }
      entries[i]->cheaper /= static_cast<double>(run.trials);
      entries[i]->dearer /= static_cast<double>(run.trials);
    }
  }

  void fill(BestPlans& found) const {
    constexpr std::size_t kMostPlans = 4;
    const auto is_plain = [&](std::size_t i) { return result.plan.scenario.options[i].mix() == nullptr; };
    found.plain = best(is_plain);
    found.buys_today = best([&](std::size_t i) { return buys_today(i, i != entries_.front().option); });
    found.waits = best([&](std::size_t i) { return !buys_today(i, false); });
    found.plans = worth_their_parts([&](std::size_t i) { return !is_plain(i) || i == found.plain->option; });
    if (found.plans.size() > kMostPlans) found.plans.resize(kMostPlans);
    if (found.plain && !contains(map_each(found.plans, &Entry::option), found.plain->option))
      found.plans.push_back(*found.plain);
  }

  Result result;

 private:
  /// What a buyer has to manage: suppliers, helpers and steps. Any mix has more than a plain option.
  [[nodiscard]] std::size_t parts_of(std::size_t option) const {
    const Sourcing& sourcing = result.plan.sourcing[option];
    const Mix* mix = result.plan.scenario.options[option].mix();
    if (mix == nullptr) return 0;
    const auto limited = std::ranges::count_if(sourcing.supplies, [&](const Supply& one) {
      return one.duty == Duty::own && result.plan.scenario.options[one.provider].overflow;
    });
    return sourcing.supplies.size() + static_cast<std::size_t>(limited) + 10 * mix->steps.size() +
           (mix->is_hedge() ? 5 : 0);
  }

  [[nodiscard]] bool clearly_beats(const Entry& a, const Entry& b) const {
    // A percentile in the tail is about half as sure as a mean.
    const double standard_errors = has_percentile_ ? 4 : 2;
    return is_behind(b.score, a.score + standard_errors * result.summary.pairs[a.option][b.option].gap_standard_error);
  }

  bool has_percentile_;
  std::vector<Entry> entries_;
};

/// The study with the candidates as options, and the names of all that compete.
std::pair<Study, std::vector<std::string>> with_plans(Study study, const Scenario& scenario,
                                                      const Finalists& finalists) {
  auto names = add_plans(study.tree, scenario, finalists.plans);
  for (std::size_t i = 0; i < scenario.compared(); ++i) {
    if (scenario.options[i].mix() != nullptr || contains(finalists.plain, i)) names.push_back(scenario.options[i].name);
  }
  return {std::move(study), std::move(names)};
}

/// Drops those that a first round would not show.
void shortlist(Finalists& finalists, Study study, const Scenario& scenario, const BestQuestion& question,
               const RunSettings& run, const Execution& execution) {
  study.trials = run.trials;
  study.seed = run.seed;
  const auto [extended, names] = with_plans(std::move(study), scenario, finalists);
  const FinalRound final_round(extended, names, question, execution);
  BestPlans found;
  final_round.fill(found);
  for (const auto& entry : {found.buys_today, found.waits}) {
    if (entry) found.plans.push_back(*entry);
  }
  const auto shown = map_each(
      found.plans, [&](const Entry& entry) { return final_round.result.plan.scenario.options[entry.option].name; });
  std::vector<Candidate> kept;
  for (const std::string& name : shown) {
    if (const std::size_t i = index_of(names, name); i < finalists.plans.size()) add_once(kept, finalists.plans[i]);
  }
  finalists.plans = std::move(kept);
}

/// Nothing if that changes another option's total, as it does for a machine whose speed the hours of jobs go by.
std::optional<ScenarioTree> with_option_off(Study study, const std::string& name) {
  auto others = base_totals(study);
  others.erase(name);
  study.tree.switch_off(name);
  return base_totals(study) == others ? std::optional(study.tree) : std::nullopt;
}

/// A scenario has no budget, so a run of it would recommend what `best` has ruled out. The status quo must stay.
void switch_off_over_budget(BestPlans& found, Study study, const Result& result) {
  const std::size_t best = found.plans.front().option;
  auto ahead = result.summary.contenders();
  ahead.resize(index_of(ahead, best));
  study.tree = found.tree;
  for (const std::size_t option : ahead) {
    const std::string& name = result.plan.scenario.options[option].name;
    const bool should_go = is_over_budget(result, option, found.question) && option != result.plan.scenario.status_quo;
    if (const auto tree = should_go ? with_option_off(study, name) : std::nullopt) {
      study.tree = *tree;
      found.switched_off.push_back(name);
    } else if (!found.first_in_tree &&
               is_behind(result.summary.options[best].mean, result.summary.options[option].mean)) {
      found.first_in_tree = option;
    }
  }
  found.tree = study.tree;
}

}  // namespace

std::map<std::string, double> base_totals(const Study& study) {
  const Plan plan = study.plan();
  std::map<std::string, double> totals;
  for (const BaseOption& option : BaseCase::of(plan).options)
    totals[plan.scenario.options[option.index].name] = option.total();
  return totals;
}

BestPlans BestPlans::of(const Study& study, const BestQuestion& question, const Execution& execution) {
  constexpr std::uint64_t kSearchTrials = 1024;
  constexpr std::uint64_t kShortlistTrials = 8192;
  constexpr std::size_t kMostAdded = 12;
  constexpr std::size_t kParts = 10;
  auto [written, run] = study.read();
  if (written.workload.items() == 0) throw TextError(msg::no_work_to_route());
  if (written.workload.items() > limits::kSearchedItems)
    throw TextError(msg::too_much_work_to_route(limits::kSearchedItems));
  if (written.options.size() + kMostAdded > limits::kOptions)
    throw TextError(msg::no_room_for_plans(limits::kOptions - kMostAdded));
  SpeedCache speeds;
  const Plan plan = Plan::of(std::move(written), &speeds);
  static_cast<void>(BaseCase::of(plan));
  const Choices choices(plan, speeds);

  // The search, the shortlist and the figures each have random numbers of their own, so that no saving is flattered.
  Finalists finalists = search_plans(
      choices, speeds,
      {{.trials = std::min(run.trials, kSearchTrials), .seed = run.seed + 1}, question.percentile, question.budget},
      execution.part(0, kParts, 7));
  // Each may bring a part for each of its limited fleets.
  const auto options_with_plans = [&] {
    ScenarioTree tree = study.tree;
    add_plans(tree, plan.scenario, finalists.plans);
    return tree.at("options").members.size();
  };
  while (options_with_plans() > limits::kOptions) finalists.plans.erase(finalists.plans.begin());
  shortlist(finalists, study, plan.scenario, question,
            {.trials = std::min(run.trials, kShortlistTrials), .seed = run.seed + 2}, execution.part(7, kParts));
  auto [extended, names] = with_plans(study, plan.scenario, finalists);
  const FinalRound final_round(extended, names, question, execution.part(8, kParts, 2));
  BestPlans found{.question = question,
                  .tree = std::move(extended.tree),
                  .findings = Findings::of_options(final_round.result),
                  .tried = finalists.tried,
                  .notes = choices.notes,
                  .newer_models = NewerModel::all_in(study)};
  final_round.fill(found);
  if (found.plain) final_round.count_futures(found, execution.inner(execution.threads));
  if (!found.plans.empty()) switch_off_over_budget(found, study, final_round.result);
  return found;
}

}  // namespace tco
