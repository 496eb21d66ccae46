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

namespace tco {
namespace {

std::vector<double> first_lane(const std::vector<Lanes>& series) {
  return map_each(series, [](const Lanes& lanes) { return lanes[0]; });
}

double tokens_in_month(const Demand& demand) {
  double tokens = 0;
  for (const StreamDemand& stream : demand.streams)
    tokens += stream.per_hour[0] * kHoursPerMonth * (stream.input[0] + stream.output[0]);
  return tokens;
}

std::vector<CostLine> sum_lines(const Journal& journal, const std::vector<double>& discount_factor) {
  struct Sum {
    double net = 0;
    double gross = 0;
  };
  std::vector<Sum> by_item(journal.items.size());
  for (const Posting& posting : journal.postings) {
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

std::optional<Message> why_infeasible(const Plan& plan, std::size_t option, const std::vector<MonthOfUse>& use) {
  const Sizing& sizing = plan.sizing[option];
  const Work& work = plan.own_work(option);
  if (sizing.why_infeasible) return sizing.why_infeasible;
  if (plan.scenario.options[option].api() != nullptr && work.jobs && plan.scenario.has_jobs())
    return msg::api_cannot_run_jobs();
  if (!sizing.max_machines || work.live == Work::Live::up_to_capacity) return std::nullopt;
  const auto over =
      std::ranges::find_if(use, [&](const MonthOfUse& month) { return month.needed > *sizing.max_machines; });
  if (over == use.end()) return std::nullopt;
  const auto reason = sizing.is_bound_by_power ? msg::over_max_power : msg::over_max_machines;
  return reason(figure(counted(static_cast<std::size_t>(over->needed), "machine")), over - use.begin() + 1,
                *sizing.max_machines, over->needed_at_peak > *sizing.max_machines ? "overflow" : "jobs_on");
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

double BaseOption::highest_load() const {
  double highest = 0;
  for (const MonthOfUse& month : use) highest = std::max(highest, month.peak_load / std::max(1.0, month.machines));
  return highest;
}

BaseCase BaseCase::of(const Plan& plan) {
  const auto& options = plan.scenario.options;
  std::vector<std::size_t> all(options.size());
  std::iota(all.begin(), all.end(), std::size_t{0});
  CostModel model(plan, all, std::nullopt);
  BaseCase base;
  base.options.resize(options.size());
  base.level.discount_factor = {1};
  model.start(0);
  for (const StreamDemand& stream : model.demand().streams) base.first_requests.push_back(stream.per_hour[0]);
  for (bool more = true; more;) {
    for (const std::size_t i : all) {
      const Usage& use = model.option(i).own_supply().usage();
      if (options[i].machines() == nullptr) continue;
      base.options[i].use.push_back({use.needed[0], use.needed_at_peak[0], use.peak_load[0], use.machines[0],
                                     use.hours[0], use.busy_hours[0], use.active_hours[0], use.down_hours[0]});
    }
    const double tokens = tokens_in_month(model.demand());
    more = model.next_month();
    base.level.discount_factor.push_back(model.discount_factor()[0]);
    base.level.discounted_tokens += tokens * base.level.discount_factor.back();
  }
  for (const std::size_t i : all) {
    if (model.first_absurd_lane(i)) throw explain_absurd_result(plan, i, std::nullopt, 0);
    BaseOption& option = base.options[i];
    option.why_infeasible = why_infeasible(plan, i, option.use);
    option.journal = model.option(i).journal();
    option.lines = sum_lines(option.journal, base.level.discount_factor);
    for (const Posting& posting : option.journal.postings) {
      const std::string& name = option.journal.items[posting.item].line;
      if (posting.timing == Timing::exit && (name == line::kResale || name == line::kResidual))
        option.final_worth -= posting.amount * base.level.discount_factor.back();
    }
    option.cash = first_lane(model.option(i).ledger().cash());
    option.position = first_lane(model.option(i).ledger().position());
  }
  return base;
}

std::vector<std::size_t> BaseCase::feasible_options() const {
  std::vector<std::size_t> feasible;
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (!options[i].why_infeasible) feasible.push_back(i);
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
