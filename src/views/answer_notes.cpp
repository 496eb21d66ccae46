#include "views/answer_notes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "document/wrap.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

using Notes = std::vector<std::string>;
using Shown = std::vector<std::size_t>;

void note_retirements(Notes& notes, const Findings& findings, const Shown& shown) {
  for (const std::size_t i : shown) {
    const auto& day = findings.options[i].makeup.retires;
    if (!day) continue;
    notes.push_back(fmt::format("{} uses a model that {} on {}, so its total does not hold.", findings.name(i),
                                *day <= findings.terms.as_of ? "was retired" : "retires", day->iso()));
  }
}

void note_allowances(Notes& notes, const Findings& findings, const Shown& shown) {
  for (const std::size_t i : shown) {
    if (const auto& allowance = findings.options[i].assumed_allowance)
      notes.push_back(fmt::format("{} is assumed to cover {} {} of use.", findings.name(i), interval_text(*allowance),
                                  allowance->unit.text));
  }
}

void note_flips(Notes& notes, const Findings& findings, const std::vector<Flip>& flips) {
  using enum Verdict::Call;
  const Verdict::Call call = findings.verdict.call;
  if (call == only_option || call == too_close) return;
  std::vector<std::string> clauses;
  // The headline has the first of a verdict that depends.
  for (std::size_t i = call == depends ? 1 : 0; i < flips.size(); ++i) {
    const Search& search = flips[i].search;
    const Value& value = *search.knob.value();
    const bool has_same_winner = !clauses.empty() && flips[i].winner() == flips[i - 1].winner();
    const auto shown = [&](double number, int digits) { return about(search.unit.from_base(number), digits); };
    const bool is_known = value.distribution.is_known();
    const std::string now = is_known || value.is_estimate
                                ? shown(search.current(), is_known ? 4 : 2)
                                : shown(value.at_score(-kZ95), 2) + " to " + shown(value.at_score(kZ95), 2);
    clauses.push_back(fmt::format("{}if {} {} {} (now {})", has_same_winner ? "" : "to " + flips[i].winner() + " ",
                                  search.knob.path().short_text(),
                                  !value.schedule.values.empty() ? "averages"
                                  : is_known                     ? "is"
                                                                 : "is known to be",
                                  threshold_text(flips[i], findings), now));
  }
  if (!clauses.empty()) {
    notes.push_back(fmt::format("It {}flips {}.", call == depends ? "also " : "", join(clauses, ", or ")));
  } else if (call != depends) {
    notes.emplace_back("No one price or amount was found to flip it, even a hundredfold either way.");
  }
}

std::string payback_text(const Findings& findings, std::size_t buyer, std::size_t other) {
  constexpr double kSlimChance = 0.05;
  const PairFindings& pair = findings.pairs[buyer][other];
  const BreakEven& first = pair[BreakEvenKind::first];
  const BreakEven& for_good = pair[BreakEvenKind::for_good];
  const BreakEven& if_sold = pair[BreakEvenKind::if_sold];
  const std::string against = "against " + findings.name(other);
  if (for_good.p50) {
    if (*for_good.p50 == 0) return "from the start " + against;
    return fmt::format("after {} months {}{}", median_text(for_good), against,
                       for_good.is_known() ? "" : " (90 %: " + range_text(for_good) + ")");
  }
  if (if_sold.p50 && pair.probability_cheaper >= 0.5)
    return fmt::format("{} only if it is sold, from month {}", against, median_text(if_sold));
  if (first.p50) return fmt::format("{} from month {}, but not for good", against, median_text(first));
  if (std::max(for_good.probability, pair.probability_cheaper) < kSlimChance) return "";
  const bool sale_helps = pair.probability_cheaper >= for_good.probability + kSlimChance;
  return fmt::format("{} in only {} of futures{}", against, percent(for_good.probability),
                     sale_helps ? " (" + percent(pair.probability_cheaper) + " if it is sold in the end)" : "");
}

/// A purchase against the other kinds; without one, the first option that costs more up front than another.
void note_payback(Notes& notes, const Findings& findings, Shown shown) {
  const auto owns = [&](std::size_t i) { return findings.options[i].owns_machines; };
  // A plan with steps has no one day of purchase to count from.
  std::erase_if(shown, [&](std::size_t i) { return findings.options[i].makeup.stages.size() > 1; });
  std::size_t buyer = 0;
  Shown others;
  if (const auto found = std::ranges::find_if(shown, owns); found != shown.end()) {
    buyer = *found;
    std::ranges::remove_copy_if(shown, std::back_inserter(others), owns);
    if (findings.status_quo && contains(others, *findings.status_quo))
      std::erase_if(others, [&](std::size_t i) { return i != findings.status_quo && i != findings.verdict.best; });
  }
  for (const auto& [a, b] : findings.investments) {
    if (!others.empty() || !contains(shown, a) || !contains(shown, b)) continue;
    // Setting up a rented machine is no investment that anyone hopes to earn back.
    if (!owns(a) && !findings.pairs[a][b][BreakEvenKind::first].p50) continue;
    buyer = a;
    others = {b};
  }
  std::vector<std::string> pays;
  std::vector<std::string> never;
  for (const std::size_t other : others) {
    const std::string text = payback_text(findings, buyer, other);
    (text.empty() ? never : pays).push_back(text.empty() ? findings.name(other) : text);
  }
  std::vector<std::string> parts;
  if (!pays.empty()) parts.push_back("pays for itself " + join(pays, ", and "));
  if (!never.empty())
    parts.push_back(fmt::format("does not pay{} against {} within {}", pays.empty() ? " for itself" : "",
                                join(never, " or "), counted(findings.terms.months, "month")));
  if (!parts.empty()) notes.push_back(fmt::format("{} {}.", findings.name(buyer), join(parts, ". It ")));
}

void note_assumed_costs(Notes& notes, const Findings& findings, const Shown& shown) {
  std::vector<std::string> shares;
  std::vector<std::string> lines;
  for (const std::size_t i : shown) {
    const Makeup& makeup = findings.options[i].makeup;
    if (makeup.assumed_share <= 0.5) continue;
    shares.push_back(fmt::format("{} {}for {}", percent(makeup.assumed_share), shares.empty() ? "of the total " : "",
                                 findings.name(i)));
    for (const std::string& name : makeup.assumed_lines) add_once(lines, name == line::kStaff ? "staff time" : name);
  }
  if (shares.empty()) return;
  notes.push_back(
      fmt::format("Assumed figures{} are {}.", lines.empty() ? "" : " (" + join(lines, ", ") + ")", listed(shares)));
}

/// The prompt caches that fall short, and how long the first job takes.
void note_machines(Notes& notes, const Findings& findings, const Shown& shown) {
  std::vector<std::string> caches;
  std::vector<std::string> times;
  double asked = 0;
  std::string job;
  const auto add = [&](const OptionFindings& option) {
    if (const auto& cache = option.machines.cache; cache && cache->falls_short()) {
      add_once(caches, fmt::format("{} on {}", percent(cache->achieved), option.name));
      asked = cache->asked;
    }
    for (const JobTime& time : option.machines.jobs) {
      const std::string what = fmt::format("A {} of {}", time.hours_a_run ? "run" : "month", time.name);
      if (job.empty()) job = what;
      if (what == job)
        add_once(times,
                 fmt::format("{} on {}", hours_text(time.hours_a_run.value_or(time.hours_a_month)), option.name));
    }
  };
  for (const std::size_t i : shown) {
    add(findings.options[i]);
    for (const OptionFindings& member : findings.options[i].members) add(member);
  }
  if (!caches.empty())
    notes.push_back(fmt::format("For lack of memory, the input that is cached falls from {} to {}.", percent(asked),
                                listed(caches)));
  if (!times.empty()) notes.push_back(fmt::format("{} takes about {}.", job, listed(times)));
}

void note_near_equals(Notes& notes, const Findings& findings) {
  constexpr std::size_t kMostNamed = 2;
  const Verdict& verdict = findings.verdict;
  std::vector<std::string> names;
  for (const std::size_t i : verdict.near_equals) {
    if (names.size() == kMostNamed) {
      names.push_back(fmt::format("{} more", verdict.near_equals.size() - kMostNamed));
      break;
    }
    const PairFindings& pair = findings.pairs[*verdict.best][i];
    names.push_back(fmt::format("{} (+{})", findings.name(i), rounded(pair.saving, pair.saving_spread)));
  }
  if (!names.empty())
    notes.push_back(fmt::format("About as good as {}: {}.", findings.name(*verdict.best), listed(names)));
}

void note_what_is_left_out(Notes& notes, const Findings& findings) {
  auto kinds = map_each(findings.verdict.best_of_kind, [&](std::size_t i) { return findings.options[i].kind; });
  std::vector<std::string> names;
  for (const OptionFindings& option : findings.options) {
    if (!option.base.why_infeasible) continue;
    // Where a whole kind is missing from the table, one reason says why.
    if (contains(kinds, option.kind)) {
      names.push_back(option.name);
    } else {
      notes.push_back(fmt::format("{} is ruled out: {}.", option.name, option.base.why_infeasible->english()));
      kinds.push_back(option.kind);
    }
  }
  if (!names.empty()) notes.push_back(fmt::format("Ruled out: {}.", listed(names)));
  const OptionFindings& best = findings.options[*findings.verdict.best];
  if (!best.not_counted.empty())
    notes.push_back(fmt::format("Not counted for {}: {}.", best.name, join(best.not_counted, ", ")));
  if (best.is_latency_unchecked) notes.push_back(fmt::format("Latency is not checked for {}.", best.name));
}

}  // namespace

std::string money_text(const Findings& findings, double amount, double spread) {
  return rounded(amount, spread) + std::string(kNoBreak) + findings.terms.currency;
}

std::string threshold_text(const Flip& flip, const Findings& findings) {
  return fmt::format("{} {}{}", flip.is_above ? "above" : "below", findings.is_uncertain ? "about " : "",
                     value_text(flip, findings));
}

Notes notes_on_answer(const Findings& findings, const Shown& shown, const std::vector<Flip>& flips) {
  Notes notes;
  append(notes, findings.left_out);
  if (const auto note = different_models(findings, shown, Language::english())) notes.push_back(*note);
  note_retirements(notes, findings, shown);
  // Whoever names what they do now asks first whether a purchase would pay against it.
  if (findings.status_quo) note_payback(notes, findings, shown);
  note_allowances(notes, findings, shown);
  note_flips(notes, findings, flips);
  if (!findings.status_quo) note_payback(notes, findings, shown);
  note_machines(notes, findings, shown);
  note_assumed_costs(notes, findings, shown);
  note_near_equals(notes, findings);
  note_what_is_left_out(notes, findings);
  return notes;
}

}  // namespace tco
