#include "views/audit_view.hpp"

#include <fmt/format.h>

#include <array>

#include "core/number.hpp"
#include "core/text.hpp"
#include "document/rounding.hpp"
#include "views/json.hpp"
#include "views/run_view.hpp"
#include "views/verdict.hpp"

namespace tco {
namespace {

std::string freshness_of(const Audit& audit) {
  std::vector<std::string> counts;
  for (const PriceStatus status : {PriceStatus::fresh, PriceStatus::stale, PriceStatus::undated, PriceStatus::future}) {
    if (audit.count(status) > 0)
      counts.push_back(fmt::format("{} {}", audit.count(status),
                                   status == PriceStatus::future ? "dated after this day" : status_name(status)));
  }
  return fmt::format("Of {}, {}.", counted(audit.prices.size(), "price"), listed(counts));
}

Paragraph audit_verdict(const Audit& audit) {
  const Option* before = audit.as_written.recommendation();
  if (before == nullptr) return {freshness_of(audit), "No option can serve this workload."};
  const auto newer = static_cast<std::size_t>(std::count_if(
      audit.prices.begin(), audit.prices.end(), [](const AuditedPrice& price) { return price.drift.has_value(); }));
  const auto unchecked =
      static_cast<std::size_t>(std::count_if(audit.prices.begin(), audit.prices.end(), [](const AuditedPrice& price) {
        return !price.drift && price.status != PriceStatus::fresh;
      }));
  std::string detail = freshness_of(audit);
  if (unchecked > 0)
    detail += fmt::format(
        " No newer price is known for {} of those that are not fresh; `tracks` and `tco prices update` can bring one.",
        unchecked);
  if (newer == 0)
    return {detail, fmt::format("{} {}, with no newer price to test it.",
                                unchecked > 0 ? "The recommendation is unconfirmed:" : "The recommendation stands:",
                                before->name)};

  const bool break_evens_hold = std::all_of(audit.break_evens.begin(), audit.break_evens.end(),
                                            [](const AuditedBreakEven& one) { return one.holds(); });
  if (!audit.break_evens.empty())
    detail = (break_evens_hold ? "The break-evens hold. " : "Not every break-even holds. ") + detail;
  if (audit.refreshed.is_too_close_to_call()) detail = "At the newest prices it is too close to call. " + detail;
  if (audit.recommendation_holds())
    return {detail,
            fmt::format("The recommendation holds: {} is still the cheapest at the newest prices.", before->name)};
  return {detail,
          fmt::format("The recommendation flips: deciding anew at the newest prices, {} is the cheapest, not {}.",
                      audit.refreshed.recommendation()->name, before->name)};
}

Table totals_before_and_after(const Audit& audit) {
  Table table{{{"Expected total", Table::Align::left}, {"As written"}, {"Refreshed"}, {"Change"}}};
  for (const std::size_t i : audit.refreshed.summary.ranking) {
    const OptionSummary& before = audit.as_written.summary.options[i];
    const OptionSummary& after = audit.refreshed.summary.options[i];
    table.rows.push_back({{audit.as_written.name(i), rounded(before.mean, before.p95 - before.p5),
                           rounded(after.mean, after.p95 - after.p5),
                           before.mean != 0 ? signed_percent(after.mean / before.mean - 1) : "-"}});
  }
  return table;
}

Table break_evens_before_and_after(const Audit& audit) {
  Table table{{{"Months to break even", Table::Align::left}, {"As written"}, {"90 % range"}, {"Refreshed"}, {"Holds"}}};
  for (const AuditedBreakEven& one : audit.break_evens) {
    table.rows.push_back({{one.option + " against " + one.against, median_text(one.as_written),
                           range_text(one.as_written), median_text(one.refreshed), one.holds() ? "yes" : "no"}});
  }
  return table;
}

std::string remarks_on_drift(const Audit& audit, const Value& value, const Drift& drift) {
  std::vector<std::string> remarks = {fmt::format("{} on {}", drift.newest.id, drift.newest.date.iso())};
  if (drift.vat_factor != 1)
    remarks.emplace_back(drift.vat_factor > 1 ? "compared with VAT added" : "compared with its VAT taken off");
  if (std::abs(drift.exchange_change) > 1e-9) {
    remarks.push_back(fmt::format("the price {}, the exchange rate {}", signed_percent(drift.own_change()),
                                  signed_percent(drift.exchange_change)));
  }
  if (drift.has_left_band()) {
    remarks.push_back(is_behind(drift.band_high / drift.band_low, 1)
                          ? fmt::format("outside its 90 % band of {} to {}",
                                        plain_number(value.unit.from_base(drift.band_low), 3),
                                        with_unit(drift.band_high, value.unit, 3))
                          : "the scenario allowed for no such change");
  }
  if (drift.repeats_old_price)
    remarks.emplace_back("another source repeats an older price here, so check it with the seller");
  if (const Option* written = audit.as_written.recommendation();
      written != nullptr && drift.recommendation != written->name) {
    remarks.push_back("this alone flips it to " + drift.recommendation.value_or(""));
  }
  return join(remarks, "; ");
}

Table drift_table(const Audit& audit) {
  const Scenario& scenario = audit.as_written.scenario();
  Table table{{{"Price", Table::Align::left}, {"As written"}, {"Newest"}, {"Change"}, {"Lead, " + scenario.currency}}};
  for (const AuditedPrice& price : audit.prices) {
    if (!price.drift) continue;
    const Value& value = scenario[price.value];
    const Drift& drift = *price.drift;
    table.rows.push_back(
        {{value.path.short_text(), with_unit(value.median(), value.unit, 4),
          with_unit(drift.newest.base_value(), drift.newest.unit, 4), signed_percent(drift.change),
          with_sign(rounded(drift.effect_on_lead, drift.effect_on_lead * (drift.effect_on_lead < 0 ? -1 : 1)))}});
    table.rows.push_back({{remarks_on_drift(audit, value, drift)}, Table::Style::note});
  }
  return table;
}

Table register_table(const Audit& audit) {
  auto prices = audit.prices;
  std::sort(prices.begin(), prices.end(), [](const auto& a, const auto& b) { return a.value.index < b.value.index; });
  Table table{{{"Price", Table::Align::left}, {"Value"}, {"Date"}, {"Days old"}, {"Status", Table::Align::left}}};
  for (const AuditedPrice& price : prices) {
    const Value& value = audit.as_written.scenario()[price.value];
    const Provenance& origin = value.provenance;
    table.rows.push_back(
        {{value.path.short_text(), with_unit(value.median(), value.unit, 4), origin.date ? origin.date->iso() : "-",
          price.age_days ? std::to_string(*price.age_days) : "-", status_name(price.status)}});
    if (origin.source)
      table.rows.push_back({{*origin.source + (origin.is_second_hand ? " (second-hand)" : "")}, Table::Style::note});
  }
  return table;
}

Json price_json(const Scenario& scenario, const AuditedPrice& price) {
  const Value& value = scenario[price.value];
  const Provenance& origin = value.provenance;
  const auto as_written = [&](double number) { return without_noise(value.unit.from_base(number)); };
  Json band;
  Json newest;
  if (const auto& drift = price.drift) {
    band = {as_written(drift->band_low), as_written(drift->band_high)};
    newest = {{"value", drift->newest.value},
              {"unit", drift->newest.unit.text},
              {"date", drift->newest.date.iso()},
              {"source", drift->newest.source},
              {"relative_change", drift->change},
              {"relative_price_change", drift->own_change()},
              {"relative_exchange_change", drift->exchange_change},

              {"outside_band", drift->has_left_band()},
              {"effect_on_lead", drift->effect_on_lead},
              {"recommendation", or_null(drift->recommendation)}};
  }
  return {{"path", value.path.text()},
          {"value", as_written(value.median())},
          {"unit", value.unit.text},
          {"band", band},
          {"date", origin.date ? Json(origin.date->iso()) : Json(nullptr)},
          {"age_days", or_null(price.age_days)},
          {"max_age_days", price.max_age_days},
          {"source", or_null(origin.source)},
          {"second_hand", origin.is_second_hand},
          {"status", status_name(price.status)},
          {"id", or_null(origin.snapshot ? origin.snapshot : origin.tracks)},
          {"newest", newest}};
}

}  // namespace

Document audit_view(const Audit& audit) {
  const Scenario& scenario = audit.as_written.scenario();
  Document document = {Title{scenario.name, fmt::format("Decided on {}, audited on {}, in {}", scenario.as_of.iso(),
                                                        audit.on.iso(), scenario.currency)},
                       audit_verdict(audit)};
  if (Table drifts = drift_table(audit); !drifts.rows.empty() && audit.as_written.recommendation() != nullptr) {
    document.emplace_back(totals_before_and_after(audit));
    if (!audit.break_evens.empty()) document.emplace_back(break_evens_before_and_after(audit));
    document.emplace_back(Heading{fmt::format("The newest prices, by what each alone does to the lead of {}",
                                              audit.as_written.recommendation()->name)});
    document.emplace_back(std::move(drifts));
  }
  document.emplace_back(Heading{"Every price"});
  document.emplace_back(register_table(audit));
  return document;
}

std::string audit_json(const Audit& audit) {
  const Scenario& scenario = audit.as_written.scenario();
  const auto name_of = [](const Result& result) {
    return result.recommendation() != nullptr ? Json(result.recommendation()->name) : Json(nullptr);
  };
  Json totals = Json::object();
  for (std::size_t i = 0; i < audit.as_written.summary.options.size(); ++i) {
    totals[audit.as_written.name(i)] = {{"as_written", audit.as_written.summary.options[i].mean},
                                        {"refreshed", audit.refreshed.summary.options[i].mean}};
  }
  Json break_evens = Json::object();
  for (const AuditedBreakEven& one : audit.break_evens) {
    break_evens[one.option][one.against] = {
        {"as_written", or_null(one.as_written.p50)}, {"refreshed", or_null(one.refreshed.p50)}, {"holds", one.holds()}};
  }
  Json prices = Json::array();
  for (const AuditedPrice& price : audit.prices) prices.push_back(price_json(scenario, price));
  return to_json_text(
      {{"format", 1},
       {"as_of", scenario.as_of.iso()},
       {"on", audit.on.iso()},
       {"currency", scenario.currency},
       {"passes", audit.passes()},
       {"recommendation", {{"as_written", name_of(audit.as_written)}, {"refreshed", name_of(audit.refreshed)}}},
       {"totals", totals},
       {"break_even", break_evens},
       {"prices", prices}});
}

}  // namespace tco
