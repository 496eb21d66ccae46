#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "messages/findings.hpp"
#include "messages/views.hpp"
#include "views/answer/answer_notes.hpp"
#include "views/answer/quality_words.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

std::string capitalised(std::string text) {
  text.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
  return text;
}

std::string odds_text(const Findings& findings, const PairFindings& pair, const Language& say) {
  return say(msg::costs_less_on_average, findings.name(*findings.verdict.best),
             money_text(findings, pair.saving, pair.saving_spread, say), percent(pair.probability_cheaper));
}

Paragraph close_call(const Findings& findings, const PairFindings& pair, const Language& say) {
  const Verdict& verdict = findings.verdict;
  const std::string& best = findings.name(*verdict.best);
  const std::string detail = verdict.is_tie ? say(msg::they_cost_same)
                             : findings.is_uncertain
                                 ? odds_text(findings, pair, say)
                                 : say(msg::costs_less, best, money_text(findings, pair.saving, 0, say));
  return {detail + " " + say(msg::decide_on_other_grounds),
          say(msg::too_close_to_call_between, best, findings.name(*verdict.rival))};
}

Paragraph open_call(const Findings& findings, const PairFindings& pair, const Flip& flip, const Language& say) {
  const auto advice = [&](const std::string& name) {
    const auto& option = *std::ranges::find(findings.options, name, &OptionFindings::name);
    return findings.verdict.best_of_kind.size() > 1 ? fmt::format("{} ({})", advice_for(option, say), name)
                                                    : say(msg::text_choose, name);
  };
  Flip rising = flip;
  if (!std::exchange(rising.is_above, true)) std::swap(rising.winner, rising.loser);
  return {odds_text(findings, pair, say),
          say(msg::it_depends_on_below_it, input_text(flip.input.path, findings), threshold_text(rising, findings, say),
              advice(rising.winner), advice(rising.loser))};
}

Paragraph clear_call(const Findings& findings, const PairFindings& pair, const Language& say) {
  using enum Verdict::Call;
  const Verdict& verdict = findings.verdict;
  const OptionFindings& best = findings.options[*verdict.best];
  const std::string trials = say.figure(grouped(static_cast<double>(findings.terms.trials)));
  std::string detail = verdict.near_equals.empty() ? say(msg::it_is_cheapest_in, percent(verdict.chance), trials)
                                                   : say(msg::it_or_near_equal, percent(verdict.chance), trials);
  if (!findings.is_uncertain) detail = say(msg::no_input_has_range);
  if (verdict.call == hedge) {
    const OptionFindings& rival = findings.options[*verdict.rival];
    detail = say(msg::it_is_hedge_on_average, money_text(findings, best.expected_regret, pair.saving_spread, say),
                 rival.name, money_text(findings, rival.expected_regret, pair.saving_spread, say));
  }
  if (const auto worth = verdict.rests_on_worth)
    detail += " " + say(msg::its_lead_rests_on_machines, money_text(findings, *worth, *worth, say));
  if (const auto today = findings.baseline();
      today != verdict.rival && findings.pairs[*verdict.best][*today].saving > 0) {
    const PairFindings& against = findings.pairs[*verdict.best][*today];
    detail += " " + say(msg::saves_against_today,
                        roughly(findings, money_text(findings, against.saving, against.saving_spread, say), say));
  }
  const bool has_advice = verdict.call >= probable && findings.kinds() > 1 && findings.left_out.empty();
  const std::string saving = roughly(findings, money_text(findings, pair.saving, pair.saving_spread, say), say);
  const std::string& rival = findings.name(*verdict.rival);
  const std::string claim = verdict.call == sure       ? say(msg::is_cheapest)
                            : verdict.call == probable ? say(msg::is_probably_cheapest)
                                                       : say(msg::has_lowest_expected_cost);
  const std::string lead =
      !findings.trades.empty() && !best.quality.counts_as_status_quo
          ? say(msg::of_those_as_good, references_text(findings, say), best.name, claim, saving, rival)
      : findings.left_out.empty() ? say(msg::less_than, best.name, claim, saving, rival)
                                  : say(msg::of_those_priced_less_than, best.name, claim, saving, rival);
  return {detail, has_advice ? capitalised(advice_for(best, say)) + ". " + lead : lead};
}

Paragraph call_in_words(const Findings& findings, const Language& say) {
  using enum Verdict::Call;
  const Verdict& verdict = findings.verdict;
  const OptionFindings& best = findings.options[*verdict.best];
  if (verdict.call == only_option && findings.ranking.size() > 1)
    return {"", say(msg::is_only_as_good, best.name, references_text(findings, say),
                    money_text(findings, best.mean, best.spread(), say))};
  if (verdict.call == only_option) {
    return {
        findings.options.size() == 1 ? say(msg::add_another_option_to_compare) : say(msg::no_other_can_serve_workload),
        say(msg::is_only_option_at, best.name, money_text(findings, best.mean, best.spread(), say))};
  }
  const PairFindings& pair = findings.pairs[*verdict.best][*verdict.rival];
  if (verdict.call == too_close) return close_call(findings, pair, say);
  if (verdict.call == depends && !findings.flips.empty()) return open_call(findings, pair, findings.flips.front(), say);
  return clear_call(findings, pair, say);
}

}  // namespace

Paragraph verdict_of(const Findings& findings, const Language& say) {
  if (!findings.verdict.best) return {"", say(msg::no_option_can_serve_this)};
  Paragraph verdict = with_caveat_of_quality(call_in_words(findings, say), findings, say);
  verdict.text = trim(verdict.text + " " + models_of(findings, *findings.verdict.best, say));
  return verdict;
}

Document answer_in_full(const Findings& findings, const Language& say) {
  Document document = {Title{findings.terms.name, terms_text(findings.terms, say)}, verdict_of(findings, say)};
  if (!findings.verdict.best) return document;
  append(document, options_in_brief(findings, findings.shown(), say));
  if (auto notes = notes_on_answer(findings, findings.shown(), say); !notes.empty())
    document.emplace_back(Bullets{std::move(notes)});
  return document;
}

std::vector<Diagnostic> warnings_on_answer(const Findings& findings) {
  constexpr std::size_t kFew = 8;
  auto warnings = findings.warnings;
  if (findings.options.size() <= kFew || !findings.verdict.best) return warnings;
  const auto shown = findings.shown();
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

Document answer_view(const Findings& found, const Language& say) {
  const Findings findings = found.with_titles();
  constexpr std::ptrdiff_t kScreenLines = 24;
  Document document = answer_in_full(findings, say);
  if (!findings.verdict.best) {
    append(document, ruled_out(findings, say));
    return document;
  }
  if (!std::holds_alternative<Bullets>(document.back())) document.emplace_back(Bullets{});
  auto& notes = std::get<Bullets>(document.back()).items;
  notes.emplace_back(say(msg::all_shows_every_option));
  const std::size_t written = notes.size();
  while (notes.size() > 2 && std::ranges::count(to_text(document, false), '\n') > kScreenLines) {
    notes.erase(notes.end() - 2);
    notes.back() = say(msg::all_shows_and_every_option, say.figure(counted(written - notes.size(), "more note")));
  }
  return document;
}

}  // namespace tco
