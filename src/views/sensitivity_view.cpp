#include <fmt/format.h>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "views/json.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

using Effect = Sensitivity::Effect;

/// `rig.electricity`, or `runpod.rate +2`.
std::string name_of(const Factor& factor) {
  return factor.paths.front().short_text() +
         (factor.paths.size() > 1 ? fmt::format(" +{}", factor.paths.size() - 1) : "");
}

std::string worth_text(double worth) { return worth < 0.5 ? "0" : rounded(worth, 10 * worth); }

Paragraph what_to_measure(const Sensitivity& found) {
  const auto worth_of = [&](const Effect* effect) { return worth_text(effect->evppi) + " " + found.terms.currency; };
  const Effect* today = found.most_worth_knowing(false);
  const Effect* later = found.most_worth_knowing(true);
  std::string aside;
  if (later != nullptr && (today == nullptr || later->evppi > today->evppi))
    aside = fmt::format(
        "Knowing {} would be worth {}, but it lies in the future: get a contract or a forecast, or keep the choice "
        "open.",
        name_of(later->factor), worth_of(later));
  if (today != nullptr)
    return {aside, fmt::format("Measure {} first: knowing it before you decide is worth about {}.",
                               name_of(today->factor), worth_of(today))};
  if (later != nullptr) return {aside, "Nothing that you can measure today is likely to change the choice."};
  return {"", fmt::format("No one measurement is likely to change the choice. To firm up the {}, start with {}.",
                          found.runner_up ? "saving" : "total", name_of(found.effects.front().factor))};
}

Document effects_view(const Sensitivity& found) {
  constexpr std::size_t kMostShown = 10;
  const std::string& currency = found.terms.currency;
  const std::string figure = found.runner_up ? "The saving" : "The total of " + *found.best;
  Table table{{{"Input", kLeft}, {"Alone"}, {"In all"}, {"Worth knowing, " + currency}}};
  Bullets groups;
  for (const Effect& effect : found.effects) {
    if (effect.indices.total < 0.005 && effect.evppi < 0.5 && table.rows.size() >= 3) continue;
    table.rows.push_back({{name_of(effect.factor), percent(effect.indices.first_order), percent(effect.indices.total),
                           worth_text(effect.evppi)}});
    const auto paths = map_each(effect.factor.paths, &KeyPath::short_text);
    if (paths.size() > 1) groups.items.push_back("Linked: " + listed(paths));
  }
  const std::size_t left_out = found.effects.size() - table.rows.size();
  table.rows.push_back({{"everything (EVPI)", "", "", worth_text(found.evpi)}});
  Document document = {Heading{fmt::format("{}, in {}, as each input goes from its P10 to its P90", figure, currency)},
                       tornado_of(found, kMostShown),
                       Heading{"Shares of its variance (Sobol), and the worth of knowing each input (EVPPI)"}, table};
  if (left_out > 0)
    groups.items.push_back(
        fmt::format("Left out, as too slight: {}; --format csv has all", counted(left_out, "input")));
  if (!groups.items.empty()) document.emplace_back(groups);
  document.emplace_back(what_to_measure(found));
  return document;
}

}  // namespace

Tornado tornado_of(const Sensitivity& sensitivity, std::size_t most_bars) {
  Tornado tornado{sensitivity.base_gap};
  if (sensitivity.runner_up) tornado.compared = {*sensitivity.best, *sensitivity.runner_up};
  for (const Effect& effect : sensitivity.effects) {
    if (tornado.bars.size() == most_bars || effect.swing() < 0.01 * sensitivity.effects.front().swing()) break;
    Tornado::Bar& bar =
        tornado.bars.emplace_back(Tornado::Bar{name_of(effect.factor), "", "", effect.gap_at_low, effect.gap_at_high});
    if (!effect.lead) continue;
    const Unit& unit = effect.lead->unit;
    bar.low_input = plain_number(unit.from_base(effect.input.low), 3);
    bar.high_input = with_unit(effect.input.high, unit, 3);
  }
  return tornado;
}

Output sensitivity_output(const Sensitivity& sensitivity) {
  const Terms& terms = sensitivity.terms;
  Document document = {what_if_title(terms)};
  if (!sensitivity.best) {
    document.emplace_back(Paragraph{"`tco check` says why.", "No option can serve this workload."});
  } else if (sensitivity.effects.empty()) {
    document.emplace_back(
        Paragraph{"Write ranges, as in `500 to 800 EUR`, for the figures that you doubt; or see where each would flip "
                  "the answer with `tco solve`.",
                  "No input is uncertain."});
  } else {
    append(document, effects_view(sensitivity));
  }
  const Effect* first = sensitivity.most_worth_knowing(false);
  Json json = what_if_json(terms);
  json.update({{"recommendation", or_null(sensitivity.best)},
               {"runner_up", or_null(sensitivity.runner_up)},
               {"gap", {{"base", sensitivity.base_gap}, {"mean", sensitivity.mean_gap}}},
               {"evpi", sensitivity.evpi},
               {"measure_first", first != nullptr ? Json(first->factor.paths.front().text()) : Json()},
               {"factors", Json::array()}});
  Json rows = Json::array();
  for (const Effect& effect : sensitivity.effects) {
    const auto as_written = [&](double number) { return effect.lead ? Json(effect.lead->as_written(number)) : Json(); };
    const auto paths = map_each(effect.factor.paths, &KeyPath::text);
    json["factors"].push_back({{"path", paths.front()},
                               {"paths", paths},
                               {"p10", as_written(effect.input.low)},
                               {"p90", as_written(effect.input.high)},
                               {"unit", effect.lead ? Json(effect.lead->unit.text) : Json()},
                               {"gap_at_p10", effect.gap_at_low},
                               {"gap_at_p90", effect.gap_at_high},
                               {"first_order", effect.indices.first_order},
                               {"total_order", effect.indices.total},
                               {"evppi", effect.evppi}});
    rows.push_back(json["factors"].back());
    rows.back()["paths"] = join(paths, " ");
    rows.back().update({{"recommendation", json["recommendation"]}, {"runner_up", json["runner_up"]}});
  }
  return {document, to_json_text(json), to_csv_text(rows)};
}

}  // namespace tco
