#include <fmt/format.h>

#include "core/text.hpp"
#include "messages/views.hpp"
#include "views/answer/answer_notes.hpp"
#include "views/answer/quality_words.hpp"
#include "views/json.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

using Entry = BestPlans::Entry;

double spread_between(const BestPlans& best, const Entry& a, const Entry& b) {
  return best.findings.pairs[a.option][b.option].saving_spread;
}

std::string percentile_name(double share, const Language& say) {
  return fmt::format("P{}", say.figure(plain_number(100 * share)));
}

std::string gap_text(const BestPlans& best, const Entry& cheaper, const Entry& dearer, const Language& say) {
  return (best.findings.is_uncertain ? say(msg::word_about) + " " : "") +
         money_text(best.findings, dearer.score - cheaper.score, spread_between(best, cheaper, dearer), say) +
         (best.question.percentile ? " " + say(msg::text_at_note, percentile_name(*best.question.percentile, say))
                                   : "");
}

Paragraph best_plan(const BestPlans& best, const Language& say) {
  const Findings& findings = best.findings;
  if (best.plans.empty()) {
    return {best.question.budget ? say(msg::raise_budget_or_add_option) : say(msg::tco_check_says_why_each),
            say(msg::no_plan_can_serve_this)};
  }
  const Entry& first = best.plans.front();
  const std::string words = plan_in_words(findings.options[first.option], say);
  if (!best.plain) return {say(msg::there_is_no_plain_option), words};
  if (best.plain->option == first.option) return {say(msg::no_split_and_no_later), words};
  std::string detail = say(msg::that_saves_against_best_plain, gap_text(best, first, *best.plain, say),
                           findings.name(best.plain->option));
  if (findings.is_uncertain) detail += say(msg::it_costs_less, percent(first.cheaper), percent(first.dearer));
  return {detail + ".", words};
}

Table plans_table(const BestPlans& best, const Language& say) {
  const Findings& findings = best.findings;
  const auto percentile = best.question.percentile;
  Table table{{{say(msg::label_plan), kLeft},
               {say(msg::expected_total)},
               {percentile ? percentile_name(*percentile, say) : say(msg::word_90_range)},
               {say(msg::up_front)},
               {say(msg::label_saves)},
               {say(msg::cheaper_in)}}};
  for (const Entry& entry : best.plans) {
    const OptionFindings& plan = findings.options[entry.option];
    const bool is_compared = best.plain && best.plain->option != entry.option;
    table.rows.push_back(
        {{plan.name, say.figure(rounded(plan.mean, plan.spread())),
          percentile          ? say.figure(rounded(entry.score, plan.spread()))
          : plan.spread() > 0 ? say.figure(rounded_range(plan.p5, plan.p95))
                              : "-",
          say.figure(about(plan.base.cash.front(), findings.is_uncertain ? 2 : 6)),
          is_compared ? say.figure(rounded(best.plain->score - entry.score, spread_between(best, entry, *best.plain)))
                      : "-",
          is_compared ? percent(entry.cheaper) : "-"}});
    if (&entry != &best.plans.front()) table.rows.push_back({{plan_in_words(plan, say)}, Table::Style::note});
  }
  table.rows.front().style = Table::Style::highlight;
  return table;
}

std::string worth_of_waiting(const BestPlans& best, const Language& say) {
  const Entry& waits = *best.waits;
  const Entry& buys = *best.buys_today;
  const OptionFindings& waiting = best.findings.options[waits.option];
  const OptionFindings& buying = best.findings.options[buys.option];
  // The table has the words for the others.
  const auto named = [&](const Entry& entry, const OptionFindings& plan) {
    if (contains(map_each(best.plans, &Entry::option), entry.option)) return plan.name;
    std::string words = plan_in_words(plan, say);
    words.pop_back();
    return fmt::format("{} ({})", plan.name, words);
  };
  if (waits.score > buys.score) return say(msg::waiting_is_not_worth, gap_text(best, buys, waits, say));
  if (!waiting.owns_machines)
    return say(msg::not_buying_saves_against_best, gap_text(best, waits, buys, say), named(buys, buying));
  return say(msg::waiting_is_worth, gap_text(best, waits, buys, say), named(waits, waiting), named(buys, buying));
}

Json plan_json(const BestPlans& best, const Json& options, const Entry& entry) {
  const OptionFindings& plan = best.findings.options[entry.option];
  Json json = {{"name", plan.name},
               {"description", plan_in_words(plan, Language::english())},
               {"total", options[plan.name]["total"]},
               {"score", entry.score},
               {"upfront", plan.base.cash.front()},
               {"saving", nullptr},
               {"probability_cheaper", nullptr},
               {"probability_dearer", nullptr}};
  if (!best.plain) return json;
  json["saving"] = best.plain->score - entry.score;
  json["probability_cheaper"] = entry.cheaper;
  json["probability_dearer"] = entry.dearer;
  return json;
}

Document best_view(BestPlans best, const std::optional<std::string>& file, const Language& say) {
  best.findings = best.findings.with_titles();
  const Findings& findings = best.findings;
  Document document = {Title{findings.terms.name, terms_text(findings.terms, say)},
                       with_caveat_of_quality(best_plan(best, say), findings, say)};
  if (!best.plans.empty() && !findings.references.empty() && !findings.lacks_good_option())
    document.emplace_back(Paragraph{std::string(trim(say(msg::only_plans_as_good, references_text(findings, say)) +
                                                     " " + models_of(findings, best.plans.front().option, say)))});
  if (!best.plans.empty()) document.emplace_back(plans_table(best, say));
  const bool may_wait = best.waits && best.buys_today;
  Bullets notes{newer_models_in_words(best.newer_models, findings.terms, say)};
  append(notes.items, map_each(best.notes, say));
  if (best.question.budget) notes.items.emplace_back(say(msg::search_held_later_purchase));
  if (const auto trade = trade_text(findings, say)) notes.items.insert(notes.items.begin(), *trade);
  if (may_wait) notes.items.insert(notes.items.begin(), worth_of_waiting(best, say));
  if (!best.plans.empty()) {
    notes.items.push_back(say(
        msg::plans_and_parts_of_plans, say.figure(grouped(static_cast<double>(best.tried))),
        findings.is_uncertain
            ? say(msg::these_figures_come_from_fresh, say.figure(grouped(static_cast<double>(findings.terms.trials))))
            : ""));
    notes.items.push_back(file ? say(msg::wrote_for_tco_run, *file) : say(msg::o_file_writes_scenario));
    if (file && !best.switched_off.empty())
      notes.items.back() += " " + say(msg::it_switches_off_over_budget,
                                      say.listed(map_each(best.switched_off, [&](const std::string& name) {
                                        return findings.title_of(name);
                                      })));
    if (file && best.first_in_tree)
      notes.items.back() += " " + say(msg::they_go_by_expected_total, findings.name(*best.first_in_tree));
  }
  if (!notes.items.empty()) document.emplace_back(notes);
  return document;
}

}  // namespace

Output best_output(const BestPlans& best, const std::optional<std::string>& file, const Language& say) {
  const Findings& findings = best.findings;
  const Json options = options_json(findings);
  const auto json_of = [&](const std::optional<Entry>& entry) {
    return entry ? plan_json(best, options, *entry) : Json();
  };
  Json json = what_if_json(findings.terms);
  json.update({{"best", best.plans.empty() ? Json() : json_of(best.plans.front())},
               {"best_plain", json_of(best.plain)},
               {"plans", map_each(best.plans, json_of)},
               {"waiting", nullptr},
               {"tried", best.tried},
               {"trades", trades_json(findings)},
               {"newer_models", map_each(best.newer_models, newer_model_json)},
               {"notes", in_english(best.notes)}});
  if (best.waits && best.buys_today)
    json["waiting"] = {{"worth", best.buys_today->score - best.waits->score},
                       {"wait", json_of(best.waits)},
                       {"buy_today", json_of(best.buys_today)}};
  Json rows = json["plans"];
  for (Json& row : rows) {
    row.update(Json(row["total"]));
    row.erase("total");
  }
  return {best_view(best, file, say), to_json_text(json), to_csv_text(rows)};
}

}  // namespace tco
