#include "views/answer/quality_words.hpp"

#include <algorithm>

#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "document/rounding.hpp"
#include "messages/views.hpp"
#include "views/answer/answer_notes.hpp"

namespace tco {
namespace {

/// Whole points, unless those would hide that it differs from `other`.
std::string points_text(double points, const Language& say, double other = -1) {
  return say.figure(grouped(points, points != other && grouped(points) == grouped(other) ? 1 : 0));
}

std::string models_text(const OptionQuality& quality, const Language& say) {
  return say.listed(map_each(quality.models, [&](const ScoredModel& model) { return model_text(model, say); }));
}

/// Without the models that the other runs too, unless that leaves none.
OptionQuality apart_from(OptionQuality quality, const OptionQuality& other) {
  auto own = quality.models;
  std::erase_if(own,
                [&](const ScoredModel& one) { return contains(map_each(other.models, &ScoredModel::id), one.id); });
  if (!own.empty()) quality.models = own;
  return quality;
}

bool run_same_models(const OptionQuality& a, const OptionQuality& b) {
  return std::ranges::is_permutation(a.models, b.models, {}, &ScoredModel::id, &ScoredModel::id);
}

std::optional<std::string> cost_of_a_task(const Findings& findings, const Language& say) {
  if (!findings.verdict.best || findings.level.discounted_tasks == 0) return std::nullopt;
  return say(msg::a_task_costs, say.listed(map_each(findings.shown(), [&](std::size_t i) {
    const std::string cost =
        say.figure(about(*findings.level.per_task(findings.options[i].mean), findings.is_uncertain ? 2 : 3));
    return say(msg::figure_on_option, cost + " " + findings.terms.currency, findings.name(i));
  })));
}

std::optional<std::string> cheaper_models_text(const Findings& findings, const Language& say) {
  const auto& [winner, lost] = findings.cheaper_models;
  std::vector<std::string> effects;
  if (winner) effects.push_back(say(msg::becomes_the_cheapest, findings.name(*winner)));
  if (lost) effects.push_back(say(msg::never_pays_against, findings.name(lost->first), findings.name(lost->second)));
  return effects.empty() ? std::nullopt : std::optional(say(msg::if_models_get_cheaper, say.listed(effects)));
}

}  // namespace

std::string model_text(const ScoredModel& model, const Language& say) {
  return model.score ? fmt::format("{} ({})", model.name, points_text(model.score->points, say)) : model.name;
}

std::string references_text(const Findings& findings, const Language& say) {
  return findings.references.size() > 2 ? say(msg::todays_models)
                                        : say.listed(map_each(findings.references, &Reference::name));
}

Paragraph with_caveat_of_quality(Paragraph headline, const Findings& findings, const Language& say) {
  const auto best = findings.verdict.best;
  if (findings.lacks_good_option())
    headline.lead = say(msg::no_option_is_as_good, references_text(findings, say)) + " " + headline.lead;
  if (best && findings.options[*best].quality.counts_as_status_quo)
    headline.lead =
        say(msg::counts_only_as_status_quo, findings.name(*best), references_text(findings, say)) + " " + headline.lead;
  return headline;
}

std::string models_of(const Findings& findings, std::size_t winner, const Language& say) {
  const OptionQuality& own = findings.options[winner].quality;
  if (own.is_standing_assumed) return say(msg::is_assumed_to_run, references_text(findings, say));
  std::vector<std::size_t> others;
  for (const auto other : {findings.status_quo, findings.verdict.rival}) {
    if (!other || findings.options[*other].quality.models.empty() ||
        run_same_models(own, findings.options[*other].quality))
      continue;
    if (others.empty() || !run_same_models(findings.options[others.front()].quality, findings.options[*other].quality))
      others.push_back(*other);
  }
  if (own.models.empty() || (others.empty() && own.standing == Standing::same)) return "";
  const auto theirs = map_each(others, [&](std::size_t i) {
    return say(msg::option_runs, findings.name(i), models_text(apart_from(findings.options[i].quality, own), say));
  });
  std::string text =
      theirs.empty()
          ? say(msg::it_runs, models_text(own, say))
          : say(msg::it_runs_and,
                models_text(others.size() == 1 ? apart_from(own, findings.options[others.front()].quality) : own, say),
                say.listed(theirs));
  if (own.standing != Standing::as_good) return text;
  const bool is_borrowed =
      std::ranges::any_of(own.models, [](const ScoredModel& one) { return one.score && one.score->is_assumed(); });
  return text + " " + (is_borrowed ? say(msg::worth_a_trial_by_assumed_score) : say(msg::worth_a_trial));
}

std::string model_of_row(const Findings& findings, const OptionFindings& option, const Language& say) {
  const OptionQuality& quality = option.quality;
  const bool is_alone = std::ranges::all_of(findings.shown(), [&](std::size_t i) {
    return findings.options[i].quality.models.empty() || run_same_models(quality, findings.options[i].quality);
  });
  std::string runs = !is_alone && quality.models.size() == 1 && option.arrangement.gpus > 0
                         ? say(msg::text_runs, quality.models.front().name)
                         : "";
  if (is_alike(quality.standing)) return runs;
  return runs + (quality.standing == Standing::weaker ? say(msg::is_weaker_suffix) : say(msg::is_unknown_suffix));
}

std::string main_model_text(const OptionQuality& quality, const Language& say) {
  if (!quality.main_model) return "";
  return model_text(*quality.main_model, say) +
         (quality.models.size() > 1 ? fmt::format(" +{}", quality.models.size() - 1) : "");
}

std::optional<std::string> trade_text(const Findings& findings, const Language& say) {
  const Trade* trade = findings.main_trade();
  if (trade == nullptr) return std::nullopt;
  const std::string saving =
      money_text(findings, trade->saving_per_month, findings.is_uncertain ? trade->saving_per_month : 0, say);
  const std::string& name = findings.name(trade->option);
  const OptionQuality& quality = findings.options[trade->option].quality;
  const std::string lead = quality.main_model ? say(msg::trade_with_model, name, saving, quality.main_model->name)
                                              : say(msg::trade_without_model, name, saving);
  const auto points = quality.main_model ? quality.main_model->points() : std::nullopt;
  const auto bar = quality.reference.points();
  const std::string standing = points && bar ? say(msg::it_scores_against, points_text(*points, say, *bar),
                                                   points_text(*bar, say, *points), quality.reference.name)
                                             : say(msg::nothing_says_as_good, quality.reference.name);
  const auto minutes = trade->minutes_per_user_day;
  if (!minutes) return lead + " " + say(msg::saving_only_if_good, standing);
  const std::string count = about(*minutes, *minutes < 9.5 ? 1 : 2);
  return lead + " " +
         (count == "1" ? say(msg::saving_only_if_a_minute, standing)
                       : say(msg::saving_only_if_minutes, standing, say.figure(count)));
}

std::vector<std::string> notes_on_quality(const Findings& findings, const Language& say) {
  std::vector<std::string> notes;
  for (const auto& note :
       {trade_text(findings, say), cheaper_models_text(findings, say), cost_of_a_task(findings, say)}) {
    if (note) notes.push_back(*note);
  }
  if (findings.has_floor_of_scores) notes.push_back(say(msg::scores_stand_for_quality));
  for (const Reference& reference : findings.references) {
    if (reference.score && reference.score->is_assumed())
      notes.push_back(say(msg::reference_score_is_assumed, reference.name, points_text(reference.score->points, say),
                          reference.score->model));
  }
  return notes;
}

std::string chance_cheapest_text(const OptionSummary& option) {
  return option.is_contender ? percent(option.probability_cheapest) : "-";
}

Document cost_against_quality(const Findings& findings, const Language& say,
                              const std::function<std::optional<std::size_t>(std::size_t)>& colour_of) {
  QualityChart chart;
  std::vector<std::string> unscored;
  std::vector<std::string> sources;
  std::vector<double> levels;
  for (const std::size_t i : findings.ranking) {
    const OptionFindings& option = findings.options[i];
    const auto score = option.quality.score();
    if (!score) {
      unscored.push_back(option.name);
      continue;
    }
    chart.points.push_back({option.name, *score, option.mean, std::min(option.p5, option.mean),
                            std::max(option.p95, option.mean), false, colour_of ? colour_of(i) : std::nullopt});
    add_once(levels, *score);
    for (const ScoredModel& model : option.quality.models) add_once(sources, model.score->source);
  }
  for (const Reference& reference : findings.references) {
    if (!reference.score) continue;
    chart.references.push_back({reference.name, reference.score->points});
    add_once(levels, reference.score->points);
  }
  if (chart.points.empty() || levels.size() < 2) return {};
  sort_stably(chart.points, {}, [](const QualityChart::Point& point) { return std::pair(-point.score, point.cost); });
  double lowest = kNever;
  for (QualityChart::Point& point : chart.points) {
    point.is_unbeaten = point.cost < lowest;
    lowest = std::min(lowest, point.cost);
  }
  const std::string note = say(msg::scores_tell_little, say.listed(sources));
  return {Heading{say(msg::cost_against_quality, findings.terms.currency)}, chart,
          Paragraph{unscored.empty() ? note : say(msg::without_a_score, say.listed(unscored)) + " " + note}};
}

}  // namespace tco
