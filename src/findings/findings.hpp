#pragma once

#include <map>
#include <string>
#include <vector>

#include "findings/arrangement.hpp"
#include "findings/footprint.hpp"
#include "findings/machine_findings.hpp"
#include "findings/notes.hpp"
#include "findings/payback.hpp"
#include "findings/quality.hpp"
#include "findings/returns.hpp"
#include "findings/saving.hpp"
#include "findings/terms.hpp"
#include "findings/verdict.hpp"

namespace tco {

struct OptionFindings : OptionSummary {
  std::string name{};
  std::string kind{};
  Position where{};
  BaseOption base{};
  MachineFindings machines{};
  Arrangement arrangement{};
  Footprint footprint{};
  std::vector<OptionFindings> members{};   ///< Of a mix. They have no figures from trials.
  std::vector<std::string> own_lines{};    ///< The cost lines that the user named.
  std::vector<std::string> not_counted{};  ///< The usual costs of its kind that are left out, and so count as zero.
  OptionQuality quality{};
  bool is_always_shown = false;
  bool owns_machines = false;
  bool counts_power = false;
  bool sends_jobs = false;
  std::vector<Note> notes{};

  bool has_downtime = false;
  bool prices_downtime = false;
  bool is_latency_unchecked = false;
};

/// What choosing one option saves against another.
struct PairFindings : Comparison {
  double saving = 0;
  double saving_spread = 0;  ///< About the width of its 90 % range.
  double base_saving = 0;
  RateOfReturn rate_of_return{};
};

/// Where one input turns the answer to another option. Figures are in base units.
struct Flip {
  Input input;
  double now = 0;  ///< For a range its mean, and for a schedule its average.
  double value = 0;
  bool is_above = false;  ///< The answer turns as the input rises.
  std::string winner;
  std::string loser;
  bool is_within_kind = false;  ///< There are several kinds, and the winner's stays the same.
};

/// The answer: all that we conclude about a scenario, as plain data. The screen, JSON, the page, the report and the
/// library show this, and work out nothing of their own. An option's index is its place in the scenario.
struct Findings {
  Terms terms{};
  std::vector<Input> inputs{};
  std::vector<Setting> settings{};
  std::vector<Correlation> correlations{};
  std::vector<OptionFindings> options{};  ///< Without the parts.
  std::vector<std::size_t> feasible{};
  std::optional<std::size_t> status_quo{};
  std::vector<std::string> left_out{};  ///< What the scenario's author could not price, each a sentence.
  std::vector<Reference> references{};  ///< The models that the streams are held to, each once.
  bool has_floor_of_scores = false;     ///< A `quality` is held against public scores.
  double people = 0;                    ///< Of all streams at the start; 0 if the scenario does not say.
  Levelizer level{};
  Paperwork paperwork{};
  double latency_percentile = 0;
  bool is_uncertain = false;
  bool may_end_early = false;
  bool has_finance = false;  ///< Tax, a loan, a lease or machines already owned.
  std::vector<Diagnostic> warnings{};

  // These come from the trials.
  Verdict verdict{};
  std::vector<std::size_t>
      ranking{};  ///< The feasible options: the contenders and then the others, each by mean total.
  std::vector<std::vector<PairFindings>> pairs{};                  ///< `[a][b]` is `a` against `b`.
  std::vector<std::pair<std::size_t, std::size_t>> investments{};  ///< As `Result::investments` gives them.
  double precision = 0;
  std::vector<Payback> paybacks{};
  std::vector<Flip> flips{};  ///< The likeliest, if `has_flips`. They take further simulations.
  bool has_flips = false;
  CheaperModels cheaper_models{};  ///< It is found with the flips.
  std::vector<Trade> trades{};
  std::optional<SavingByCause> saving_by_cause{};  ///< If there is a status quo. It may take a further simulation.

  /// What is known before any trial. Throws InputError.
  static Findings before_trials(ScenarioFile file);
  static Findings of(const Result& result);
  /// For an analysis that ranks the options in its own way: without the notes on their order.
  static Findings of_options(const Result& result);

  /// What a summary shows, in the order of the ranking: the best of each kind, be it no contender, or if there is one
  /// kind the three best; the rival and the runner-up; what is done now; the best on today's model; and what asks to
  /// be.
  [[nodiscard]] std::vector<std::size_t> shown() const;
  /// What the best option's saving is counted against: today's arrangement if that is another, and else its rival.
  [[nodiscard]] std::optional<std::size_t> baseline() const;
  /// The feasible option with the lowest mean, as good or not.
  [[nodiscard]] std::optional<std::size_t> cheapest() const {
    return trades.empty() ? verdict.best : trades.front().option;
  }
  /// The one for the first screen: the highest-scoring that saves a tenth or more. Null if there is none.
  [[nodiscard]] const Trade* main_trade() const;
  /// Whether no feasible option is as good as the work asks, so that all contend.
  [[nodiscard]] bool lacks_good_option() const {
    return verdict.best &&
           std::ranges::none_of(ranking, [&](std::size_t i) { return is_alike(options[i].quality.standing); });
  }
  /// For people to read: each option goes by its title, if it has one.
  [[nodiscard]] Findings with_titles() const;
  [[nodiscard]] std::string title_of(const std::string& name) const { return terms.title_of(name); }
  [[nodiscard]] std::size_t kinds() const;  ///< Among the feasible options.
  [[nodiscard]] const std::string& name(std::size_t option) const { return options[option].name; }
  [[nodiscard]] std::optional<std::string> recommendation() const {
    return verdict.best ? std::optional(name(*verdict.best)) : std::nullopt;
  }
};

}  // namespace tco
