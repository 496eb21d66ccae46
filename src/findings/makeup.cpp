#include "findings/makeup.hpp"

#include <algorithm>
#include <map>

namespace tco {
namespace {

Makeup::Deal deal_of(const Option& option) {
  using enum Makeup::Deal;
  if (const OnPrem* owned = option.on_prem())
    return owned->already_owned ? already_owned : owned->is_leased() ? leased : owned->financing ? on_loan : bought;
  if (const Cloud* cloud = option.cloud())
    return std::array{hourly, always_on, reserved, serverless}.at(static_cast<std::size_t>(cloud->billing));
  return option.api()->subscription ? subscribed : metered;
}

bool has_source(const Value& value) { return value.provenance.source || value.provenance.followed_id(); }

bool is_assumed(const Plan& plan, const Option& option, const Item& item) {
  if (item.line == line::kStaff) {
    const auto hours = option.staff->time ? option.staff->time : option.staff->setup;
    return hours && !has_source(plan[*hours]);
  }
  return item.price && !plan[*item.price].distribution.is_known() && !has_source(plan[*item.price]);
}

void add_prices_paid(Makeup& makeup, const Plan& plan, const BaseCase& base, std::size_t option) {
  const Journal& journal = base.options[option].journal;
  double all = 0;
  std::map<std::string, double> assumed;
  for (const Posting& posting : journal.postings) {
    if (posting.amount <= 0) continue;
    const Item& item = journal.items[posting.item];
    const double amount = posting.amount * base.level.discount_factor[posting.paid_at];
    all += amount;
    if (is_assumed(plan, plan.scenario.options[option], item)) assumed[item.line] += amount;
    if (const auto retires = item.price ? plan[*item.price].provenance.retires : std::nullopt)
      makeup.retires = std::min(*retires, makeup.retires.value_or(*retires));
  }
  for (const auto& [name, amount] : assumed) {
    makeup.assumed_share += amount / all;
    if (amount >= 0.1 * all) makeup.assumed_lines.push_back(name);
  }
  std::ranges::stable_sort(makeup.assumed_lines, std::greater(),
                           [&](const std::string& name) { return assumed[name]; });
}

}  // namespace

Makeup Makeup::of(const Plan& plan, const BaseCase& base, std::size_t option) {
  const Option& one = plan.scenario.options[option];
  Makeup makeup{.deal = deal_of(one), .overflow = one.overflow, .jobs_on = one.jobs_on};
  if (const Machines* machines = one.machines()) {
    makeup.gpus = machines->gpus;
    if (machines->gpu) makeup.card = machines->gpu->id;
  } else if (const auto price = one.api()->output_price) {
    if (const auto& id = plan[*price].provenance.followed_id()) makeup.price_list = id->substr(0, id->rfind('/'));
  }
  add_prices_paid(makeup, plan, base, option);
  return makeup;
}

}  // namespace tco
