#include "core/ranges.hpp"
#include "core/text.hpp"
#include "document/rounding.hpp"
#include "views/decision/chapters.hpp"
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
  const std::string result = is_of_lead ? say("That would take {} off the lead over {}.", words.money(off_the_lead),
                                              words.title_of(*found.runner_up))
                                        : say("That would add {} to the cost.", words.money(effect.cost_rise));
  if (!effect.lead) return say("“{}” may go badly.", words.factor(effect.factor)) + " " + result;
  const std::string name = words.input(effect.lead->path);
  const std::string value = quantity_text(is_high ? effect.input.high : effect.input.low, effect.lead->unit, 2, say);
  return (is_high ? say("One time in ten, “{}” averages {} or more.", name, value)
                  : say("One time in ten, “{}” averages {} or less.", name, value)) +
         " " + result;
}

std::string case_text(const Stress& stress, const Stress::Outcome& outcome, const BuyerWords& words) {
  const Language& say = words.say;
  if (stress.has_own_cases) {
    const auto parts = map_each(outcome.edits, [&](const auto& edit) {
      const std::string name = edit.first.text() == "workload" ? say("all the work") : words.input(edit.first);
      return edit.second.empty()
                 ? name
                 : name + " " +
                       say.figure(edit.second.starts_with('x') ? "× " + edit.second.substr(1) : "= " + edit.second);
    });
    return replace_all(outcome.name, "-", " ") + " (" + join(parts, "; ") + ")";
  }
  const std::map<std::string, std::string> usual = {{"half-the-demand", say("Demand is halved")},
                                                    {"double-the-demand", say("Demand doubles")},
                                                    {"cheap-rent", say("Rents fall by half")},
                                                    {"dear-rent", say("Rents rise by half")},
                                                    {"cheap-api", say("API prices fall by half")},
                                                    {"dear-api", say("API prices rise by half")},
                                                    {"resale-collapses", say("Used machines fetch almost nothing")},
                                                    {"ends-early", say("The work ends after a third of the time")}};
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
                      .winner = words.title_of(outcome.findings.recommendation().value_or(words.say("no option")))};
    if (effect.shortfall) effect.change = cost_in(outcome) - cost_in(data.stress.outcomes.front());
    effects.push_back(std::move(effect));
  }
  std::ranges::stable_sort(effects, std::greater(), [](const CaseEffect& one) {
    return std::pair(one.shortfall.value_or(kNever), one.change.value_or(0));
  });
  return effects;
}

Document cases_table(const ReportData& data, const BuyerWords& words) {
  constexpr std::size_t kMostRows = 12;
  const Language& say = words.say;
  const auto effects = case_effects(data, words);
  if (effects.empty()) return {};
  Table table{{{say("Case"), kLeft}, {say("Change in its cost")}, {say("Cheapest then"), kLeft}, {say("Cheaper by")}}};
  for (std::size_t i = 0; i < std::min(effects.size(), kMostRows); ++i) {
    const CaseEffect& one = effects[i];
    table.rows.push_back({{one.text, one.change ? with_sign(words.amount(*one.change)) : say("it cannot do the work"),
                           one.winner, one.shortfall > 0 ? words.amount(*one.shortfall) : ""}});
  }
  if (effects.size() > kMostRows)
    table.rows.push_back({{say("Milder cases that are not shown: {}.", std::to_string(effects.size() - kMostRows))},
                          Table::Style::note});
  return {Heading{say("How {} fares in named cases, in {}", words.best().name, words.findings.terms.currency)}, table};
}

Document swings(const Sensitivity& found, const BuyerWords& words) {
  constexpr std::size_t kMostBars = 6;
  if (found.effects.empty() || words.snapped(found.effects.front().swing()) == 0) return {};
  Tornado tornado = tornado_of(found, kMostBars);
  for (std::size_t i = 0; i < tornado.bars.size(); ++i) {
    const Tornado::Bar& bar = tornado.bars[i];
    tornado.bars[i] = {words.factor(found.effects[i].factor), "", "", bar.at_low - tornado.centre,
                       bar.at_high - tornado.centre};
  }
  tornado.centre = 0;
  tornado.compared.reset();
  const std::string& currency = words.findings.terms.currency;
  return {Heading{found.runner_up ? words.say("How far each doubt moves the lead over {}, in {}",
                                              words.title_of(*found.runner_up), currency)
                                  : words.say("How far each doubt moves the cost, in {}", currency)},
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
  std::ranges::stable_sort(effects, std::greater(), worst);
  std::vector<std::string> risks;
  for (const Sensitivity::Effect& effect : effects) {
    if (risks.size() < kRisks && words.snapped(worst(effect)) > 0) risks.push_back(risk_text(found, effect, words));
  }
  for (const CaseEffect& one : case_effects(data, words)) {
    if (risks.size() == kRisks) break;
    if (!one.shortfall) {
      risks.push_back(say("{}: this option could no longer do the work.", one.text));
    } else if (words.snapped(*one.shortfall) > 0) {
      risks.push_back(say("{}: {} would be cheaper by {}.", one.text, one.winner, words.money(*one.shortfall)));
    } else if (words.snapped(*one.change) > 0) {
      risks.push_back(say("{}: it would cost {} more.", one.text, words.money(*one.change)));
    }
  }
  return risks;
}

std::string reversal_text(const Flip& flip, const BuyerWords& words) {
  const Language& say = words.say;
  const std::string name = words.input(flip.search.knob.path());
  const std::string limit = say.figure(value_text(flip, words.findings));
  const Value& value = *flip.search.knob.value();
  const std::string now = quantity_text(value.schedule.values.empty() ? value.median() : flip.search.current(),
                                        flip.search.unit, value.distribution.is_known() ? 4 : 3, say);
  const std::string winner = words.title_of(flip.winner());
  return flip.is_above
             ? say("If “{}” were above {}, {} would be cheaper. It is taken as {}.", name, limit, winner, now)
             : say("If “{}” were below {}, {} would be cheaper. It is taken as {}.", name, limit, winner, now);
}

Document cases_part(const ReportData& data, const BuyerWords& words) { return cases_table(data, words); }

Document risk_part(const ReportData& data, const BuyerWords& words) {
  Document document = swings(data.sensitivity, words);
  append(document, cases_table(data, words));
  return document;
}

}  // namespace tco
