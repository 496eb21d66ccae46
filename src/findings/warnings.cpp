#include "findings/warnings.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "core/number.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "messages/findings.hpp"
#include "prices/price_class.hpp"

namespace tco {
namespace {

using Warnings = std::vector<Diagnostic>;

/// A warning needs the base case, or more than this share of the trials.
constexpr double kNotableShare = 0.05;

/// The option's name is the message's first argument.
template <std::size_t kCount, class... More>
void warn(Warnings& warnings, const Option& option, MessageType<kCount> message, const More&... more) {
  warnings.push_back({option.where, message(ticked(option.label), more...)});
}

Message whole_percent(double share) { return figure(fmt::format("{:.0f} %", 100 * share)); }

auto first_month_past(const BaseOption& base, double machines) {
  return std::ranges::find_if(base.use, [&](const MonthOfUse& month) { return month.needed > machines; });
}

void warn_of_flattering_speeds(Warnings& warnings, const Plan& plan, const Option& option, const Throughput& speed,
                               const std::vector<Stream>& traffic) {
  const auto any_stream = [&](const auto& test) { return std::ranges::any_of(traffic, test); };
  if (!speed.prompt && any_stream([&](const Stream& stream) { return !plan[stream.input].is_always_zero(); }))
    warn(warnings, option, msg::no_prompt_speed);
  if (!speed.batched) return;
  if (!speed.has_batched && !traffic.empty()) warn(warnings, option, msg::no_batched_speed);
  const bool pays_for_active_time = (option.on_prem() != nullptr && option.on_prem()->energy) ||
                                    (option.cloud() != nullptr && option.cloud()->billing == Billing::serverless);
  if (!speed.has_single && pays_for_active_time && any_stream([](const Stream& stream) { return !stream.is_batch; }))
    warn(warnings, option, msg::no_single_speed);
}

void warn_of_flattering_defaults(Warnings& warnings, const Plan& plan, const Option& option, const Work& work) {
  std::vector<Stream> traffic;
  for (std::size_t i = 0; i < plan.scenario.workload.traffic.size(); ++i) {
    if (work[i]) traffic.push_back(plan.scenario.workload.traffic[i]);
  }
  if (const Machines* machines = option.machines(); machines != nullptr && machines->throughput)
    warn_of_flattering_speeds(warnings, plan, option, *machines->throughput, traffic);
  if (const OnPrem* owned = option.on_prem();
      owned != nullptr && owned->energy && plan[owned->energy->idle].is_default) {
    warn(warnings, option, msg::no_idle_power);
  }
  if (option.cloud() == nullptr || option.cloud()->billing != Billing::hourly) return;
  const auto flat =
      std::ranges::find_if(traffic, [](const Stream& stream) { return !stream.is_batch && !stream.curve; });
  if (flat != traffic.end()) warn(warnings, option, msg::billed_around_the_clock, ticked(flat->name));
}

void warn_of_idle_above_load(Warnings& warnings, const Plan& plan, const Option& option, const BaseOption& base) {
  if (option.on_prem() == nullptr || !option.on_prem()->energy) return;
  const Value& idle = plan[option.on_prem()->energy->idle];
  const Value& load = plan[option.on_prem()->energy->load];
  const bool in_base = std::ranges::any_of(base.journal.postings, [&](const Posting& posting) {
    return posting.quantity < -1e-9 && base.journal.items[posting.item].line == line::kElectricity;
  });
  if (in_base || is_behind(idle.at_score(kZ95) * idle.gpus, load.median() * load.gpus))
    warn(warnings, option, msg::idle_can_pass_load);
}

void warn_of_wild_mean(Warnings& warnings, const Result& result, std::size_t i) {
  const OptionSummary& total = result.summary.options[i];
  if (is_behind(total.sd, 20 * std::max(std::abs(total.p5), std::abs(total.p95))) && total.p5 != total.p95)
    warn(warnings, result.plan.scenario.options[i], msg::mean_is_wild);
}

void warn_of_stale_snapshots(Warnings& warnings, const Plan& plan) {
  std::set<std::string> stale;
  const Value* oldest = nullptr;
  for (const Value& value : plan.values) {
    const Provenance& origin = value.provenance;
    if (!origin.snapshot || plan.scenario.as_of.days_since(*origin.date) <= max_age_days_of(origin.price_class))
      continue;
    stale.insert(*origin.snapshot);
    if (oldest == nullptr || origin.date < oldest->provenance.date) oldest = &value;
  }
  if (oldest == nullptr) return;
  const auto warning = stale.size() == 1 ? msg::price_is_stale : msg::prices_are_stale;
  warnings.push_back({oldest->where, warning(stale.size(), plan.scenario.as_of.iso(), *oldest->provenance.snapshot,
                                             oldest->provenance.date->iso())});
}

void warn_of_job_speeds(Warnings& warnings, const Plan& plan) {
  std::set<std::size_t> with_jobs;
  for (std::size_t i = 0; i < plan.scenario.compared(); ++i) {
    for (const Supply& supply : plan.sourcing[i].supplies) {
      for (std::size_t item = 0; item < supply.work.size(); ++item) {
        if (supply.work[item] && plan.scenario.is_real_job(item) && !plan.scenario.workload.job(item).is_in_tokens)
          with_jobs.insert(supply.provider);
      }
    }
  }
  const Option* first = nullptr;
  for (const std::size_t i : with_jobs) {
    const Option& option = plan.scenario.options[i];
    const Machines* machines = option.machines();
    if (machines == nullptr || !plan[machines->job_speed].is_default) continue;
    if (first == nullptr) first = &option;
    const Machines& others = *first->machines();
    if (others.gpus == machines->gpus && (!others.gpu || !machines->gpu || others.gpu->id == machines->gpu->id))
      continue;
    return warn(warnings, option, msg::same_job_speed, ticked(first->name));
  }
}

void warn_of_unchecked_fit(Warnings& warnings, const Plan& plan, const Option& option, const Work& work) {
  const Workload& workload = plan.scenario.workload;
  if (option.machines() == nullptr || option.machines()->gpu) return;
  for (std::size_t item = workload.traffic.size(); item < work.size(); ++item) {
    if (work[item] && workload.job(item).tuning)
      return warn(warnings, option, msg::job_fit_unchecked, ticked(workload.name_of(item)));
  }
}

void warn_of_long_term(Warnings& warnings, const Plan& plan, const Option& option) {
  std::size_t term = 0;
  if (const Cloud* cloud = option.cloud()) term = cloud->term;
  if (const Agreement* agreed = option.agreement(); agreed != nullptr && agreed->commitment)
    term = agreed->commitment->term;
  if (const OnPrem* owned = option.on_prem(); owned != nullptr && owned->is_leased()) term = owned->financing->term;
  if (term <= plan.scenario.months) return;
  warn(warnings, option, msg::term_outlasts_horizon, term, figure(counted(term - plan.scenario.months, "month")));
}

void warn_of_costs_paid_once(Warnings& warnings, const Plan& plan, const Option& option, const BaseOption& base) {
  if (first_month_past(base, 1) == base.use.end()) return;
  for (const OwnCost& cost : option.costs) {
    if (cost.basis == OwnCost::Basis::dated && plan[cost.value].unit.is_per(per::kGpu | per::kMachine))
      warn(warnings, option, msg::cost_paid_for_one_machine, ticked(cost.name));
  }
}

/// Of a plain option, or of a mix's member.
void warn_of_supply(Warnings& warnings, const Plan& plan, const Supply& supply, const BaseOption& base) {
  const Option& option = plan.scenario.options[supply.provider];
  warn_of_flattering_defaults(warnings, plan, option, supply.work);
  warn_of_idle_above_load(warnings, plan, option, base);
  warn_of_unchecked_fit(warnings, plan, option, supply.work);
  warn_of_long_term(warnings, plan, option);
  warn_of_costs_paid_once(warnings, plan, option, base);
  append(warnings, stream_warnings(plan, supply));
}

void warn_of_fleet(Warnings& warnings, const Plan& plan, const Option& option, const BaseOption& base) {
  const Machines* machines = option.machines();
  if (machines == nullptr) return;
  const auto month = first_month_past(base, machines->min_machines);
  if (!option.has_standing_fleet() || month == base.use.end()) return;
  const auto count = figure(counted(static_cast<std::size_t>(month->needed), "machine"));
  if (month->for_cache > month->needed - 1 && month->peak_machines <= month->needed - 1)
    return warn(warnings, option, msg::grows_for_cache, count, month - base.use.begin() + 1);
  const bool for_peak = month->peak_machines > month->needed - 1;
  if (const Value& limit = plan[machines->max_load]; for_peak && limit.is_estimate) {
    return warn(warnings, option, msg::grows_for_latency, count, month - base.use.begin() + 1,
                figure(plain_number(100 * limit.median(), 2)));
  }
  warn(warnings, option, for_peak ? msg::grows_for_peak : msg::grows_for_hours, count, month - base.use.begin() + 1);
}

void warn_of_fleet_in_trials(Warnings& warnings, const Result& result, std::size_t i) {
  const Option& option = result.plan.scenario.options[i];
  const OptionSummary& summary = result.summary.options[i];
  if (option.has_standing_fleet() && summary.probability_past_min_machines > kNotableShare &&
      first_month_past(result.base.options[i], option.machines()->min_machines) == result.base.options[i].use.end()) {
    warn(warnings, option, msg::grows_in_trials, whole_percent(summary.probability_past_min_machines));
  }
  if (summary.probability_past_max_machines > kNotableShare && option.mix() != nullptr) {
    warn(warnings, option, msg::member_over_limit_in_trials, whole_percent(summary.probability_past_max_machines));
  } else if (summary.probability_past_max_machines > kNotableShare) {
    warn(warnings, option, msg::over_limit_in_trials,
         result.plan.sizing(i).is_bound_by_power ? "max_power" : "max_machines",
         whole_percent(summary.probability_past_max_machines), option.overflow ? "jobs_on" : "overflow");
  }
}

void warn_of_relapses(Warnings& warnings, const Result& result, const Verdict& verdict) {
  constexpr std::size_t kFew = 5;
  const auto matters = [&](std::size_t i) {
    return result.summary.ranking.size() <= kFew || contains(verdict.best_of_kind, i) ||
           i == result.plan.scenario.status_quo;
  };
  std::vector<bool> is_warned(result.summary.options.size());
  for (const auto& [a, b] : result.investments()) {
    const Comparison& pair = result.summary.pairs[a][b];
    const bool in_base = pair[BreakEvenKind::first].base != pair[BreakEvenKind::for_good].base;
    if (is_warned[a] || !matters(a) || !matters(b) || (!in_base && pair.probability_relapse <= kNotableShare)) continue;
    is_warned[a] = true;
    warn(warnings, result.plan.scenario.options[a], msg::break_even_does_not_last,
         ticked(result.plan.scenario.options[b].name),
         in_base ? msg::base_case() : msg::share_of_trials(whole_percent(pair.probability_relapse)));
  }
}

void warn_of_doubtful_lead(Warnings& warnings, const Result& result, const Verdict& verdict) {
  const Summary& summary = result.summary;
  if (summary.ranking.size() < 2) return;
  const std::size_t best = summary.ranking.front();
  const std::size_t most_often = *std::ranges::max_element(summary.ranking, [&](std::size_t a, std::size_t b) {
    return summary.options[a].probability_cheapest < summary.options[b].probability_cheapest;
  });
  if (most_often != best && verdict.call != Verdict::Call::hedge) {
    warn(warnings, result.plan.scenario.options[best], msg::lowest_mean_not_most_often,
         ticked(result.plan.scenario.options[most_often].name));
  }
  if (verdict.is_within_sampling_error) {
    warn(warnings, result.plan.scenario.options[best], msg::lead_within_sampling_error,
         ticked(result.plan.scenario.options[summary.ranking[1]].name));
  }
}

}  // namespace

Warnings warnings_before_trials(const Plan& plan, const BaseCase& base) {
  Warnings warnings = plan.warnings;
  append(warnings, slip_warnings(plan));
  for (const std::size_t i : base.feasible_options()) {
    const BaseOption& costs = base.options[i];
    const auto& supplies = plan.sourcing[i].supplies;
    if (costs.members.empty()) warn_of_supply(warnings, plan, supplies.front(), costs);
    for (std::size_t member = 0; member < costs.members.size(); ++member)
      warn_of_supply(warnings, plan, supplies[member], costs.members[member]);
    warn_of_fleet(warnings, plan, plan.scenario.options[i], costs);
    append(warnings, timing_warnings(plan, i));
  }
  warn_of_job_speeds(warnings, plan);
  warn_of_stale_snapshots(warnings, plan);
  // An option may be a member of several mixes.
  Warnings once;
  for (const Diagnostic& warning : warnings) add_once(once, warning);
  return once;
}

Warnings warnings_of_options_in_trials(const Result& result) {
  Warnings warnings;
  for (const std::size_t i : result.base.feasible_options()) {
    warn_of_fleet_in_trials(warnings, result, i);
    warn_of_wild_mean(warnings, result, i);
  }
  return warnings;
}

Warnings warnings_of_ranking(const Result& result, const Verdict& verdict) {
  Warnings warnings;
  if (const auto tolerance = result.run.tolerance; tolerance && result.summary.precision() > *tolerance) {
    warnings.emplace_back().message =
        msg::trial_cap_reached(result.summary.trials, figure(plain_number(100 * result.summary.precision(), 2)),
                               figure(plain_number(100 * *tolerance)));
  }
  warn_of_relapses(warnings, result, verdict);
  warn_of_doubtful_lead(warnings, result, verdict);
  return warnings;
}

}  // namespace tco
