#include "findings/arrangement.hpp"
#include "core/ranges.hpp"
#include "prices/price.hpp"

#include <algorithm>
#include <map>
#include "core/sorting.hpp"

namespace tco {
namespace {

Arrangement::Deal deal_of(const Option& option) {
  using enum Arrangement::Deal;
  if (option.mix() != nullptr) return mixed;
  if (const OnPrem* owned = option.on_prem())
    return owned->already_owned ? already_owned : owned->is_leased() ? leased : owned->financing ? on_loan : bought;
  if (const Cloud* cloud = option.cloud())
    return std::array{hourly, always_on, reserved, serverless}.at(static_cast<std::size_t>(cloud->billing));
  return option.api()->subscription ? subscribed : metered;
}

std::vector<Arrangement::Assignment> assignments_of(const Plan& plan, const BaseOption& mix, const Routes& routes) {
  const auto members = map_each(mix.members, &BaseOption::index);
  auto assignments =
      map_each(routes.members, [&](std::size_t member) { return Arrangement::Assignment{index_of(members, member)}; });
  for (std::size_t item = 0; item < routes.by_item.size(); ++item) {
    double rest = 1;
    for (const Share& one : routes.by_item[item]) rest -= one.share ? plan[*one.share].median() : 0;
    const std::string& name = plan.scenario.workload.name_of(item);
    for (const Share& one : routes.by_item[item]) {
      Arrangement::Assignment& assignment = assignments[index_of(routes.members, one.member)];
      if (one.is_fallback) {
        assignment.failed_work.push_back(name);
      } else {
        add_once(assignment.work, {name, one.share ? plan[*one.share].median() : rest});
      }
    }
  }
  assignments.front().is_all = assignments.size() == 1;
  return assignments;
}

Arrangement::Stage stage_after(const Plan& plan, const BaseOption& mix, const Step& step) {
  Arrangement::Stage stage{assignments_of(plan, mix, step.routes), step.at};
  if (!step.has_rule()) return stage;
  const Value& limit = plan[step.on_spend ? step.on_spend->above : step.on_value->limit];
  stage.limit = {limit.median(), limit.unit};
  if (step.on_spend) stage.months_above = step.on_spend->months;
  if (step.on_value) {
    stage.watched = step.on_value->path;
    stage.is_above = step.on_value->is_above;
  }
  return stage;
}

/// What a discount and a fee make of a list price.
double share_paid(const Plan& plan, const Agreement& agreed) {
  return (1 - (agreed.discount ? plan[*agreed.discount].median() : 0)) *
         (1 + (agreed.fee ? plan[*agreed.fee].median() : 0));
}

void add_price(Arrangement& arrangement, const Plan& plan, const std::optional<ValueId>& id, double factor) {
  if (!id) return;
  Value price = plan[*id];
  price.scale_by(factor);
  arrangement.prices.push_back(Input::of(price));
}

/// Those of each list that the traffic pays.
void add_token_prices(Arrangement& arrangement, const Plan& plan, const Api& api) {
  const auto& traffic = plan.scenario.workload.traffic;
  std::vector<const ApiPrices*> lists;
  for (std::size_t i = 0; i < traffic.size(); ++i) add_once(lists, &api.prices_of(i));
  for (const ApiPrices* list : lists) {
    bool reads_cache = false;
    for (std::size_t i = 0; i < traffic.size(); ++i)
      reads_cache = reads_cache || (&api.prices_of(i) == list && !plan[traffic[i].cached].is_always_zero());
    const double factor = share_paid(plan, api.agreement) * (list->factor ? plan[*list->factor].median() : 1) *
                          (list->fee ? 1 + plan[*list->fee].median() : 1);
    for (const auto& id : {list->usual.input, reads_cache ? list->usual.cached : std::nullopt, list->usual.output,
                           list->audio_price, list->request_price})
      add_price(arrangement, plan, id, factor);
  }
}

void add_terms_of_order(Arrangement& arrangement, const Plan& plan, const Option& option) {
  std::vector<std::optional<ValueId>> prices;
  if (const OnPrem* owned = option.on_prem(); owned != nullptr && !owned->already_owned) {
    for (const NamedValue& part : owned->purchase) prices.emplace_back(part.value);
    if (owned->is_leased()) prices = {owned->financing->payment};
    if (owned->financing) arrangement.term = owned->financing->term;
  } else if (const Cloud* cloud = option.cloud()) {
    add_price(arrangement, plan, cloud->rate, share_paid(plan, cloud->agreement));
    prices = {cloud->upfront};
    if (cloud->billing == Billing::reserved) arrangement.term = cloud->term;
  } else if (const Api* api = option.api()) {
    if (!api->subscription) add_token_prices(arrangement, plan, *api);
    if (api->subscription) prices = {api->subscription->price};
  }
  if (const Agreement* agreed = option.agreement(); agreed != nullptr && agreed->commitment) {
    prices.emplace_back(agreed->commitment->minimum);
    arrangement.term = agreed->commitment->term;
  }
  arrangement.supplier = option.supplier;
  for (const auto& id : prices) add_price(arrangement, plan, id, 1);
  for (const Input& price : arrangement.prices) {
    // A card's price is that of a market, not of a shop.
    const auto& followed = price.provenance.followed_id();
    if (!arrangement.supplier && followed && option.on_prem() == nullptr)
      arrangement.supplier = followed->substr(0, followed->find('/'));
  }
}

bool has_source(const Value& value) { return value.provenance.source || value.provenance.followed_id(); }

bool is_assumed(const Plan& plan, const Option& option, const Item& item) {
  if (item.line == line::kStaff) {
    const auto hours = option.staff->time    ? option.staff->time
                       : option.staff->setup ? option.staff->setup
                                             : option.staff->per_machine;
    return hours && !has_source(plan[*hours]);
  }
  return item.price && !plan[*item.price].distribution.is_known() && !has_source(plan[*item.price]);
}

void add_prices_paid(Arrangement& arrangement, const Plan& plan, const Levelizer& level, const BaseOption& base) {
  const Journal& journal = base.journal;
  double all = 0;
  std::map<std::string, double> assumed;
  for (const Posting& posting : journal.postings) {
    if (posting.amount <= 0) continue;
    const Item& item = journal.items[posting.item];
    const double amount = posting.amount * level.discount_factor[posting.paid_at];
    all += amount;
    if (is_assumed(plan, plan.scenario.options[item.member.value_or(base.index)], item)) assumed[item.line] += amount;
    const auto retires = item.price ? plan[*item.price].provenance.retires : std::nullopt;
    if (retires && !plan[*item.price].provenance.successor)
      arrangement.retires = std::min(*retires, arrangement.retires.value_or(*retires));
  }
  for (const auto& [name, amount] : assumed) {
    arrangement.assumed_share += amount / all;
    if (amount >= 0.1 * all) arrangement.assumed_lines.push_back(name);
  }
  sort_stably(arrangement.assumed_lines, std::greater(), [&](const std::string& name) { return assumed[name]; });
}

}  // namespace

Arrangement Arrangement::of(const Plan& plan, const Levelizer& level, const BaseOption& base) {
  const Option& one = plan.scenario.options[base.index];
  Arrangement arrangement = of_order(plan, base.index);
  if (const Mix* mix = one.mix()) {
    arrangement.stages = {{assignments_of(plan, base, mix->routes)}};
    for (const Step& step : mix->steps) arrangement.stages.push_back(stage_after(plan, base, step));
  }
  add_prices_paid(arrangement, plan, level, base);
  return arrangement;
}

Arrangement Arrangement::of_order(const Plan& plan, std::size_t option) {
  const auto& options = plan.scenario.options;
  const Option& one = options[option];
  Arrangement arrangement{.deal = deal_of(one), .label = one.label};
  if (one.overflow) arrangement.overflow = options[*one.overflow].label;
  if (one.jobs_on) arrangement.jobs_on = options[*one.jobs_on].label;
  if (const Machines* machines = one.machines()) {
    arrangement.gpus = machines->gpus;
    arrangement.max_machines = plan.sizing(option).max_machines;
    arrangement.spares = machines->spares;
    if (machines->gpu) arrangement.card = machines->gpu->id;
  } else if (const auto price = one.api() != nullptr ? one.api()->main_prices().usual.output : std::nullopt) {
    const auto is_main_list = [&](const auto& own) { return own.second.list == one.api()->main_prices().list; };
    if (const auto& id = plan[*price].provenance.followed_id();
        id && std::ranges::all_of(one.api()->prices_for, is_main_list))
      arrangement.price_list = PriceId(*id).without_part();
  }
  add_terms_of_order(arrangement, plan, one);
  return arrangement;
}

}  // namespace tco
