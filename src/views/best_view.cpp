#include <fmt/format.h>

#include "core/text.hpp"
#include "views/answer_notes.hpp"
#include "views/json.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

using Entry = BestPlans::Entry;

double spread_between(const BestPlans& best, const Entry& a, const Entry& b) {
  return best.findings.pairs[a.option][b.option].saving_spread;
}

std::string percentile_name(double share) { return fmt::format("P{}", plain_number(100 * share)); }

std::string gap_text(const BestPlans& best, const Entry& cheaper, const Entry& dearer) {
  return (best.findings.is_uncertain ? "about " : "") +
         money_text(best.findings, dearer.score - cheaper.score, spread_between(best, cheaper, dearer)) +
         (best.question.percentile ? " at the " + percentile_name(*best.question.percentile) : "");
}

Paragraph best_plan(const BestPlans& best) {
  const Findings& findings = best.findings;
  if (best.plans.empty()) {
    return {best.question.budget ? "Raise `--budget`, or add an option that costs less up front."
                                 : "`tco check` says why each option is ruled out.",
            "No plan can serve this workload."};
  }
  const Entry& first = best.plans.front();
  const std::string words = plan_in_words(findings.options[first.option], Language::english());
  if (!best.plain) return {"There is no plain option to compare it with.", words};
  if (best.plain->option == first.option)
    return {"No split and no later switch was found to be clearly cheaper.", words};
  std::string detail = fmt::format("That saves {} against {}, the best plain option",
                                   gap_text(best, first, *best.plain), findings.name(best.plain->option));
  if (findings.is_uncertain)
    detail +=
        fmt::format(". It costs less in {} of futures, and more in {}", percent(first.cheaper), percent(first.dearer));
  return {detail + ".", words};
}

Table plans_table(const BestPlans& best) {
  const Findings& findings = best.findings;
  const auto percentile = best.question.percentile;
  Table table{{{"Plan", kLeft},
               {"Expected total"},
               {percentile ? percentile_name(*percentile) : "90 % range"},
               {"Up front"},
               {"Saves"},
               {"Cheaper in"}}};
  for (const Entry& entry : best.plans) {
    const OptionFindings& plan = findings.options[entry.option];
    const bool is_compared = best.plain && best.plain->option != entry.option;
    table.rows.push_back(
        {{plan.name, rounded(plan.mean, plan.spread()),
          percentile          ? rounded(entry.score, plan.spread())
          : plan.spread() > 0 ? rounded_range(plan.p5, plan.p95)
                              : "-",
          about(plan.base.cash.front(), findings.is_uncertain ? 2 : 6),
          is_compared ? rounded(best.plain->score - entry.score, spread_between(best, entry, *best.plain)) : "-",
          is_compared ? percent(entry.cheaper) : "-"}});
    if (&entry != &best.plans.front())
      table.rows.push_back({{plan_in_words(plan, Language::english())}, Table::Style::note});
  }
  table.rows.front().style = Table::Style::highlight;
  return table;
}

std::string worth_of_waiting(const BestPlans& best) {
  const Entry& waits = *best.waits;
  const Entry& buys = *best.buys_today;
  const OptionFindings& waiting = best.findings.options[waits.option];
  const OptionFindings& buying = best.findings.options[buys.option];
  // The table has the words for the others.
  const auto named = [&](const Entry& entry, const OptionFindings& plan) {
    if (contains(map_each(best.plans, &Entry::option), entry.option)) return plan.name;
    std::string words = plan_in_words(plan, Language::english());
    words.pop_back();
    return fmt::format("{} ({})", plan.name, words);
  };
  if (waits.score > buys.score)
    return fmt::format("Waiting is not worth it: the best plan that buys nothing today costs {} more.",
                       gap_text(best, buys, waits));
  if (!waiting.owns_machines)
    return fmt::format("Not buying saves {} against the best purchase today, {}. No later purchase pays either.",
                       gap_text(best, waits, buys), named(buys, buying));
  return fmt::format("Waiting is worth {}: that is what {} saves against the best purchase today, {}.",
                     gap_text(best, waits, buys), named(waits, waiting), named(buys, buying));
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

}  // namespace

Output best_output(const BestPlans& best, const std::optional<std::string>& file) {
  const Findings& findings = best.findings;
  Document document = {Title{findings.terms.name, terms_text(findings.terms)}, best_plan(best)};
  if (!best.plans.empty()) document.emplace_back(plans_table(best));
  const bool may_wait = best.waits && best.buys_today;
  Bullets notes{in_english(best.notes)};
  if (best.question.budget)
    notes.items.emplace_back("The search held a later purchase to the budget too, at today's prices.");
  if (may_wait) notes.items.insert(notes.items.begin(), worth_of_waiting(best));
  if (!best.plans.empty()) {
    notes.items.push_back(fmt::format(
        "{} plans and parts of plans were tried{}.", grouped(static_cast<double>(best.tried)),
        findings.is_uncertain
            ? "; these figures come from " + grouped(static_cast<double>(findings.terms.trials)) + " fresh futures"
            : ""));
    notes.items.push_back(file ? fmt::format("Wrote {}, for `tco run` and `tco report`.", *file)
                               : "`-o FILE` writes the scenario with these plans, for `tco run` and `tco report`.");
  }
  if (!notes.items.empty()) document.emplace_back(notes);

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
               {"notes", in_english(best.notes)}});
  if (may_wait)
    json["waiting"] = {{"worth", best.buys_today->score - best.waits->score},
                       {"wait", json_of(best.waits)},
                       {"buy_today", json_of(best.buys_today)}};
  Json rows = json["plans"];
  for (Json& row : rows) {
    row.update(Json(row["total"]));
    row.erase("total");
  }
  return {document, to_json_text(json), to_csv_text(rows)};
}

}  // namespace tco
