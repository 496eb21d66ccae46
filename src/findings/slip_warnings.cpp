#include "findings/warnings.hpp"

#include "core/number.hpp"
#include "messages/findings.hpp"

namespace tco {
namespace {

/// For one machine, in the results' currency.
double amount_of(const Plan& plan, ValueId id) {
  const auto rate = plan.scenario.exchange_rate_of(id);
  return plan[id].median() * plan[id].gpus * (rate ? plan[*rate].median() : 1);
}

bool sells_for_more_than_it_cost(const Plan& plan, const OnPrem& owned) {
  const Value& resale = plan[owned.resale->share];
  if (!resale.is_price()) return resale.median() > 1;
  double price = 0;
  for (const NamedValue& part : owned.purchase) price += amount_of(plan, part.value) * (1 + plan[part.value].vat);
  return amount_of(plan, owned.resale->share) > price * (1 + 1e-9);
}

}  // namespace

std::vector<Diagnostic> slip_warnings(const Plan& plan, const OnPrem& owned) {
  constexpr double kDearestKwh = 3;  // In one of the currencies below.
  constexpr double kMostKwPerGpu = 100;
  std::vector<Diagnostic> warnings;
  if (owned.resale && sells_for_more_than_it_cost(plan, owned))
    warnings.push_back({plan[owned.resale->share].where, msg::sells_above_cost()});
  if (!owned.energy) return warnings;

  const Value& price = plan[owned.energy->price];
  const std::string& currency = price.unit.currency;
  if (price.median() >= kDearestKwh &&
      (currency == "EUR" || currency == "USD" || currency == "GBP" || currency == "CHF"))
    warnings.push_back({price.where, msg::kwh_may_be_in_cents(figure(plain_number(price.median() / 100)), currency)});
  const Value& load = plan[owned.energy->load];
  if (load.median() * load.gpus >= kMostKwPerGpu * owned.machines.gpus)
    warnings.push_back({load.where, msg::power_may_be_in_watts(figure(with_unit(load.median(), load.unit)))});
  return warnings;
}

}  // namespace tco
