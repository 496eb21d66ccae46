#pragma once

#include "analysis/prices/newer_models.hpp"
#include "document/rounding.hpp"
#include "views/views.hpp"

namespace tco {

// What several views show alike.

/// "25", "never"; "12–never".
std::string median_text(const BreakEven& months);
std::string range_text(const BreakEven& months);
/// "1", "1→3"; "-" for an API.
std::string machines_text(const BaseOption& base);
/// Its median with its unit or, for a schedule, its lowest and highest entries.
std::string amount_text(const Input& input, int digits);
/// The 90 % range, without its unit; empty if the input is known.
std::string interval_text(const Input& input);
/// The crossing in the scenario's unit, to as many digits as set it apart from today's value.
std::string value_text(const Search& search, const Crossing& crossing);
/// Its files, and what the user noted beside them.
std::string benchmark_facts(const Benchmark& benchmark, const Language& say);

std::string discount_text(const Quantity& rate);
/// "36 months from 2026-12-01, in EUR, discounted at 4 %/year".
std::string terms_text(const Terms& terms, const Language& say);
/// The scenario's name over its terms and the trials of each of a what-if's runs.
Title what_if_title(const Terms& terms, const Language& say);

/// The first screen of `run`, with every note on it, and no pointer to the rest.
Document answer_in_full(const Findings& findings, const Language& say);
/// Those options with their totals. A few have a line each on what they consist of; many have a column for the model.
Document options_in_brief(const Findings& findings, const std::vector<std::size_t>& options, const Language& say);
/// "buy", "use an API".
std::string advice_for(const OptionFindings& option, const Language& say);
/// The headline, and how sure it is.
Paragraph verdict_of(const Findings& findings, const Language& say);
/// When the purchase pays for itself against each other kind. Empty if nothing is an outlay.
std::string paybacks_text(const Findings& findings, const Language& say);
std::string note_in_words(const OptionFindings& option, const Note& note, const Language& say);
/// Those that must stand beside the verdict.
std::vector<std::string> notes_on_the_winner(const Findings& findings, const Language& say);
/// The input's path or, if its option has a title, that and the rest of the path.
std::string input_text(const KeyPath& path, const Findings& findings);
/// "after 14 months against api". Empty if it never pays.
std::string payback_text(const Findings& findings, const Payback& payback, const Language& say);
/// What the input of a flip is taken as, without its unit: a number or a range.
std::string now_text(const Flip& flip, const Language& say);
/// Where it flips, in the scenario's unit; to two digits if trials found it.
std::string value_text(const Flip& flip, const Findings& findings);
/// One thing to do in a plan.
struct PlanLine {
  std::size_t stage = 0;
  std::string when;  ///< Empty in the first stage.
  std::string what;
  const OptionFindings* ordered = nullptr;  ///< The supplier that it takes on, if it is new.
};

std::vector<PlanLine> plan_lines(const OptionFindings& option, const Language& say);
/// What to do, in a few sentences: "Buy 3 × rig for chat, and send the peaks to api."
std::string plan_in_words(const OptionFindings& option, const Language& say);
/// For a column each: the options' names, or letters if they would not fit side by side.
std::vector<std::string> titles_for(std::vector<std::string> names);
/// " A is rig. B is api.", or nothing if the titles are the names.
std::string key_to_titles(const std::vector<std::string>& names, const Language& say);
enum class NoteKind { premises, results, all };
/// The notes on those options, a sentence each.
std::vector<std::string> notes_in_words(const Findings& findings, const std::vector<std::size_t>& options,
                                        NoteKind kind, const Language& say);

std::vector<std::string> newer_models_in_words(const std::vector<NewerModel>& models, const Terms& terms,
                                               const Language& say);

/// The largest first.
std::vector<CostLine> lines_by_size(const BaseOption& base);
/// Each infeasible option with its reason; empty if there are none.
Document ruled_out(const Findings& findings, const Language& say);
/// Empty if no option is sized.
Document sizing_view(const Findings& findings, const Language& say);

/// `40 min`, `6.5 h`.
std::string hours_text(double hours);

Paragraph downtime_of(const OptionFindings& option, const Language& say);
/// For a sweep of two axes.
DecisionMap map_of(const Sweep& sweep);
Tornado tornado_of(const Sensitivity& sensitivity, std::size_t most_bars, const Language& say);

}  // namespace tco
