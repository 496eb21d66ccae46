#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "messages/findings.hpp"
#include "views/answer_notes.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

struct DealWords {
  std::string_view advice;
  std::string_view kind;
  std::string_view terms;
};

const DealWords& words_for(const OptionFindings& option) {
  // In the order of `Makeup::Deal`.
  static constexpr std::array<DealWords, 11> kWords = {{{"buy", "Buy", "bought"},
                                                        {"buy", "Buy", "bought on a loan"},
                                                        {"lease", "Lease", "leased"},
                                                        {"use your own machines", "Own", "already owned"},
                                                        {"rent", "Rent", "rented by the hour"},
                                                        {"rent", "Rent", "rented around the clock"},
                                                        {"rent", "Rent", "reserved"},
                                                        {"rent", "Rent", "serverless"},
                                                        {"use an API", "API", "paid by use"},
                                                        {"use an API", "API", "by subscription"},
                                                        {"use a mix", "Mix", ""}}};
  return kWords.at(static_cast<std::size_t>(option.makeup.deal));
}

/// "1 machine with 4 × rtx3090, bought; jobs on runpod".
std::string makeup_text(const OptionFindings& option) {
  if (!option.members.empty()) return plan_in_words(option, Language::english());
  const Makeup& makeup = option.makeup;
  std::string text = makeup.price_list.value_or("An API");
  if (const auto machines = option.base.machines()) {
    const auto [first, last] = *machines;
    text = fmt::format("{} machine{}", compact(first), first == 1 ? "" : "s");
    if (last != first) text += fmt::format(" ({} in the end)", compact(last));
    if (makeup.card) text += fmt::format(" with {} × {}", compact(makeup.gpus), *makeup.card);
    if (!makeup.card && makeup.gpus > 1) text += fmt::format(" with {} GPUs", compact(makeup.gpus));
  }
  text += fmt::format(", {}", words_for(option).terms);
  if (makeup.overflow) text += fmt::format("; overflow to {}", *makeup.overflow);
  if (makeup.jobs_on) text += fmt::format("; jobs on {}", *makeup.jobs_on);
  return text;
}

std::string odds_text(const Findings& findings, const PairFindings& pair) {
  return fmt::format("{} costs {} less on average, and is the cheaper of the two in {} of simulated futures.",
                     findings.name(*findings.verdict.best), money_text(findings, pair.saving, pair.saving_spread),
                     percent(pair.probability_cheaper));
}

Paragraph close_call(const Findings& findings, const PairFindings& pair) {
  const Verdict& verdict = findings.verdict;
  const std::string& best = findings.name(*verdict.best);
  const std::string detail = verdict.is_tie ? "They cost the same."
                             : findings.is_uncertain
                                 ? odds_text(findings, pair)
                                 : fmt::format("{} costs {} less.", best, money_text(findings, pair.saving, 0));
  return {detail + " Decide on other grounds, or firm up your figures.",
          fmt::format("Too close to call between {} and {}.", best, findings.name(*verdict.rival))};
}

Paragraph open_call(const Findings& findings, const PairFindings& pair, const Flip& flip) {
  const auto advice = [&](const std::string& name) {
    const auto& option = *std::ranges::find(findings.options, name, &OptionFindings::name);
    return findings.verdict.best_of_kind.size() > 1 ? fmt::format("{} ({})", words_for(option).advice, name)
                                                    : "choose " + name;
  };
  Flip rising = flip;
  rising.is_above = true;
  return {odds_text(findings, pair),
          fmt::format("It depends on {}: {}, {}; below it, {}.", flip.search.knob.path().short_text(),
                      threshold_text(rising, findings), advice(rising.winner()), advice(rising.loser()))};
}

Paragraph clear_call(const Findings& findings, const PairFindings& pair) {
  using enum Verdict::Call;
  const Verdict& verdict = findings.verdict;
  const OptionFindings& best = findings.options[*verdict.best];
  std::string detail = !findings.is_uncertain
                           ? "No input has a range, so this is only as sure as each of your figures."
                           : fmt::format("It{} is the cheapest in {} of {} simulated futures.",
                                         verdict.near_equals.empty() ? "" : " or a near-equal", percent(verdict.chance),
                                         grouped(static_cast<double>(findings.terms.trials)));
  if (verdict.call == hedge) {
    const OptionFindings& rival = findings.options[*verdict.rival];
    detail = fmt::format(
        "It is a hedge. On average it costs {} more than the best choice in hindsight, and {} costs {} more.",
        money_text(findings, best.expected_regret, pair.saving_spread), rival.name,
        money_text(findings, rival.expected_regret, pair.saving_spread));
  }
  if (const auto worth = verdict.rests_on_worth)
    detail += fmt::format(" Its lead rests on the machines still being worth about {} at the end.",
                          money_text(findings, *worth, *worth));
  std::string advice;
  if (verdict.call >= probable && verdict.best_of_kind.size() > 1 && findings.left_out.empty()) {
    advice = fmt::format("{}. ", words_for(best).advice);
    advice.front() = static_cast<char>(std::toupper(advice.front()));
  }
  const char* claim = verdict.call == sure       ? "is the cheapest"
                      : verdict.call == probable ? "is probably the cheapest"
                                                 : "has the lowest expected cost";
  return {detail,
          fmt::format("{}{} {}{}: {}{} less than {}.", advice, best.name, claim,
                      findings.left_out.empty() ? "" : " of those priced", findings.is_uncertain ? "about " : "",
                      money_text(findings, pair.saving, pair.saving_spread), findings.name(*verdict.rival))};
}

Paragraph verdict_of(const Findings& findings, const std::vector<Flip>& flips) {
  using enum Verdict::Call;
  const Verdict& verdict = findings.verdict;
  if (verdict.call == none_feasible) return {"", "No option can serve this workload."};
  const OptionFindings& best = findings.options[*verdict.best];
  if (verdict.call == only_option) {
    return {
        findings.options.size() == 1 ? "Add another option to compare it with." : "No other can serve the workload.",
        fmt::format("{} is the only option, at {}.", best.name, money_text(findings, best.mean, best.spread()))};
  }
  const PairFindings& pair = findings.pairs[*verdict.best][*verdict.rival];
  if (verdict.call == too_close) return close_call(findings, pair);
  if (verdict.call == depends && !flips.empty()) return open_call(findings, pair, flips.front());
  return clear_call(findings, pair);
}

std::vector<std::size_t> options_shown(const Findings& findings) {
  auto shown = findings.shown();
  // Five options would leave no room for the notes.
  if (shown.size() > 4)
    std::erase_if(shown, [&](std::size_t i) {
      return findings.options[i].kind == "mix" && i != findings.verdict.best && i != findings.verdict.rival &&
             i != findings.status_quo;
    });

  return shown;
}

Table kinds_table(const Findings& findings) {
  const std::size_t best = *findings.verdict.best;
  const bool has_several_models = findings.models_of(options_shown(findings)).size() > 1;
  Table table{{{"", kLeft}, {"Option", kLeft}, {"Expected total"}, {"90 % range"}, {"Per month"}, {"Gap"}}};
  for (const std::size_t i : options_shown(findings)) {
    const OptionFindings& option = findings.options[i];
    const PairFindings& pair = findings.pairs[best][i];
    table.rows.push_back(
        {{std::string(i == findings.status_quo ? "Now" : words_for(option).kind), option.name,
          rounded(option.mean, option.spread()), option.spread() > 0 ? rounded_range(option.p5, option.p95) : "-",
          rounded(findings.level.per_month(option.mean), findings.level.per_month(option.spread())),
          i == best ? "" : with_sign(rounded(pair.saving, pair.saving_spread))}});
    const bool names_model = has_several_models && option.models.size() == 1 && option.makeup.gpus > 0;
    table.rows.push_back(
        {{makeup_text(option) + (names_model ? "; runs " + option.models.front() : "")}, Table::Style::note});
  }
  if (findings.verdict.call > Verdict::Call::depends) table.rows.front().style = Table::Style::highlight;
  return table;
}

}  // namespace

Document answer_in_full(const Findings& findings, const std::vector<Flip>& flips) {
  Document document = {Title{findings.terms.name, terms_text(findings.terms)}, verdict_of(findings, flips)};
  if (!findings.verdict.best) return document;
  document.emplace_back(kinds_table(findings));
  if (auto notes = notes_on_answer(findings, options_shown(findings), flips); !notes.empty())
    document.emplace_back(Bullets{std::move(notes)});
  return document;
}

std::vector<Diagnostic> warnings_on_answer(const Findings& findings) {
  constexpr std::size_t kFew = 8;
  auto warnings = findings.warnings;
  if (findings.options.size() <= kFew || !findings.verdict.best) return warnings;
  const auto shown = options_shown(findings);
  std::vector<Position> hidden;
  for (const std::size_t i : findings.feasible) {
    if (!contains(shown, i)) hidden.push_back(findings.options[i].where);
  }
  for (const std::size_t i : shown) {
    for (const OptionFindings& member : findings.options[i].members) std::erase(hidden, member.where);
  }
  if (const std::size_t count =
          std::erase_if(warnings, [&](const Diagnostic& one) { return contains(hidden, one.where); });
      count > 0)
    warnings.emplace_back().message = msg::more_warnings_with_all(count);
  return warnings;
}

Document answer_view(const Findings& findings, const std::vector<Flip>& flips) {
  constexpr std::ptrdiff_t kScreenLines = 24;
  Document document = answer_in_full(findings, flips);
  if (!findings.verdict.best) {
    append(document, ruled_out(findings));
    return document;
  }
  if (!std::holds_alternative<Bullets>(document.back())) document.emplace_back(Bullets{});
  auto& notes = std::get<Bullets>(document.back()).items;
  notes.emplace_back("`--all` shows every option, its costs and its break-evens.");
  const std::size_t written = notes.size();
  while (notes.size() > 2 && std::ranges::count(to_text(document, false), '\n') > kScreenLines) {
    notes.erase(notes.end() - 2);
    notes.back() =
        fmt::format("`--all` shows {}, and every option with its costs.", counted(written - notes.size(), "more note"));
  }
  return document;
}

}  // namespace tco
