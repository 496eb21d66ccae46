#include "analysis/audit/carried_prices.hpp"

#include <cmath>
#include <map>

#include "core/ranges.hpp"

namespace tco {
namespace {

/// The prices of those suppliers' running invoices, by the names of their random numbers, which options that are `like`
/// them share. A bill tells nothing of the price of tokens that a plan covers in full.
std::vector<std::string> running_prices(const Plan& plan, const BaseOption& chosen,
                                        const std::vector<std::size_t>& providers) {
  struct Line {
    double charged = 0;
    double net = 0;
  };
  std::map<std::pair<std::size_t, std::string>, Line> lines;  // By provider and name.
  const auto line_of = [&](const Item& item) -> Line& {
    return lines[{item.provider.value_or(chosen.index), item.line}];
  };
  for (const Posting& posting : chosen.journal.postings) {
    Line& line = line_of(chosen.journal.items[posting.item]);
    line.charged += std::abs(posting.amount);
    line.net += posting.amount;
  }
  std::vector<std::string> streams;
  for (const Posting& posting : chosen.journal.postings) {
    const Item& item = chosen.journal.items[posting.item];
    if (std::abs(line_of(item).net) < 1e-6 * line_of(item).charged) continue;
    if (posting.timing == Timing::running && item.is_invoiced() && item.price && plan[*item.price].is_price() &&
        contains(providers, item.provider.value_or(chosen.index)))
      add_once(streams, plan[*item.price].stream);
  }
  for (const std::size_t provider : providers) {
    // Written as a share of the purchase, it is no price, but is billed like one.
    const OnPrem* owned = plan.scenario.options[provider].on_prem();
    if (owned != nullptr && owned->maintenance) add_once(streams, plan[*owned->maintenance].stream);
  }
  return streams;
}

/// An allowance is counted at the prices of tokens. It moves with them, so that it covers the same work.
void rescale_allowances(Scenario& scenario, const std::vector<std::string>& prices, std::size_t t, double factor) {
  std::vector<ValueId> amounts;
  for (const Option& option : scenario.options) {
    const Api* api = option.api();
    const auto price = api != nullptr && api->subscription ? api->main_prices().usual.input : std::nullopt;
    if (!price || !contains(prices, scenario[*price].stream)) continue;
    for (const auto& amount : {api->subscription->allowance, api->subscription->at_least}) {
      if (amount) add_once(amounts, *amount);
    }
  }
  for (const ValueId id : amounts) rescale_from(scenario.values[id.index], t, factor, scenario.months);
}

/// The rates that a reservation has fixed, and their share of those suppliers' running invoices.
struct ReservedRent {
  std::vector<std::string> rates{};
  double share = 0;
};

ReservedRent reserved_rent(const Plan& plan, const BaseOption& chosen, const std::vector<std::size_t>& providers) {
  ReservedRent rent;
  double all = 0;
  for (const Posting& posting : chosen.journal.postings) {
    const Item& item = chosen.journal.items[posting.item];
    const std::size_t provider = item.provider.value_or(chosen.index);
    if (posting.timing != Timing::running || !item.is_invoiced() || !contains(providers, provider)) continue;
    all += posting.amount;
    const Cloud* cloud = plan.scenario.options[provider].cloud();
    if (cloud == nullptr || cloud->billing != Billing::reserved || item.line != line::kRental || !item.price) continue;
    add_once(rent.rates, plan[*item.price].stream);
    rent.share += posting.amount;
  }
  rent.share = all > 0 ? rent.share / all : 0;
  return rent;
}

}  // namespace

void carry_prices_on(Scenario& scenario, const Plan& plan, const BaseOption& chosen, const Variance::Group& group,
                     std::size_t t, std::vector<std::string>& repriced) {
  // A contract fixes a reserved rate, so the difference lies in the other prices, unless they are too slight for it.
  constexpr double kMostShareOfRent = 0.95;
  const ReservedRent rent = reserved_rent(plan, chosen, group.providers);
  const bool rent_holds = rent.share < std::min(kMostShareOfRent, group.recent_level);
  const double factor = rent_holds ? (group.recent_level - rent.share) / (1 - rent.share) : group.recent_level;
  auto prices = running_prices(plan, chosen, group.providers);
  std::erase_if(prices, [&](const std::string& stream) {
    return contains(repriced, stream) || (rent_holds && contains(rent.rates, stream));
  });
  for (Value& value : scenario.values) {
    // The term that is under way has the rate of its start.
    if (contains(prices, value.stream) && !value.is_common_factor)
      rescale_from(value, contains(rent.rates, value.stream) ? 0 : t, factor, scenario.months);
  }
  rescale_allowances(scenario, prices, t, factor);
  append(repriced, prices);
}

}  // namespace tco
