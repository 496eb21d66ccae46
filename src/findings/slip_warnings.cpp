#include "findings/slip_warnings.hpp"

#include "core/number.hpp"
#include "core/text.hpp"
#include "messages/findings.hpp"

namespace tco {
namespace {

/// For one machine, in the results' currency.
double amount_of(const Scenario& scenario, ValueId id) {
  const auto rate = scenario.exchange_rate_of(id);
  return scenario[id].median() * scenario[id].gpus * (rate ? scenario[*rate].median() : 1);
}

bool sells_for_more_than_it_cost(const Scenario& scenario, const OnPrem& owned) {
  const Value& resale = scenario[owned.resale->share];
  if (!resale.is_price()) return resale.median() > 1;
  double price = 0;
  for (const NamedValue& part : owned.purchase)
    price += amount_of(scenario, part.value) * (1 + scenario[part.value].vat);
  return amount_of(scenario, owned.resale->share) > price * (1 + 1e-9);
}

}  // namespace

std::vector<Diagnostic> slip_warnings(const Scenario& scenario, const OnPrem& owned) {
  constexpr double kDearestKwh = 3;  // In one of the currencies below.
  constexpr double kMostKwPerGpu = 100;
  std::vector<Diagnostic> warnings;
  if (owned.resale && sells_for_more_than_it_cost(scenario, owned))
    warnings.push_back({scenario[owned.resale->share].where, msg::sells_above_cost()});
  if (!owned.energy) return warnings;

  const Value& price = scenario[owned.energy->price];
  const std::string& currency = price.unit.currency;
  if (price.median() >= kDearestKwh &&
      (currency == "EUR" || currency == "USD" || currency == "GBP" || currency == "CHF"))
    warnings.push_back({price.where, msg::kwh_may_be_in_cents(figure(plain_number(price.median() / 100)), currency)});
  const Value& load = scenario[owned.energy->load];
  if (load.median() * load.gpus >= kMostKwPerGpu * owned.machines.gpus)
    warnings.push_back({load.where, msg::power_may_be_in_watts(figure(with_unit(load.median(), load.unit)))});
  return warnings;
}

}  // namespace tco
