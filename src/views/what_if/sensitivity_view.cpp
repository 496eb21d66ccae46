#include <fmt/format.h>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "messages/views.hpp"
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

std::string worth_text(double worth, const Language& say) {
  return worth < 0.5 ? "0" : say.figure(rounded(worth, 10 * worth));
}

Paragraph what_to_measure(const Sensitivity& found, const Language& say) {
  const auto worth_of = [&](const Effect* effect) {
    return worth_text(effect->evppi, say) + " " + found.terms.currency;
  };
  const Effect* today = found.most_worth_knowing(false);
  const Effect* later = found.most_worth_knowing(true);
  std::string aside;
  if (later != nullptr && (today == nullptr || later->evppi > today->evppi))
    aside = say(msg::knowing_would_be_worth_but, name_of(later->factor), worth_of(later));
  if (today != nullptr)
    return {aside, say(msg::measure_first_knowing_it_before, name_of(today->factor), worth_of(today))};
  if (later != nullptr) return {aside, say(msg::nothing_that_you_can_measure)};
  return {"", say(msg::no_one_measurement_is_likely, found.runner_up ? say(msg::word_saving) : say(msg::word_total),
                  name_of(found.effects.front().factor))};
}

std::optional<std::string> worth_of_counting(const Sensitivity& found, const Language& say) {
  const Effect* most = nullptr;
  for (const Effect& effect : found.effects) {
    if (effect.factor.paths.front().key().kind == &kinds::kSuccess && (most == nullptr || effect.evppi > most->evppi))
      most = &effect;
  }
  if (most == nullptr) return std::nullopt;
  if (most->evppi <= 1e-3 * std::abs(found.best_total)) return say(msg::more_counting_is_not_worth);
  const std::string option = found.terms.title_of(most->factor.paths.front().owner().option);
  if (most == found.most_worth_knowing(false)) return say(msg::count_more_tasks, option);
  return say(msg::more_counting_is_worth, option, worth_text(most->evppi, say) + " " + found.terms.currency);
}

Document effects_view(const Sensitivity& found, const Language& say) {
  constexpr std::size_t kMostShown = 10;
  const std::string& currency = found.terms.currency;
  const std::string figure =
      found.runner_up ? say(msg::label_saving) : say(msg::total_of, found.terms.title_of(*found.best));
  Table table{{{say(msg::label_input), kLeft},
               {say(msg::label_alone)},
               {say(msg::in_all)},
               {say(msg::worth_knowing, currency)}}};
  Bullets groups;
  for (const Effect& effect : found.effects) {
    if (effect.indices.total < 0.005 && effect.evppi < 0.5 && table.rows.size() >= 3) continue;
    table.rows.push_back({{name_of(effect.factor), percent(effect.indices.first_order), percent(effect.indices.total),
                           worth_text(effect.evppi, say)}});
    const auto paths = map_each(effect.factor.paths, &KeyPath::short_text);
    if (paths.size() > 1) groups.items.push_back(say(msg::label_linked, say.listed(paths)));
  }
  const std::size_t left_out = found.effects.size() - table.rows.size();
  table.rows.push_back({{say(msg::everything_evpi), "", "", worth_text(found.evpi, say)}});
  Document document = {Heading{say(msg::in_as_each_input_goes, figure, currency)}, tornado_of(found, kMostShown, say),
                       Heading{say(msg::shares_of_its_variance_sobol)}, table};
  if (left_out > 0) groups.items.push_back(say(msg::left_out_as_too_slight, say.figure(counted(left_out, "input"))));
  if (!groups.items.empty()) document.emplace_back(groups);
  document.emplace_back(what_to_measure(found, say));
  if (const auto counting = worth_of_counting(found, say)) document.emplace_back(Paragraph{*counting});
  return document;
}

}  // namespace

Tornado tornado_of(const Sensitivity& sensitivity, std::size_t most_bars, const Language& say) {
  Tornado tornado{sensitivity.base_gap};
  if (sensitivity.runner_up)
    tornado.compared = {sensitivity.terms.title_of(*sensitivity.best),
                        sensitivity.terms.title_of(*sensitivity.runner_up)};
  for (const Effect& effect : sensitivity.effects) {
    if (tornado.bars.size() == most_bars || effect.swing() < 0.01 * sensitivity.effects.front().swing()) break;
    Tornado::Bar& bar =
        tornado.bars.emplace_back(Tornado::Bar{name_of(effect.factor), "", "", effect.gap_at_low, effect.gap_at_high});
    if (!effect.lead) continue;
    const Unit& unit = effect.lead->unit;
    bar.low_input = say.figure(plain_number(unit.from_base(effect.input.low), 3));
    bar.high_input = say.figure(with_unit(effect.input.high, unit, 3));
  }
  return tornado;
}

Output sensitivity_output(const Sensitivity& sensitivity, const Language& say) {
  const Terms& terms = sensitivity.terms;
  Document document = {what_if_title(terms, say)};
  if (!sensitivity.best) {
    document.emplace_back(Paragraph{say(msg::tco_check_says_why), say(msg::no_option_can_serve_this)});
  } else if (sensitivity.effects.empty()) {
    document.emplace_back(Paragraph{say(msg::write_ranges_as_in_500), say(msg::no_input_is_uncertain)});
  } else {
    append(document, effects_view(sensitivity, say));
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
