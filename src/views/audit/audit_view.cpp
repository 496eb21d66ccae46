#include <fmt/format.h>

#include "core/number.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "messages/views.hpp"
#include "views/json.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

std::string freshness_of(const Audit& audit, const Language& say) {
  std::vector<std::string> counts;
  for (const PriceStatus status :
       {PriceStatus::fresh, PriceStatus::stale, PriceStatus::undated, PriceStatus::future, PriceStatus::retired}) {
    if (audit.count(status) > 0)
      counts.push_back(
          fmt::format("{} {}", audit.count(status),
                      status == PriceStatus::future ? say(msg::dated_after_this_day) : say.word(status_name(status))));
  }
  return say(msg::label_of, say.figure(counted(audit.prices.size(), "price")), say.listed(counts));
}

Paragraph audit_verdict(const Audit& audit, const Language& say) {
  using enum Audit::Outcome;
  const Audit::Outcome outcome = audit.outcome();
  std::string detail = freshness_of(audit, say);
  if (outcome == none) return {detail, say(msg::no_option_can_serve_this)};
  const std::string& best = audit.as_written.winner()->name;
  if (audit.unchecked() > 0) detail += " " + say(msg::no_newer_price_is_known, audit.unchecked());
  if (outcome == falls) {
    const Date day = *audit.retired_price()->retires;
    return {detail, day <= audit.on ? say(msg::recommendation_falls_what_buys_was, best, day.iso())
                                    : say(msg::recommendation_falls_what_buys_retires, best, day.iso())};
  }
  if (outcome == unconfirmed) return {detail, say(msg::recommendation_is_unconfirmed_with_no, best)};
  if (outcome == stands) return {detail, say(msg::recommendation_stands_with_no_newer, best)};
  if (!audit.break_evens.empty())
    detail = (std::ranges::all_of(audit.break_evens, &AuditedBreakEven::holds) ? say(msg::break_evens_hold)
                                                                               : say(msg::not_every_break_even_holds)) +
             " " + detail;
  if (audit.refreshed.verdict.is_too_close()) detail = say(msg::at_newest_prices) + " " + detail;
  if (outcome == holds) return {detail, say(msg::recommendation_holds_is_still_cheapest, best)};
  return {detail, say(msg::recommendation_flips_deciding_anew,
                      audit.refreshed.recommendation().value_or(say(msg::no_option)), best)};
}

Table totals_before_and_after(const Audit& audit, const Language& say) {
  Table table{{{say(msg::expected_total), kLeft},
               {say(msg::as_written)},
               {say(msg::label_refreshed)},
               {say(msg::label_change)}}};
  for (const std::size_t i : audit.refreshed.order) {
    const Ranking::Entry& before = audit.as_written.options[i];
    const Ranking::Entry& after = audit.refreshed.options[i];
    table.rows.push_back({{before.name, say.figure(rounded(before.mean, before.spread())),
                           say.figure(rounded(after.mean, after.spread())),
                           before.mean != 0 ? say.figure(signed_percent(after.mean / before.mean - 1)) : "-"}});
  }
  return table;
}

Table break_evens_before_and_after(const Audit& audit, const Language& say) {
  Table table{{{say(msg::month_of_first_break_even), kLeft},
               {say(msg::as_written)},
               {say(msg::word_90_range)},
               {say(msg::label_refreshed)},
               {say(msg::label_holds)}}};
  for (const AuditedBreakEven& one : audit.break_evens) {
    table.rows.push_back({{say(msg::text_against, one.option, one.against), say.figure(median_text(one.as_written)),
                           say.figure(range_text(one.as_written)), say.figure(median_text(one.refreshed)),
                           one.holds() ? say(msg::word_yes) : say(msg::word_no)}});
  }
  return table;
}

std::string remarks_on_drift(const Audit& audit, const Input& input, const Drift& drift, const Language& say) {
  std::vector<std::string> remarks = {say(msg::text_on, drift.newest.id, drift.newest.date.iso())};
  if (drift.vat_factor != 1)
    remarks.emplace_back(drift.vat_factor > 1 ? say(msg::compared_with_vat_added)
                                              : say(msg::compared_with_its_vat_taken));
  if (std::abs(drift.exchange_change) > 1e-9) {
    remarks.push_back(say(msg::price_exchange_rate, say.figure(signed_percent(drift.own_change())),
                          say.figure(signed_percent(drift.exchange_change))));
  }
  if (drift.has_left_band()) {
    remarks.push_back(is_behind(drift.band_high / drift.band_low, 1)
                          ? say(msg::outside_its_90_band,
                                say.figure(plain_number(input.unit.from_base(drift.band_low), 3)),
                                say.figure(with_unit(drift.band_high, input.unit, 3)))
                          : say(msg::scenario_allowed_for_no_such));
  }
  if (drift.repeats_old_price) remarks.emplace_back(say(msg::another_source_repeats_older_price));
  if (drift.recommendation != audit.as_written.recommendation())
    remarks.push_back(say(msg::this_alone_flips_it_to, drift.recommendation.value_or("")));
  return join(remarks, "; ");
}

Table drift_table(const Audit& audit, const Language& say) {
  const Terms& terms = audit.terms;
  Table table{{{say(msg::label_price), kLeft},
               {say(msg::as_written)},
               {say(msg::label_newest)},
               {say(msg::label_change)},
               {say(msg::label_lead, terms.currency)}}};
  for (const AuditedPrice& price : audit.prices_by_effect()) {
    if (!price.drift) continue;
    const Input& input = price.input;
    const Drift& drift = *price.drift;
    table.rows.push_back({{input.path.short_text(), say.figure(amount_text(input, 4)),
                           say.figure(with_unit(drift.newest.base_value(), drift.newest.unit, 4)),
                           say.figure(signed_percent(drift.change)),
                           with_sign(say.figure(rounded(
                               drift.effect_on_lead, drift.effect_on_lead * (drift.effect_on_lead < 0 ? -1 : 1))))}});
    table.rows.push_back({{remarks_on_drift(audit, input, drift, say)}, Table::Style::note});
  }
  return table;
}

Table register_table(const Audit& audit, const Language& say) {
  Table table{{{say(msg::label_price), kLeft},
               {say(msg::label_value)},
               {say(msg::label_date)},
               {say(msg::days_old)},
               {say(msg::label_status), kLeft}}};
  for (const AuditedPrice& price : audit.prices) {
    const Input& input = price.input;
    const Provenance& origin = input.provenance;
    table.rows.push_back(
        {{input.path.short_text(), say.figure(amount_text(input, 4)), origin.date ? origin.date->iso() : "-",
          price.age_days ? std::to_string(*price.age_days) : "-", say.word(status_name(price.status))}});
    if (origin.valid_until)
      table.rows.push_back({{say(msg::quoted_as_valid_until, origin.valid_until->iso())}, Table::Style::note});
    if (price.retires) table.rows.push_back({{say(msg::off_sale_from, price.retires->iso())}, Table::Style::note});
    if (origin.source)
      table.rows.push_back(
          {{*origin.source + (origin.is_second_hand ? " " + say(msg::second_hand_phrase) : "")}, Table::Style::note});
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

Document audit_view(const Audit& audit, const std::string& record_hash, const std::optional<Review>& review,
                    const Language& say) {
  const Terms& terms = audit.terms;
  Document document = {
      Title{terms.name, say(msg::decided_on_audited_on_in, terms.as_of.iso(), audit.on.iso(), terms.currency)}};
  if (review) {
    append(document, review_view(*review, audit, say));
    document.emplace_back(Heading{say(msg::same_decision_made_anew)});
  }
  document.emplace_back(audit_verdict(audit, say));
  if (!audit.newer_models.empty() && !review)
    document.emplace_back(Bullets{newer_models_in_words(audit.newer_models, audit.terms, say)});
  if (Table drifts = drift_table(audit, say); !drifts.rows.empty() && audit.as_written.verdict.best) {
    document.emplace_back(totals_before_and_after(audit, say));
    if (!audit.break_evens.empty()) document.emplace_back(break_evens_before_and_after(audit, say));
    append(document, {Heading{say(msg::newest_prices_by_what_each, audit.as_written.winner()->name)}, drifts});
  }
  append(document, {Heading{say(msg::every_price)}, register_table(audit, say)});
  if (!record_hash.empty()) document.emplace_back(Paragraph{say(msg::records_sha_256_is, record_hash)});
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
          {"newer_models", map_each(audit.newer_models, newer_model_json)},
          {"break_even", break_evens},
          {"prices", map_each(audit.prices_by_effect(), price_json)}};
}

}  // namespace

Output audit_output(const Audit& audit, const std::string& record_hash, const std::optional<Review>& review,
                    const Language& say) {
  Json json = audit_json(audit);
  if (!record_hash.empty()) json["record_sha256"] = record_hash;
  if (review) {
    json.update(review_json(*review));
    json["passes"] = review->passes();
  }
  return {audit_view(audit, record_hash, review, say), to_json_text(json)};
}

}  // namespace tco
