#include "views/answer/answer_notes.hpp"

#include <fmt/format.h>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "document/wrap.hpp"
#include "messages/views.hpp"
#include "views/answer/quality_words.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

using Notes = std::vector<std::string>;
using Shown = std::vector<std::size_t>;

void note_flips(Notes& notes, const Findings& findings, const Language& say) {
  using enum Verdict::Call;
  const Verdict::Call call = findings.verdict.call;
  if (call == only_option || call == too_close) return;
  const auto& flips = findings.flips;
  std::vector<std::string> clauses;
  // The headline has the first of a verdict that depends.
  for (std::size_t i = call == depends ? 1 : 0; i < flips.size(); ++i) {
    const Flip& flip = flips[i];
    const std::string name = input_text(flip.input.path, findings);
    const std::string threshold = threshold_text(flip, findings, say);
    const std::string condition =
        !flip.input.schedule.values.empty() ? say(msg::if_averages_now, name, threshold, now_text(flip, say))
        : flip.input.is_known               ? say(msg::if_is_now, name, threshold, now_text(flip, say))
                                            : say(msg::if_is_known_to_be, name, threshold, now_text(flip, say));
    const bool has_same_winner = !clauses.empty() && flip.winner == flips[i - 1].winner;
    clauses.push_back(has_same_winner ? condition : say(msg::text_to_phrase, flip.winner, condition));
  }
  const std::string all = join(clauses, say(msg::word_or) + " ");
  if (!clauses.empty()) {
    notes.push_back(call == depends ? say(msg::it_also_flips, all) : say(msg::it_flips, all));
  } else if (call != depends && findings.has_flips) {
    notes.emplace_back(say(msg::no_one_price_or_amount_was));
  }
}

void note_payback(Notes& notes, const Findings& findings, const Language& say) {
  if (const std::string text = paybacks_text(findings, say); !text.empty()) notes.push_back(text);
}

void note_assumed_costs(Notes& notes, const Findings& findings, const Shown& shown, const Language& say) {
  std::vector<std::string> shares;
  std::vector<std::string> lines;
  for (const std::size_t i : shown) {
    const Arrangement& arrangement = findings.options[i].arrangement;
    if (arrangement.assumed_share <= 0.5) continue;
    const std::string share = percent(arrangement.assumed_share);
    shares.push_back(shares.empty() ? say(msg::of_total_for, share, findings.name(i))
                                    : say(msg::text_for_phrase, share, findings.name(i)));
    for (const std::string& name : arrangement.assumed_lines)
      add_once(lines, name == line::kStaff ? say(msg::staff_time) : say.line(name));
  }
  if (shares.empty()) return;
  notes.push_back(
      say(msg::assumed_figures_are, lines.empty() ? "" : " (" + join(lines, ", ") + ")", say.listed(shares)));
}

/// The prompt caches that fall short, and how long the first job takes.
void note_machines(Notes& notes, const Findings& findings, const Shown& shown, const Language& say) {
  std::vector<std::string> caches;
  std::vector<std::string> times;
  double asked = 0;
  std::string job;
  const auto add = [&](const OptionFindings& option) {
    if (const auto& cache = option.machines.cache; cache && cache->falls_short()) {
      add_once(caches, say(msg::figure_on_option, percent(cache->achieved), option.name));
      asked = cache->asked;
    }
    for (const JobTime& time : option.machines.jobs) {
      const std::string what = time.hours_a_run ? say(msg::run_of, time.name) : say(msg::month_of, time.name);
      if (job.empty()) job = what;
      if (what == job)
        add_once(times, say(msg::figure_on_option,
                            say.figure(hours_text(time.hours_a_run.value_or(time.hours_a_month))), option.name));
    }
  };
  for (const std::size_t i : shown) {
    add(findings.options[i]);
    for (const OptionFindings& member : findings.options[i].members) add(member);
  }
  if (!caches.empty()) notes.push_back(say(msg::for_lack_of_memory_input, percent(asked), say.listed(caches)));
  if (!times.empty()) notes.push_back(say(msg::takes_about, job, say.listed(times)));
}

void note_near_equals(Notes& notes, const Findings& findings, const Language& say) {
  constexpr std::size_t kMostNamed = 2;
  const Verdict& verdict = findings.verdict;
  std::vector<std::string> names;
  for (const std::size_t i : verdict.near_equals) {
    if (names.size() == kMostNamed) {
      names.push_back(say(msg::text_more, verdict.near_equals.size() - kMostNamed));
      break;
    }
    const PairFindings& pair = findings.pairs[*verdict.best][i];
    names.push_back(fmt::format("{} (+{})", findings.name(i), say.figure(rounded(pair.saving, pair.saving_spread))));
  }
  if (!names.empty()) notes.push_back(say(msg::about_as_good_as, findings.name(*verdict.best), say.listed(names)));
}

/// Where a whole kind is missing from the table, one reason says why. Returns the others that are ruled out.
std::vector<std::string> note_missing_kinds(Notes& notes, const Findings& findings, const Language& say) {
  auto kinds = map_each(findings.ranking, [&](std::size_t i) { return findings.options[i].kind; });
  std::vector<std::string> others;
  for (const OptionFindings& option : findings.options) {
    if (!option.base.why_infeasible) continue;
    if (contains(kinds, option.kind) && !option.is_always_shown) {
      others.push_back(option.name);
    } else {
      notes.push_back(say(msg::is_ruled_out, option.name, say(*option.base.why_infeasible)));
      kinds.push_back(option.kind);
    }
  }
  return others;
}

void note_what_is_left_out(Notes& notes, const Findings& findings, const Language& say) {
  const OptionFindings& best = findings.options[*findings.verdict.best];
  if (!best.not_counted.empty())
    notes.push_back(
        say(msg::not_counted_for, best.name,
            join(map_each(best.not_counted, [&](const std::string& name) { return say.word(name); }), ", ")));
  if (best.is_latency_unchecked) notes.push_back(say(msg::latency_is_not_checked_for, best.name));
}

}  // namespace

std::string money_text(const Findings& findings, double amount, double spread, const Language& say) {
  return say.figure(rounded(amount, spread)) + std::string(kNoBreak) + findings.terms.currency;
}

std::string roughly(const Findings& findings, const std::string& amount, const Language& say) {
  return findings.is_uncertain ? say(msg::text_about, amount) : amount;
}

std::string threshold_text(const Flip& flip, const Findings& findings, const Language& say) {
  const std::string value = roughly(findings, say.figure(value_text(flip, findings)), say);
  return flip.is_above ? say(msg::text_above, value) : say(msg::text_below, value);
}

std::string payback_text(const Findings& findings, const Payback& payback, const Language& say) {
  using enum Payback::Kind;
  const std::string& other = findings.name(payback.against);
  const std::string month = say.figure(median_text(payback.months));
  if (payback.kind == at_once) return say(msg::from_start_against, other);
  if (payback.kind == for_good)
    return say(msg::after_months_against, month, other) +
           (payback.months.is_known() ? "" : " (90 %: " + say.figure(range_text(payback.months)) + ")");
  if (payback.kind == if_sold) return say(msg::against_only, other, month);
  if (payback.kind == not_for_good) return say(msg::against_from_month_but_not, other, month);
  if (payback.kind == never) return "";
  const double if_sold_at_last = findings.pairs[payback.option][payback.against].probability_cheaper;
  if (payback.months.probability == 0) return say(msg::only_if_sold_in_futures, other, percent(if_sold_at_last));
  return say(msg::against_in_only_of_futures, other, percent(payback.months.probability)) +
         (if_sold_at_last >= payback.months.probability + 0.05 ? " " + say(msg::if_it_is_sold, percent(if_sold_at_last))
                                                               : "");
}

std::string paybacks_text(const Findings& findings, const Language& say) {
  if (findings.paybacks.empty()) return "";
  std::vector<std::string> pays;
  std::vector<std::string> never;
  for (const Payback& payback : findings.paybacks) {
    const std::string text = payback_text(findings, payback, say);
    (text.empty() ? never : pays).push_back(text.empty() ? findings.name(payback.against) : text);
  }
  const std::string& buyer = findings.name(findings.paybacks.front().option);
  const std::string others = join(never, " " + say(msg::word_or_phrase) + " ");
  const std::string months = say.figure(counted(findings.terms.months, "month"));
  if (pays.empty()) return say(msg::does_not_pay_for_itself, buyer, others, months);
  const std::string text = say(msg::pays_for_itself, buyer, join(pays, say(msg::word_and) + " "));
  return never.empty() ? text : text + " " + say(msg::it_does_not_pay_against, others, months);
}

Notes notes_on_the_winner(const Findings& findings, const Language& say) {
  Notes notes;
  if (!findings.verdict.best) return notes;
  const OptionFindings& best = findings.options[*findings.verdict.best];
  for (const Note& note : best.notes) {
    if (note.qualifies_a_win()) add_once(notes, note_in_words(best, note, say));
  }
  return notes;
}

Notes notes_on_answer(const Findings& findings, const Shown& shown, const Language& say) {
  Notes notes;
  const auto also_ruled_out = note_missing_kinds(notes, findings, say);
  append(notes, notes_on_the_winner(findings, say));
  append(notes, notes_on_quality(findings, say));
  append(notes, findings.left_out);
  // Whoever names what they do now asks first whether a purchase would pay against it.
  if (findings.status_quo) note_payback(notes, findings, say);
  for (const std::string& note : notes_in_words(findings, shown, NoteKind::premises, say)) add_once(notes, note);
  note_flips(notes, findings, say);
  if (!findings.status_quo) note_payback(notes, findings, say);
  note_machines(notes, findings, shown, say);
  for (const std::string& note : notes_in_words(findings, shown, NoteKind::results, say)) add_once(notes, note);
  note_assumed_costs(notes, findings, shown, say);
  note_near_equals(notes, findings, say);
  if (!also_ruled_out.empty()) notes.push_back(say(msg::ruled_out_sentence, say.listed(also_ruled_out)));
  note_what_is_left_out(notes, findings, say);
  return notes;
}

}  // namespace tco
