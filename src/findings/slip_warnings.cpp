#include "findings/warnings.hpp"

#include <cmath>
#include "core/number.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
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

bool is_worth_about_a_dollar(const std::string& currency) {
  return contains(std::array{"USD", "EUR", "GBP", "CHF", "CAD", "AUD", "NZD", "SGD"}, currency);
}

void warn_of_owned_machine(std::vector<Diagnostic>& warnings, const Plan& plan, const OnPrem& owned) {
  constexpr double kDearestKwh = 3;
  constexpr double kMostKwPerGpu = 100;
  if (owned.resale && sells_for_more_than_it_cost(plan, owned))
    warnings.push_back({plan[owned.resale->share].where, msg::sells_above_cost()});
  if (!owned.energy) return;
  const Value& price = plan[owned.energy->price];
  if (price.median() >= kDearestKwh && is_worth_about_a_dollar(price.unit.currency))
    warnings.push_back(
        {price.where, msg::kwh_may_be_in_cents(figure(plain_number(price.median() / 100)), price.unit.currency)});
  const Value& load = plan[owned.energy->load];
  if (load.median() * load.gpus >= kMostKwPerGpu * owned.machines.gpus)
    warnings.push_back({load.where, msg::power_may_be_in_watts(figure(with_unit(load.median(), load.unit)))});
}

/// Of a value that lies outside what is usual for its key, the warning with its reading.
std::optional<Message> unusual_reading(const Value& value) {
  constexpr double kMostUnitsForADollar = 30'000;
  const ValueKind* kind = value.key().kind;
  if (kind == nullptr || kind->usual.empty() || value.is_estimate || value.is_common_factor ||
      value.provenance.snapshot)
    return std::nullopt;
  const QuantityText usual = parse_quantity(kind->usual, {.mark = DecimalMark::point});
  Unit unit = usual.high->unit;
  if (!unit.is_comparable_with(value.unit)) return std::nullopt;
  unit.text = replace_all(unit.text, "USD", value.unit.currency);
  const bool is_small_money = value.is_price() && !is_worth_about_a_dollar(value.unit.currency);
  const bool is_for_a_machine =
      (kind->scales & per::kGpu) != 0 && value.unit.measure != Measure::percent && !value.unit.is_per(per::kToken);
  const double highest = usual.high->value * (is_small_money ? kMostUnitsForADollar : 1) *
                         (is_for_a_machine ? value.gpus_in_machine / value.gpus : 1);
  for (const double number : value.schedule.values.empty() ? std::vector{value.median()} : value.schedule.values) {
    if (number <= 0 || (number >= usual.low.value && number <= highest)) continue;
    return (number > highest ? msg::unusually_high : msg::unusually_low)(ticked(value.path.short_text()),
                                                                         figure(with_unit(number, unit, 4)));
  }
  return std::nullopt;
}

}  // namespace

std::vector<Diagnostic> slip_warnings(const Plan& plan) {
  constexpr double kHighestDiscountRate = 0.5;  // In a year.
  std::vector<Diagnostic> warnings;
  for (const Option& option : plan.scenario.options) {
    if (const OnPrem* owned = option.on_prem()) warn_of_owned_machine(warnings, plan, *owned);
  }
  for (const Value& value : plan.values) {
    const bool is_warned =
        std::ranges::any_of(warnings, [&](const Diagnostic& one) { return one.where == value.where; });
    if (const auto warning = is_warned ? std::nullopt : unusual_reading(value))
      warnings.push_back({value.where, *warning});
  }
  const Value& discount = plan[plan.scenario.discount_rate];
  if (const double yearly = std::pow(1 + discount.median(), kMonthsPerYear / *discount.compounding_months) - 1;
      yearly > kHighestDiscountRate)
    warnings.push_back({discount.where, msg::unusually_high(ticked(discount.path.text()),
                                                            figure(plain_number(100 * yearly, 3) + " %/year"))});
  return warnings;
}

}  // namespace tco
