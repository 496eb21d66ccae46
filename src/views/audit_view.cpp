#include <fmt/format.h>

#include "core/number.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "views/json.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

std::string freshness_of(const Audit& audit) {
  std::vector<std::string> counts;
  for (const PriceStatus status :
       {PriceStatus::fresh, PriceStatus::stale, PriceStatus::undated, PriceStatus::future, PriceStatus::retired}) {
    if (audit.count(status) > 0)
      counts.push_back(fmt::format("{} {}", audit.count(status),
                                   status == PriceStatus::future ? "dated after this day" : status_name(status)));
  }
  return fmt::format("Of {}, {}.", counted(audit.prices.size(), "price"), listed(counts));
}

Paragraph audit_verdict(const Audit& audit) {
  const Ranking::Entry* before = audit.as_written.winner();
  if (before == nullptr) return {freshness_of(audit), "No option can serve this workload."};
  const auto newer = static_cast<std::size_t>(
      std::ranges::count_if(audit.prices, [](const AuditedPrice& price) { return price.drift.has_value(); }));
  const auto unchecked = static_cast<std::size_t>(std::ranges::count_if(audit.prices, [](const AuditedPrice& price) {
    return !price.drift && price.status != PriceStatus::fresh && price.status != PriceStatus::retired;
  }));
  std::string detail = freshness_of(audit);
  if (unchecked > 0)
    detail += fmt::format(
        " No newer price is known for {} of those that are not fresh; `tracks` and `tco prices update` can bring one.",
        unchecked);
  for (const AuditedPrice& price : audit.prices) {
    if (price.status == PriceStatus::retired && price.input.path.owner().option == before->name)
      return {detail, fmt::format("The recommendation falls: what {} buys {} on {}.", before->name,
                                  *price.retires <= audit.on ? "was retired" : "retires", price.retires->iso())};
  }
  if (newer == 0)
    return {detail, fmt::format("{} {}, with no newer price to test it.",
                                unchecked > 0 ? "The recommendation is unconfirmed:" : "The recommendation stands:",
                                before->name)};

  const bool break_evens_hold =
      std::ranges::all_of(audit.break_evens, [](const AuditedBreakEven& one) { return one.holds(); });
  if (!audit.break_evens.empty())
    detail = (break_evens_hold ? "The break-evens hold. " : "Not every break-even holds. ") + detail;
  if (audit.refreshed.verdict.is_too_close) detail = "At the newest prices it is too close to call. " + detail;
  if (audit.recommendation_holds())
    return {detail,
            fmt::format("The recommendation holds: {} is still the cheapest at the newest prices.", before->name)};
  return {detail,
          fmt::format("The recommendation flips: deciding anew at the newest prices, {} is the cheapest, not {}.",
                      audit.refreshed.winner()->name, before->name)};
}

Table totals_before_and_after(const Audit& audit) {
  Table table{{{"Expected total", kLeft}, {"As written"}, {"Refreshed"}, {"Change"}}};
  for (const std::size_t i : audit.refreshed.order) {
    const Ranking::Entry& before = audit.as_written.options[i];
    const Ranking::Entry& after = audit.refreshed.options[i];
    table.rows.push_back({{before.name, rounded(before.mean, before.spread()), rounded(after.mean, after.spread()),
                           before.mean != 0 ? signed_percent(after.mean / before.mean - 1) : "-"}});
  }
  return table;
}

Table break_evens_before_and_after(const Audit& audit) {
  Table table{{{"Months to break even", kLeft}, {"As written"}, {"90 % range"}, {"Refreshed"}, {"Holds"}}};
  for (const AuditedBreakEven& one : audit.break_evens) {
    table.rows.push_back({{one.option + " against " + one.against, median_text(one.as_written),
                           range_text(one.as_written), median_text(one.refreshed), one.holds() ? "yes" : "no"}});
  }
  return table;
}

std::string remarks_on_drift(const Audit& audit, const Input& input, const Drift& drift) {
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
                                        plain_number(input.unit.from_base(drift.band_low), 3),
                                        with_unit(drift.band_high, input.unit, 3))
                          : "the scenario allowed for no such change");
  }
  if (drift.repeats_old_price)
    remarks.emplace_back("another source repeats an older price here, so check it with the seller");
  if (drift.recommendation != audit.as_written.recommendation())
    remarks.push_back("this alone flips it to " + drift.recommendation.value_or(""));
  return join(remarks, "; ");
}

Table drift_table(const Audit& audit) {
  const Terms& terms = audit.terms;
  Table table{{{"Price", kLeft}, {"As written"}, {"Newest"}, {"Change"}, {"Lead, " + terms.currency}}};
  for (const AuditedPrice& price : audit.prices_by_effect()) {
    if (!price.drift) continue;
    const Input& input = price.input;
    const Drift& drift = *price.drift;
    table.rows.push_back(
        {{input.path.short_text(), amount_text(input, 4), with_unit(drift.newest.base_value(), drift.newest.unit, 4),
          signed_percent(drift.change),
          with_sign(rounded(drift.effect_on_lead, drift.effect_on_lead * (drift.effect_on_lead < 0 ? -1 : 1)))}});
    table.rows.push_back({{remarks_on_drift(audit, input, drift)}, Table::Style::note});
  }
  return table;
}

Table register_table(const Audit& audit) {
  Table table{{{"Price", kLeft}, {"Value"}, {"Date"}, {"Days old"}, {"Status", kLeft}}};
  for (const AuditedPrice& price : audit.prices) {
    const Input& input = price.input;
    const Provenance& origin = input.provenance;
    table.rows.push_back({{input.path.short_text(), amount_text(input, 4), origin.date ? origin.date->iso() : "-",
                           price.age_days ? std::to_string(*price.age_days) : "-", status_name(price.status)}});
    if (origin.valid_until)
      table.rows.push_back({{"quoted as valid until " + origin.valid_until->iso()}, Table::Style::note});
    if (price.retires) table.rows.push_back({{"off sale from " + price.retires->iso()}, Table::Style::note});
    if (origin.source)
      table.rows.push_back({{*origin.source + (origin.is_second_hand ? " (second-hand)" : "")}, Table::Style::note});
  }
  return table;
}

Json price_json(const AuditedPrice& price) {
  const Input& input = price.input;
  const Provenance& origin = input.provenance;
  Json band;
  Json newest;
  if (const auto& drift = price.drift) {
    band = {input.as_written(drift->band_low), input.as_written(drift->band_high)};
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
  return {{"path", input.path.text()},
          {"value", input.as_written(input.median)},
          {"unit", input.unit.text},
          {"band", band},
          {"date", origin.date ? Json(origin.date->iso()) : Json(nullptr)},
          {"age_days", or_null(price.age_days)},
          {"max_age_days", price.max_age_days},
          {"source", or_null(origin.source)},
          {"second_hand", origin.is_second_hand},
          {"status", status_name(price.status)},
          {"retires", price.retires ? Json(price.retires->iso()) : Json()},
          {"valid_until", origin.valid_until ? Json(origin.valid_until->iso()) : Json()},
          {"id", or_null(origin.followed_id())},
          {"newest", newest}};
}

Document audit_view(const Audit& audit, const std::string& record_hash, const std::optional<Review>& review) {
  const Terms& terms = audit.terms;
  Document document = {Title{terms.name, fmt::format("Decided on {}, audited on {}, in {}", terms.as_of.iso(),
                                                     audit.on.iso(), terms.currency)}};
  if (review) {
    append(document, review_view(*review, terms));
    document.emplace_back(Heading{"The same decision, made anew at the newest prices"});
  }
  document.emplace_back(audit_verdict(audit));
  if (Table drifts = drift_table(audit); !drifts.rows.empty() && audit.as_written.verdict.best) {
    document.emplace_back(totals_before_and_after(audit));
    if (!audit.break_evens.empty()) document.emplace_back(break_evens_before_and_after(audit));
    append(document, {Heading{fmt::format("The newest prices, by what each alone does to the lead of {}",
                                          audit.as_written.winner()->name)},
                      drifts});
  }
  append(document, {Heading{"Every price"}, register_table(audit)});
  if (!record_hash.empty()) document.emplace_back(Paragraph{"The record's SHA-256 is " + record_hash});
  return document;
}

Json audit_json(const Audit& audit) {
  const Terms& terms = audit.terms;
  Json totals = Json::object();
  for (const Ranking::Entry& option : audit.as_written.options) {
    if (const Ranking::Entry* refreshed = audit.refreshed.feasible(option.name))
      totals[option.name] = {{"as_written", option.mean}, {"refreshed", refreshed->mean}};
  }
  Json break_evens = Json::object();
  for (const AuditedBreakEven& one : audit.break_evens) {
    break_evens[one.option][one.against] = {
        {"as_written", or_null(one.as_written.p50)}, {"refreshed", or_null(one.refreshed.p50)}, {"holds", one.holds()}};
  }
  return {{"format", 1},
          {"as_of", terms.as_of.iso()},
          {"on", audit.on.iso()},
          {"currency", terms.currency},
          {"passes", audit.passes()},
          {"recommendation",
           {{"as_written", or_null(audit.as_written.recommendation())},
            {"refreshed", or_null(audit.refreshed.recommendation())}}},
          {"totals", totals},
          {"break_even", break_evens},
          {"prices", map_each(audit.prices_by_effect(), price_json)}};
}

}  // namespace

Output audit_output(const Audit& audit, const std::string& record_hash, const std::optional<Review>& review) {
  Json json = audit_json(audit);
  if (!record_hash.empty()) json["record_sha256"] = record_hash;
  if (review) {
    json.update(review_json(*review));
    json["passes"] = review->passes();
  }
  return {audit_view(audit, record_hash, review), to_json_text(json)};
}

}  // namespace tco
