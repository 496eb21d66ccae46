#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "core/text.hpp"
#include "document/rounding.hpp"
#include "messages/views.hpp"
#include "views/report/chapters.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

/// How much an effect's worse end costs the best option, beside its runner-up if it has one.
double harm_of(const Sensitivity& found, double gap) {
  return found.runner_up ? found.base_gap - gap : gap - found.base_gap;
}

std::string risk_text(const Sensitivity& found, const Sensitivity::Effect& effect, const BuyerWords& words) {
  const Language& say = words.say;
  const double off_the_lead = std::max(harm_of(found, effect.gap_at_low), harm_of(found, effect.gap_at_high));
  const bool is_of_lead = found.runner_up && off_the_lead > effect.cost_rise;
  const bool is_high = is_of_lead ? effect.gap_at_high < effect.gap_at_low : effect.costs_more_if_high;
  const std::string result =
      is_of_lead ? say(msg::that_would_take_off_lead, words.money(off_the_lead), words.title_of(*found.runner_up))
                 : say(msg::that_would_add_to_cost, words.money(effect.cost_rise));
  if (!effect.lead) return say(msg::may_go_badly, words.factor(effect.factor)) + " " + result;
  const std::string name = words.input(effect.lead->path);
  const std::string value = quantity_text(is_high ? effect.input.high : effect.input.low, effect.lead->unit, 2, say);
  return (is_high ? say(msg::one_time_in_ten_averages, name, value)
                  : say(msg::one_time_in_ten_averages_or, name, value)) +
         " " + result;
}

std::string case_text(const Stress& stress, const Stress::Outcome& outcome, const BuyerWords& words) {
  const Language& say = words.say;
  if (!outcome.counts) return say(msg::models_keep_getting_cheaper);
  if (stress.has_own_cases) {
    const auto parts = map_each(outcome.edits, [&](const auto& edit) {
      const std::string name = edit.first.text() == "workload" ? say(msg::all_work) : words.input(edit.first);
      return edit.second.empty()
                 ? name
                 : name + " " +
                       say.figure(edit.second.starts_with('x') ? "× " + edit.second.substr(1) : "= " + edit.second);
    });
    return replace_all(outcome.name, "-", " ") + " (" + join(parts, "; ") + ")";
  }
  const std::map<std::string, std::string> usual = {{"half-the-demand", say(msg::demand_is_halved)},
                                                    {"double-the-demand", say(msg::demand_doubles)},
                                                    {"cheap-rent", say(msg::rents_fall_by_half)},
                                                    {"dear-rent", say(msg::rents_rise_by_half)},
                                                    {"cheap-api", say(msg::api_prices_fall_by_half)},
                                                    {"dear-api", say(msg::api_prices_rise_by_half)},
                                                    {"resale-collapses", say(msg::used_machines_fetch_almost_nothing)},
                                                    {"ends-early", say(msg::work_ends_after_third)}};
  return usual.at(outcome.name);
}

/// One case, as it falls on the best option.
struct CaseEffect {
  std::string text;
  std::optional<double> change{};  ///< Absent, as is the next, if that option can then not do the work.
  std::optional<double> shortfall{};
  std::string winner{};
};

/// The worst first.
std::vector<CaseEffect> case_effects(const ReportData& data, const BuyerWords& words) {
  const std::string& best = data.findings.name(*data.findings.verdict.best);
  const auto cost_in = [&](const Stress::Outcome& outcome) {
    return std::ranges::find(outcome.findings.options, best, &OptionFindings::name)->mean;
  };
  std::vector<CaseEffect> effects;
  for (std::size_t i = 1; i < data.stress.outcomes.size(); ++i) {
    const Stress::Outcome& outcome = data.stress.outcomes[i];
    CaseEffect effect{.text = case_text(data.stress, outcome, words),
                      .shortfall = outcome.shortfall_of(best),
                      .winner = words.title_of(outcome.findings.recommendation().value_or(words.say(msg::no_option)))};
    if (effect.shortfall) effect.change = cost_in(outcome) - cost_in(data.stress.outcomes.front());
    effects.push_back(std::move(effect));
  }
  sort_stably(effects, std::greater(),
              [](const CaseEffect& one) { return std::pair(one.shortfall.value_or(kNever), one.change.value_or(0)); });
  return effects;
}

Document cases_table(const ReportData& data, const BuyerWords& words) {
  constexpr std::size_t kMostRows = 12;
  const Language& say = words.say;
  auto effects = case_effects(data, words);
  const auto always_shown = std::ranges::find(effects, say(msg::models_keep_getting_cheaper), &CaseEffect::text);
  if (always_shown != effects.end() && always_shown - effects.begin() >= static_cast<std::ptrdiff_t>(kMostRows))
    std::iter_swap(always_shown, effects.begin() + kMostRows - 1);
  if (effects.empty()) return {};
  Table table{{{say(msg::label_case), kLeft},
               {say(msg::change_in_its_cost)},
               {say(msg::cheapest_then), kLeft},
               {say(msg::cheaper_by)}}};
  for (std::size_t i = 0; i < std::min(effects.size(), kMostRows); ++i) {
    const CaseEffect& one = effects[i];
    table.rows.push_back({{one.text, one.change ? with_sign(words.amount(*one.change)) : say(msg::it_cannot_do_work),
                           one.winner, one.shortfall > 0 ? words.amount(*one.shortfall) : ""}});
  }
  if (effects.size() > kMostRows)
    table.rows.push_back(
        {{say(msg::milder_cases_that_are_not, std::to_string(effects.size() - kMostRows))}, Table::Style::note});
  return {Heading{say(msg::how_fares_in_named_cases, words.best().name, words.findings.terms.currency)}, table};
}

Document swings(const Sensitivity& found, const BuyerWords& words) {
  constexpr std::size_t kMostBars = 6;
  if (found.effects.empty() || words.snapped(found.effects.front().swing()) == 0) return {};
  Tornado tornado = tornado_of(found, kMostBars, words.say);
  for (std::size_t i = 0; i < tornado.bars.size(); ++i) {
    const Tornado::Bar& bar = tornado.bars[i];
    tornado.bars[i] = {words.factor(found.effects[i].factor), "", "", bar.at_low - tornado.centre,
                       bar.at_high - tornado.centre};
  }
  tornado.centre = 0;
  tornado.compared.reset();
  const std::string& currency = words.findings.terms.currency;
  return {Heading{found.runner_up ? words.say(msg::how_far_each_doubt_moves, words.title_of(*found.runner_up), currency)
                                  : words.say(msg::how_far_each_doubt_moves_cost, currency)},
          tornado};
}

}  // namespace

std::vector<std::string> main_risks(const ReportData& data, const BuyerWords& words) {
  constexpr std::size_t kRisks = 3;
  const Language& say = words.say;
  const Sensitivity& found = data.sensitivity;
  const auto worst = [&](const Sensitivity::Effect& one) {
    return std::max({harm_of(found, one.gap_at_low), harm_of(found, one.gap_at_high), one.cost_rise});
  };
  auto effects = found.effects;
  sort_stably(effects, std::greater(), worst);
  std::vector<std::string> risks;
  for (const Sensitivity::Effect& effect : effects) {
    if (risks.size() < kRisks && words.snapped(worst(effect)) > 0) risks.push_back(risk_text(found, effect, words));
  }
  for (const CaseEffect& one : case_effects(data, words)) {
    if (risks.size() == kRisks) break;
    if (!one.shortfall) {
      risks.push_back(say(msg::this_option_could_no_longer, one.text));
    } else if (words.snapped(*one.shortfall) > 0) {
      risks.push_back(say(msg::would_be_cheaper_by, one.text, one.winner, words.money(*one.shortfall)));
    } else if (words.snapped(*one.change) > 0) {
      risks.push_back(say(msg::it_would_cost_more, one.text, words.money(*one.change)));
    }
  }
  return risks;
}

std::string reversal_text(const Flip& flip, const BuyerWords& words) {
  const Language& say = words.say;
  const std::string name = words.input(flip.input.path);
  const std::string limit = say.figure(value_text(flip, words.findings));
  const std::string now(trim(now_text(flip, say) + " " + say.figure(flip.input.unit.text)));
  const std::string& winner = flip.winner;
  return flip.is_above ? say(msg::if_were_above_would_be, name, limit, winner, now)
                       : say(msg::if_were_below_would_be, name, limit, winner, now);
}

Document cases_part(const ReportData& data, const BuyerWords& words) { return cases_table(data, words); }

Document risk_part(const ReportData& data, const BuyerWords& words) {
  Document document = swings(data.sensitivity, words);
  append(document, cases_table(data, words));
  return document;
}

}  // namespace tco
