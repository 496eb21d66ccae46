#include "costs/base_case.hpp"

#include <cmath>
#include <map>
#include <numeric>

#include "core/calendar.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "costs/absurd_result.hpp"
#include "costs/cost_model.hpp"
#include "messages/costs.hpp"
#include "plan/feasibility.hpp"

namespace tco {
namespace {

std::vector<double> first_lane(const std::vector<Lanes>& series) {
  return map_each(series, [](const Lanes& lanes) { return lanes[0]; });
}

MonthOfDemand demand_in_month(const Demand& demand) {
  MonthOfDemand month;
  for (std::size_t i = 0; i < demand.streams.size(); ++i) {
    const StreamDemand& stream = demand.streams[i];
    const double requests = demand.per_hour(i)[0] * kHoursPerMonth;
    month.streams.push_back({requests, requests * (stream.input[0] + stream.output[0])});
    month.requests += requests;
    month.tokens += month.streams.back().tokens;
  }
  return month;
}

double tasks_in_month(const Plan& plan, const CostModel& model) {
  double tasks = 0;
  for (std::size_t i = 0; i < model.demand().streams.size(); ++i) {
    if (const auto& each = plan.scenario.workload.traffic[i].tasks)
      tasks += model.demand().per_hour(i)[0] * kHoursPerMonth / model.values()[each->requests][0];
  }
  return tasks;
}

/// Those of one member alone, if it is given.
std::vector<CostLine> sum_lines(const Journal& journal, const std::vector<double>& discount_factor,
                                std::optional<std::size_t> member = std::nullopt) {
  struct Sum {
    double net = 0;
    double gross = 0;
  };
  std::vector<Sum> by_item(journal.items.size());
  for (const Posting& posting : journal.postings) {
    if (member && journal.items[posting.item].member != member) continue;
    const double present_value = posting.amount * discount_factor[posting.paid_at];
    by_item[posting.item].net += present_value;
    by_item[posting.item].gross += std::abs(present_value);
  }
  std::vector<std::string> names;
  std::map<std::string, Sum> by_line;
  for (std::size_t i = 0; i < by_item.size(); ++i) {
    const auto [entry, is_new] = by_line.try_emplace(journal.items[i].line);
    if (is_new) names.push_back(entry->first);
    entry->second.net += by_item[i].net;
    entry->second.gross += by_item[i].gross;
  }
  std::vector<CostLine> lines;
  for (const std::string& name : names) {
    // A bill that an allowance cancels leaves rounding behind.
    if (const Sum& sum = by_line[name]; std::abs(sum.net) > 1e-12 * sum.gross) lines.push_back({name, sum.net});
  }
  return lines;
}

std::optional<Message> why_too_many_machines(const Supply& supply, const std::vector<MonthOfUse>& use) {
  const Sizing& sizing = *supply.sizing;
  if (!sizing.limit) return std::nullopt;
  const auto over = std::ranges::find_if(use, [&](const MonthOfUse& month) { return month.needed > *sizing.limit; });
  if (over == use.end()) return std::nullopt;
  const auto reason = sizing.is_bound_by_power ? msg::over_max_power : msg::over_max_machines;
  return reason(figure(counted(static_cast<std::size_t>(over->needed), "machine")), over - use.begin() + 1,
                *sizing.limit, std::max(over->peak_machines, over->for_cache) > *sizing.limit ? "overflow" : "jobs_on");
}

/// The stream's rate in the lowest tenth of futures, as a share of its median.
double low_demand(const Plan& plan, const Stream& stream) {
  constexpr double kZ10 = -1.2815515655446004;
  const auto fall = [&](const Value& value) {
    return value.median() > 0 ? std::log(std::max(1e-9, value.at_score(kZ10) / value.median())) : 0;
  };
  const Value& requests = plan[stream.requests];
  return std::exp(-std::hypot(fall(requests), requests.per_user() ? fall(plan[*stream.users]) : 0));
}

std::optional<Message> why_it_wakes_too_late(const Plan& plan, const Supply& supply, const BaseOption& used) {
  for (std::size_t i = 0; i < supply.sizing->streams.size() && used.cold_starts() > 0; ++i) {
    // The chance of finding the machine asleep is exp(−occupancy), so lower demand takes a root of it.
    const double share = std::pow(used.cold_starts(), low_demand(plan, plan.scenario.workload.traffic[i]));
    const auto& speeds = supply.sizing->streams[i];
    const auto& target = plan.scenario.workload.traffic[i].latency;
    if (!speeds || !speeds->queue || !target || !target->first_token || share <= 1 - target->percentile) continue;
    const double waking = plan[*plan.scenario.options[supply.provider].cloud()->cold_start].median() * kSecondsPerHour;
    if (const double wait = waking + speeds->queue->lone_first_token; wait > *target->first_token)
      return msg::cold_starts_miss_latency(figure(plain_number(100 * share, 2)), figure(seconds_text(wait)),
                                           figure(seconds_text(*target->first_token)));
  }
  return std::nullopt;
}

/// The option's own supplies come first, and each is one of its `members` for now.
void note_use(const Plan& plan, const OptionModel& model, BaseOption& option) {
  for (std::size_t i = 0; i < model.supplies().size() && model.supplies()[i]->supply.duty == Duty::own; ++i) {
    const SupplyModel& supply = *model.supplies()[i];
    if (i == option.members.size()) option.members.emplace_back().index = supply.supply.provider;
    if (plan.scenario.options[supply.supply.provider].machines() == nullptr) continue;
    const Usage* use = supply.usage_in_first_trial();
    option.members[i].use.push_back(
        use == nullptr ? MonthOfUse{}
                       : MonthOfUse{true, use->needed[0], use->peak_load[0], use->peak_machines[0], use->machines[0],
                                    use->hours[0], use->busy_hours[0], use->active_hours[0], use->down_hours[0],
                                    use->cache_misses[0], use->for_cache[0], use->cold_starts[0]});
  }
}

void note_costs(const Plan& plan, const OptionModel& model, const Levelizer& level, BaseOption& option) {
  const bool is_mix = plan.scenario.options[option.index].mix() != nullptr;
  option.why_infeasible = plan.why_infeasible[option.index];
  option.journal = model.journal();
  option.lines = sum_lines(option.journal, level.discount_factor);
  for (const Posting& posting : option.journal.postings) {
    const std::string& name = option.journal.items[posting.item].line;
    if (posting.timing == Timing::exit && (name == line::kResale || name == line::kResidual))
      option.final_worth -= posting.amount * level.discount_factor.back();
  }
  option.cash = first_lane(model.ledger().cash());
  option.position = first_lane(model.ledger().position());
  for (std::size_t i = 0; i < option.members.size(); ++i) {
    BaseOption& member = option.members[i];
    const Supply& supply = plan.sourcing[option.index].supplies[i];
    auto reason = why_too_many_machines(supply, member.use);
    if (!reason) reason = why_it_wakes_too_late(plan, supply, member);
    if (reason && !option.why_infeasible)
      option.why_infeasible = is_mix ? as_reason_of_mix(plan.scenario, supply, *reason) : *reason;
    member.lines = sum_lines(option.journal, level.discount_factor, member.index);
    member.position = {0};
    for (const CostLine& line : member.lines) member.position.back() += line.present_value;
  }
  if (is_mix) return;
  option.use = std::move(option.members.front().use);
  option.members.clear();
}

}  // namespace

std::optional<double> BaseOption::utilization() const {
  double busy = 0;
  double hours = 0;
  for (const MonthOfUse& month : use) {
    busy += month.busy_hours;
    hours += month.hours;
  }
  return hours > 0 ? std::optional(busy / hours) : std::nullopt;
}

double BaseOption::availability_lost() const {
  double down = 0;
  double hours = 0;
  for (const MonthOfUse& month : use) {
    down += month.down_hours;
    hours += month.hours;
  }
  return hours > 0 ? std::min(1.0, down / hours) : 0;
}

std::optional<std::pair<double, double>> BaseOption::machines() const {
  const auto first = std::ranges::find_if(use, &MonthOfUse::is_in_use);
  if (first == use.end()) return std::nullopt;
  return std::pair(first->machines, std::find_if(use.rbegin(), use.rend(), [](const MonthOfUse& month) {
                                      return month.is_in_use;
                                    })->machines);
}

double BaseOption::cold_starts() const {
  double sum = 0;
  double months = 0;
  for (const MonthOfUse& month : use) {
    sum += month.cold_starts;
    months += month.peak_load > 0 ? 1 : 0;
  }
  return sum / std::max(1.0, months);
}

double BaseOption::highest(double MonthOfUse::*load) const {
  double highest = 0;
  for (const MonthOfUse& month : use) highest = std::max(highest, month.*load / std::max(1.0, month.machines));
  return highest;
}

BaseCase BaseCase::of(const Plan& plan) {
  std::vector<std::size_t> all(plan.scenario.compared());
  std::iota(all.begin(), all.end(), std::size_t{0});
  return of(plan, all);
}

BaseCase BaseCase::of(const Plan& plan, const std::vector<std::size_t>& options) {
  CostModel model(plan, options, std::nullopt);
  BaseCase base;
  base.options.resize(options.size());
  base.level.discount_factor = {1};
  model.start(0);
  for (std::size_t i = 0; i < model.demand().streams.size(); ++i)
    base.first_requests.push_back(model.demand().per_hour(i)[0]);
  for (bool more = true; more;) {
    const bool is_ongoing = model.demand().ongoing != 0;
    for (std::size_t i = 0; i < options.size() && is_ongoing; ++i) note_use(plan, model.option(i), base.options[i]);
    const MonthOfDemand demand = demand_in_month(model.demand());
    const double tasks = tasks_in_month(plan, model);
    more = model.next_month();
    if (!is_ongoing) continue;
    base.level.discount_factor.push_back(model.discount_factor()[0]);
    base.demand.push_back(demand);
    base.level.discounted_tasks += tasks * base.level.discount_factor.back();
    base.level.discounted_tokens += demand.tokens * base.level.discount_factor.back();
  }
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (model.first_absurd_lane(i)) throw explain_absurd_result(plan, options[i], std::nullopt, 0);
    base.options[i].index = options[i];
    note_costs(plan, model.option(i), base.level, base.options[i]);
  }
  return base;
}

std::vector<std::size_t> BaseCase::feasible_options() const {
  std::vector<std::size_t> feasible;
  for (const BaseOption& option : options) {
    if (!option.why_infeasible) feasible.push_back(option.index);
  }
  return feasible;
}

std::optional<double> Levelizer::per_million_tokens(double total) const {
  return discounted_tokens > 0 ? std::optional(total / discounted_tokens * 1e6) : std::nullopt;
}

double Levelizer::per_year(double total) const {
  double months_in_a_year = 0;  // Each carried to the year's end.
  for (int month = 0; month < 12; ++month) months_in_a_year += std::pow(discount_factor[1], -month);
  return per_month(total) * months_in_a_year;
}

double Levelizer::per_month(double total) const {
  return total / std::accumulate(discount_factor.begin() + 1, discount_factor.end(), 0.0);
}

}  // namespace tco
