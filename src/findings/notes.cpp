#include "findings/notes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/number.hpp"
#include "core/ranges.hpp"
#include "messages/findings.hpp"

namespace tco {
namespace {

using Predicates = std::vector<Message>;

/// A note needs the base case, or more than this share of the trials.
constexpr double kNotableShare = 0.05;

Message whole_percent(double share) { return figure(fmt::format("{:.0f} %", 100 * share)); }
Message months_figure(std::size_t months) { return figure(counted(months, "month")); }

auto first_month_past(const BaseOption& base, double machines) {
  return std::ranges::find_if(base.use, [&](const MonthOfUse& month) { return month.needed > machines; });
}

void note_retirements(Predicates& premises, const Plan& plan, const Journal& journal,
                      std::optional<std::size_t> member) {
  for (const Posting& posting : journal.postings) {
    const Item& item = journal.items[posting.item];
    if (!item.price || item.member != member || posting.amount <= 0) continue;
    const Provenance& origin = plan[*item.price].provenance;
    if (!origin.retires && !origin.is_deprecated) continue;
    const PriceId id = origin.followed_id().value_or(origin.list_beside + "/input");
    const std::string what = item.unit == "h" ? std::string(id) : id.without_part().part();
    if (origin.successor) {
      add_once(premises, msg::passes_to_successor(what, origin.retires->iso(), PriceId(*origin.successor).part()));
    } else if (origin.retires) {
      add_once(premises,
               (*origin.retires <= plan.scenario.as_of ? msg::uses_what_was_retired : msg::outlives_its_price)(
                   what, origin.retires->iso()));
    } else {
      add_once(premises, msg::uses_what_is_deprecated(what));
    }
  }
}

void note_subscription(Predicates& premises, const Plan& plan, const Subscription& subscription) {
  if (!subscription.models_left_out.empty())
    premises.push_back(msg::plan_leaves_out(join(subscription.models_left_out, ", ")));
  if (!subscription.allowance) return;
  const Value& allowance = plan[*subscription.allowance];
  if (allowance.distribution.is_known() || (allowance.provenance.source && !allowance.is_estimate)) return;
  const bool has_least = subscription.at_least && plan[*subscription.at_least].unit.text == allowance.unit.text;
  const double least = has_least ? plan[*subscription.at_least].median() : 0;
  const auto end = [&](double z) {
    return figure(to_digits(allowance.unit.from_base(std::max(least, allowance.at_score(z))), 2));
  };
  if (least >= allowance.at_score(kZ95))
    return premises.push_back(msg::covers_what_it_has(end(0), figure(allowance.unit.text)));
  premises.push_back(msg::is_taken_to_cover(end(-kZ95), end(kZ95), figure(allowance.unit.text)));
}

bool is_score_used(const Scenario& scenario) {
  return std::ranges::any_of(scenario.workload.traffic, [&](const Stream& one) {
    return one.reference || one.tasks || (one.quality && scenario.scores_stand_for_quality());
  });
}

Predicates premises_of(const Plan& plan, const Option& option) {
  Predicates premises;
  if (const Api* api = option.api(); api != nullptr && api->subscription) {
    if (api->subscription->has_assumed_prices) premises.push_back(msg::is_taken_to_run(api->prices.list.value_or("")));
    note_subscription(premises, plan, *api->subscription);
  }
  for (const auto& success : option.success) {
    if (success && success->estimate && plan[success->estimate->noise].distribution.spread() > 0)
      add_once(premises, msg::success_is_estimated(plan.scenario.options[success->estimate->from].label));
  }
  for (const auto& model : option.models) {
    const auto is_its_reference = [&](const Stream& one) { return one.reference && one.reference->id == model->id; };
    if (model && model->score && model->score->is_assumed() && is_score_used(plan.scenario) &&
        std::ranges::none_of(plan.scenario.workload.traffic, is_its_reference))
      add_once(premises, msg::score_is_assumed(model->name, model->score->model));
  }
  const OnPrem* owned = option.on_prem();
  if (option.sells_without_resale() && !(owned->already_owned && plan[owned->already_owned->worth].is_always_zero()))
    premises.push_back(msg::loses_worth_evenly(months_figure(owned->lifetime)));
  if (owned != nullptr && owned->energy && owned->energy->hours) {
    const Curve& hours = *owned->energy->hours;
    const double more = (mean_of(plan.week.time_on(hours)) - mean_of(Week().time_on(hours))) * kHoursPerWeek;
    if (more >= 1) premises.push_back(msg::stays_on_for_traffic(figure(plain_number(std::round(more)))));
  }
  if (const Machines* machines = option.machines(); machines != nullptr && plan[machines->job_speed].is_estimate)
    premises.push_back(msg::runs_jobs_at(
        figure(plain_number(plan[machines->job_speed].median(), 2)),
        plan.scenario.options[*plan.jobs_timed_on].title.value_or(plan.scenario.options[*plan.jobs_timed_on].label)));
  return premises;
}

void note_fleet(Predicates& results, const Option& option, const BaseOption& base) {
  if (!option.has_standing_fleet()) return;
  const auto month = first_month_past(base, std::max(1.0, option.machines()->min_machines));
  if (month == base.use.end()) return;
  const bool for_peak = month->peak_machines > month->needed - 1;
  const Message cause = for_peak                               ? msg::for_its_busiest_hour()
                        : month->for_cache > month->needed - 1 ? msg::to_keep_conversations()
                                                               : msg::for_its_hours_of_work();
  const Message count = figure(counted(static_cast<std::size_t>(month->needed), "machine"));
  results.push_back(month == base.use.begin() ? msg::needs_machines(count, cause)
                                              : msg::grows_to_machines(count, month - base.use.begin() + 1, cause));
}

Predicates results_of(const Plan& plan, const Supply& supply, const BaseOption& base) {
  const Option& option = plan.scenario.options[supply.provider];
  Predicates results;
  note_fleet(results, option, base);
  std::size_t term = option.cloud() != nullptr ? option.cloud()->term : 0;
  if (const Agreement* agreed = option.agreement(); agreed != nullptr && agreed->commitment)
    term = agreed->commitment->term;
  if (const OnPrem* owned = option.on_prem(); owned != nullptr && owned->is_leased()) term = owned->financing->term;
  if (const Api* api = option.api(); api != nullptr && api->subscription)
    term = std::max(term, api->subscription->term);
  if (term > plan.scenario.months)
    results.push_back(msg::is_bound_past_horizon(months_figure(term), months_figure(term - plan.scenario.months)));
  if (const auto& deployment = supply.sizing->deployment; deployment && deployment->fallback())
    results.push_back(msg::shares_model_slowly(*deployment->fallback()));
  return results;
}

std::vector<Note> as_results(const Predicates& predicates) {
  return map_each(predicates, [](const Message& predicate) { return Note{predicate}; });
}

}  // namespace

std::vector<Note> notes_before_trials(const Plan& plan, const BaseOption& base) {
  const bool is_mix = !base.members.empty();
  std::vector<Note> notes;
  for (std::size_t i = 0; i < std::max<std::size_t>(1, base.members.size()); ++i) {
    const Supply& supply = plan.sourcing[base.index].supplies[i];
    const Option& option = plan.scenario.options[supply.provider];
    const std::string member = is_mix ? option.label : "";
    Predicates premises;
    note_retirements(premises, plan, base.journal, is_mix ? std::optional(supply.provider) : std::nullopt);
    append(premises, premises_of(plan, option));
    for (const Message& premise : premises) notes.push_back({premise, member, true});
    // A plan's words already say how many machines each member has.
    for (const Message& result : results_of(plan, supply, is_mix ? BaseOption() : base))
      notes.push_back({result, member});
  }
  return notes;
}

bool Note::qualifies_a_win() const {
  return predicate.id == msg::is_taken_to_cover.id || predicate.id == msg::is_not_most_often_cheapest.id;
}

bool Note::explains_a_reserve() const { return predicate.id == msg::needs_a_further_machine_in.id; }

std::vector<Note> notes_from_trials(const Result& result, std::size_t option) {
  const Option& spec = result.plan.scenario.options[option];
  const OptionSummary& summary = result.summary.options[option];
  const BaseOption& base = result.base.options[option];
  if (summary.probability_past_max_machines > kNotableShare)
    return as_results({msg::passes_its_limit_in(whole_percent(summary.probability_past_max_machines))});
  if (spec.has_standing_fleet() && summary.probability_past_min_machines > kNotableShare &&
      first_month_past(base, spec.machines()->min_machines) == base.use.end())
    return as_results({msg::needs_a_further_machine_in(whole_percent(summary.probability_past_min_machines))});
  return {};
}

std::vector<Note> notes_on_ranking(const Result& result, const Verdict& verdict, std::size_t option) {
  const Summary& summary = result.summary;
  const auto& options = result.plan.scenario.options;
  const auto name = [&](std::size_t i) { return options[i].title.value_or(options[i].name); };
  Predicates results;
  for (const auto& [a, b] : result.investments()) {
    const Comparison& pair = summary.pairs[a][b];
    const bool in_base = pair[BreakEvenKind::first].base != pair[BreakEvenKind::for_good].base;
    const bool matters = verdict.is_a_yardstick(b, result.plan.scenario.status_quo);
    if (a != option || !matters || (!in_base && pair.probability_relapse <= kNotableShare)) continue;
    results.push_back(msg::falls_behind_again(name(b), whole_percent(pair.probability_relapse)));
    break;
  }
  if (option != verdict.best || summary.contenders().size() < 2) return as_results(results);
  const std::size_t most_often =
      std::ranges::max(summary.ranking, {}, [&](std::size_t i) { return summary.options[i].probability_cheapest; });
  if (most_often != option && verdict.call != Verdict::Call::hedge)
    results.push_back(msg::is_not_most_often_cheapest(name(most_often)));
  if (verdict.is_within_sampling_error) results.push_back(msg::leads_by_sampling_error(name(summary.ranking[1])));
  return as_results(results);
}

}  // namespace tco
