#include "findings/findings.hpp"

#include "core/ranges.hpp"
#include "findings/warnings.hpp"
#include "simulation/limits_in_trials.hpp"
#include "sizing/catalogue.hpp"

namespace tco {
namespace {

std::vector<std::string> costs_not_counted(const Option& option) {
  std::vector<std::string> missing;
  const auto expect = [&](std::string_view name, bool is_counted) {
    if (!is_counted) missing.emplace_back(name);
  };
  if (const OnPrem* owned = option.on_prem()) {
    expect(line::kElectricity, owned->energy.has_value());
    expect(line::kCooling, owned->energy && owned->energy->pue);
    expect(line::kMaintenance, owned->maintenance.has_value());
    expect(line::kFailures, owned->failures.has_value());
  }
  if (const Cloud* cloud = option.cloud()) {
    expect(line::kStorage, cloud->storage.has_value());
    expect(line::kEgress, cloud->egress.has_value());
  }
  expect(line::kStaff, option.staff || option.mix() != nullptr);
  return missing;
}

void add_member(OptionFindings& mix, OptionFindings member) {
  for (const std::string& cost : member.not_counted) add_once(mix.not_counted, cost);
  const auto counts_staff = [](const OptionFindings& one) { return !contains(one.not_counted, line::kStaff); };
  if (counts_staff(member) || std::ranges::any_of(mix.members, counts_staff)) std::erase(mix.not_counted, line::kStaff);
  append(mix.own_lines, member.own_lines);
  mix.owns_machines = mix.owns_machines || member.owns_machines;
  mix.is_latency_unchecked = mix.is_latency_unchecked || member.is_latency_unchecked;
  mix.members.push_back(std::move(member));
}

void note_supply(OptionFindings& found, const Plan& plan, const BaseCase& base, const Supply& supply) {
  found.machines = MachineFindings::of(plan, base, found.base, supply);
  found.footprint = Footprint::of(plan, found.base);
  found.sends_jobs = contains(supply.sends_jobs, true);
  const Api* api = plan.scenario.options[supply.provider].api();
  for (std::size_t i = 0; i < plan.scenario.workload.traffic.size() && api != nullptr && !api->latency; ++i) {
    if (supply.work[i] && plan.scenario.workload.traffic[i].latency) found.is_latency_unchecked = true;
  }
}

OptionFindings findings_on(const Plan& plan, const BaseCase& base, const BaseOption& costs) {
  const Option& option = plan.scenario.options[costs.index];
  OptionFindings found;
  found.name = option.name;
  found.kind = option.kind();
  found.where = option.where;
  found.is_always_shown = option.is_always_shown;
  found.base = costs;
  found.own_lines = map_each(option.costs, &OwnCost::name);
  found.not_counted = costs_not_counted(option);
  found.arrangement = Arrangement::of(plan, base.level, costs);

  if (const OnPrem* owned = option.on_prem()) {
    found.owns_machines = true;
    found.counts_power = owned->energy.has_value();
    found.has_downtime = owned->failures && owned->failures->downtime;
    found.prices_downtime = found.has_downtime && owned->failures->downtime_cost;
  }
  return found;
}

/// Of the option's invoices, those of one supply.
double share_of_invoices(const BaseOption& costs, std::size_t provider) {
  double all = 0;
  double own = 0;
  for (const Posting& posting : costs.journal.postings) {
    const Item& item = costs.journal.items[posting.item];
    const double amount = posting.is_cash() && item.is_invoiced() ? posting.amount : 0;
    all += amount;
    own += item.provider.value_or(costs.index) == provider ? amount : 0;
  }
  return all > 0 ? own / all : 0;
}

void note_orders(OptionFindings& found, const Plan& plan, const BaseOption& costs) {
  const auto& supplies = plan.sourcing[costs.index].supplies;
  for (std::size_t i = 0; i < supplies.size(); ++i) {
    const bool is_helper = supplies[i].duty == Duty::helper;
    Arrangement& holder = is_helper || found.members.empty() ? found.arrangement : found.members[i].arrangement;
    Arrangement& order =
        is_helper ? holder.helpers.emplace_back(Arrangement::of_order(plan, supplies[i].provider)) : holder;
    order.share_of_invoices = share_of_invoices(costs, supplies[i].provider);
    order.runs_jobs_alone = is_helper && index_of(supplies[i].work, true) >= plan.scenario.workload.traffic.size();
  }
}

OptionFindings findings_with_supplies(const Plan& plan, const BaseCase& base, const BaseOption& costs) {
  OptionFindings found = findings_on(plan, base, costs);
  found.quality = OptionQuality::of(plan, costs.index);
  const auto& supplies = plan.sourcing[costs.index].supplies;
  if (costs.members.empty() && !costs.why_infeasible) note_supply(found, plan, base, supplies.front());
  for (std::size_t i = 0; i < costs.members.size(); ++i) {
    OptionFindings member = findings_on(plan, base, costs.members[i]);
    if (!costs.why_infeasible) note_supply(member, plan, base, supplies[i]);
    add_member(found, std::move(member));
  }
  if (!costs.members.empty()) found.footprint = Footprint::of_all(map_each(found.members, &OptionFindings::footprint));
  if (!costs.why_infeasible) note_orders(found, plan, costs);
  return found;
}

PairFindings findings_on_pair(const Result& result, std::size_t a, std::size_t b) {
  const Summary& summary = result.summary;
  PairFindings pair{summary.pairs[a][b]};
  pair.saving = summary.options[b].mean - summary.options[a].mean;
  pair.saving_spread = 2 * kZ95 * pair.gap_sd;
  pair.base_saving = result.base.options[b].total() - result.base.options[a].total();
  pair.rate_of_return = RateOfReturn::of(result.base.options[a], result.base.options[b]);
  return pair;
}

Findings findings_on_base_case(const Plan& plan, const BaseCase& base, const RunSettings& run) {
  const Scenario& scenario = plan.scenario;
  Findings found{.terms = Terms::of(scenario, run),
                 .settings = scenario.settings,
                 .correlations = scenario.correlations,
                 .feasible = base.feasible_options(),
                 .status_quo = scenario.status_quo,
                 .left_out = scenario.left_out,
                 .level = base.level,
                 .paperwork = scenario.paperwork,
                 .latency_percentile = scenario.workload.latency_percentile(),
                 .is_uncertain = plan.is_uncertain(),
                 .may_end_early = scenario.workload.until.has_value(),
                 .has_finance = scenario.tax.has_value(),
                 .warnings = warnings_before_trials(plan, base)};
  for (const Value& value : plan.values) {
    if (value.is_input()) found.inputs.push_back(Input::of(value));
  }
  for (const BaseOption& costs : base.options) found.options.push_back(findings_with_supplies(plan, base, costs));
  for (const std::size_t i : found.feasible) found.options[i].notes = notes_before_trials(plan, base.options[i]);
  std::vector<ValueId> groups;
  for (const Stream& stream : scenario.workload.traffic) {
    if (stream.reference && !contains(map_each(found.references, &Reference::id), stream.reference->id))
      found.references.push_back(*stream.reference);
    if (stream.users && !contains(groups, *stream.users))
      found.people += scenario[groups.emplace_back(*stream.users)].median();
    if (stream.quality && scenario.scores_stand_for_quality()) found.has_floor_of_scores = true;
  }
  for (const Option& option : scenario.options) {
    const OnPrem* owned = option.on_prem();
    if (owned != nullptr && (owned->financing || owned->already_owned)) found.has_finance = true;
  }
  return found;
}

void give_titles(OptionFindings& option, const Findings& findings) {
  option.name = findings.title_of(option.name);
  option.arrangement.label = findings.title_of(option.arrangement.label);
  for (auto* helper : {&option.arrangement.overflow, &option.arrangement.jobs_on}) {
    if (*helper) *helper = findings.title_of(**helper);
  }
  for (Arrangement& helper : option.arrangement.helpers) helper.label = findings.title_of(helper.label);
  for (Note& note : option.notes) note.member = findings.title_of(note.member);
  for (OptionFindings& member : option.members) give_titles(member, findings);
}

}  // namespace

Findings Findings::with_titles() const {
  Findings titled = *this;
  for (OptionFindings& option : titled.options) give_titles(option, *this);
  for (Flip& flip : titled.flips)
    std::tie(flip.winner, flip.loser) = std::pair(title_of(flip.winner), title_of(flip.loser));
  return titled;
}

std::vector<std::size_t> Findings::shown() const {
  std::vector<std::size_t> some;
  const auto add_first = [&](const auto& is_wanted) {
    if (const auto found = std::ranges::find_if(ranking, is_wanted); found != ranking.end()) add_once(some, *found);
  };
  for (const std::string_view kind : Option::kKinds) add_first([&](std::size_t i) { return options[i].kind == kind; });
  for (std::size_t place = 1; kinds() == 1 && place < std::min<std::size_t>(ranking.size(), 3); ++place)
    some.push_back(ranking[place]);
  if (verdict.rival) add_once(some, *verdict.rival);
  if (verdict.rival) add_once(some, ranking[1]);
  if (verdict.rival)
    add_once(some, std::ranges::max(ranking, {}, [&](std::size_t i) { return options[i].probability_cheapest; }));
  for (const std::size_t i : ranking) {
    if (options[i].is_always_shown) add_once(some, i);
  }
  if (status_quo && contains(feasible, *status_quo)) add_once(some, *status_quo);
  if (verdict.best && options[*verdict.best].quality.standing == Standing::as_good)
    add_first([&](std::size_t i) { return options[i].quality.standing == Standing::same; });
  std::ranges::sort(some, {}, [&](std::size_t i) { return index_of(ranking, i); });
  return some;
}

std::optional<std::size_t> Findings::baseline() const {
  return status_quo && status_quo != verdict.best && contains(feasible, *status_quo) ? status_quo : verdict.rival;
}

const Trade* Findings::main_trade() const {
  constexpr double kLeastShare = 0.1 - 1e-9;
  const Trade* main = nullptr;
  for (const Trade& trade : trades) {
    if (trade.share_saved >= kLeastShare &&
        (main == nullptr || options[trade.option].quality.score() > options[main->option].quality.score()))
      main = &trade;
  }
  return main;
}

std::size_t Findings::kinds() const {
  std::vector<std::string> all;
  for (const std::size_t i : feasible) add_once(all, options[i].kind);
  return all.size();
}

Findings Findings::before_trials(ScenarioFile file) {
  const Plan plan = Plan::of(std::move(file.scenario));
  return findings_on_base_case(plan, base_case_within_limits(plan), file.run);
}

Findings Findings::of_options(const Result& result) {
  Findings found = findings_on_base_case(result.plan, result.base, result.run);
  found.verdict = Verdict::of(result);
  found.ranking = result.summary.ranking;
  found.trades = Trade::all_in(result);
  found.investments = result.investments();
  found.precision = result.summary.precision();
  found.pairs.assign(found.options.size(), std::vector<PairFindings>(found.options.size()));
  for (const std::size_t a : found.feasible) {
    static_cast<OptionSummary&>(found.options[a]) = result.summary.options[a];
    append(found.options[a].notes, notes_from_trials(result, a));
    for (const std::size_t b : found.feasible) found.pairs[a][b] = findings_on_pair(result, a, b);
  }
  append(found.warnings, warnings_from_trials(result));
  return found;
}

Findings Findings::of(const Result& result) {
  Findings found = of_options(result);
  found.paybacks = Payback::all_in(found);
  for (const std::size_t i : found.feasible) append(found.options[i].notes, notes_on_ranking(result, found.verdict, i));
  return found;
}

}  // namespace tco
