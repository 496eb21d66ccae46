#include "simulation/block_runner.hpp"

#include <cstring>

#include "costs/cost_model.hpp"
#include "simulation/break_even.hpp"

namespace tco::inline TCO_CPU {
namespace {

static_assert(Outcomes::kCapacity % kLanes == 0);

TCO_INLINE void store(const Lanes& lanes, double* to) { std::memcpy(to, &lanes, sizeof lanes); }

class BlockRunner final : public TrialRunner {
 public:
  BlockRunner(const Plan& plan, const std::vector<std::size_t>& options, std::optional<Seed> seed)
      : model_(plan, options, seed), options_(options), cash_(options.size()), positions_(options.size()) {}

  void run(std::uint64_t first_trial, std::size_t trials, Outcomes& outcomes) override {
    outcomes.trials = trials;
    outcomes.absurd.reset();
    if (outcomes.detail.account_months > 0) model_.keep_accounts();
    for (std::size_t at = 0; at < trials; at += kLanes) {
      model_.run(first_trial + at);
      for (std::size_t a = 0; a < outcomes.options(); ++a) {
        if (const auto lane = model_.first_absurd_lane(a); lane && at + *lane < trials) {
          outcomes.absurd = {a, first_trial + at + *lane};
          return;
        }
        store(model_.option(a).ledger().position().back(), outcomes.totals(a) + at);
        store(model_.option(a).most_needed(), outcomes.most_machines(a) + at);
        const std::vector<Lanes>& steps = model_.option(a).steps().taken_at;
        for (std::size_t i = 0; i < steps.size(); ++i) store(steps[i], outcomes.step_months(a, i) + at);
        note_cash(a, outcomes, at);
        cash_[a].exact = positions_[a].exact = nullptr;
        for (std::size_t b = 0; b < a && outcomes.detail.break_evens.any(); ++b) compare(a, b, outcomes, at);
      }
    }
  }

 private:
  void note_cash(std::size_t option, Outcomes& outcomes, std::size_t at) const {
    const Ledger& ledger = model_.option(option).ledger();
    const auto& months = outcomes.detail.cash_months;
    for (std::size_t i = 0; i < months.size(); ++i) store(ledger.cash()[months[i]], outcomes.cash(option, i) + at);
    for (std::size_t month = 0; month < outcomes.detail.account_months; ++month) {
      for (std::size_t i = 0; i < kAccounts; ++i)
        store(ledger.accounts()[month][i], outcomes.paid(option, month, static_cast<Account>(i)) + at);
    }
  }

  /// This block's series is made ready when a pair first needs it.
  const Series& series_of(std::size_t option, bool if_sold) {
    const Ledger& ledger = model_.option(option).ledger();
    const bool is_position = if_sold && ledger.has_exit_value();
    Series& series = (is_position ? positions_ : cash_)[option];
    if (series.exact == nullptr) series.take(is_position ? ledger.position() : ledger.cash());
    return series;
  }

  void compare(std::size_t a, std::size_t b, Outcomes& outcomes, std::size_t at) {
    const BreakEvens& wanted = outcomes.detail.break_evens;
    const auto depth = std::max(wanted.of(options_[a], options_[b]), wanted.of(options_[b], options_[a]));
    if (depth == BreakEvens::Depth::none) return;
    Crossings a_against_b;
    Crossings b_against_a;
    find_crossings(series_of(a, false), series_of(b, false), a_against_b, b_against_a);
    store(a_against_b.first, outcomes.break_evens(a, b, BreakEvenKind::first) + at);
    store(b_against_a.first, outcomes.break_evens(b, a, BreakEvenKind::first) + at);
    store(a_against_b.last, outcomes.break_evens(a, b, BreakEvenKind::for_good) + at);
    store(b_against_a.last, outcomes.break_evens(b, a, BreakEvenKind::for_good) + at);
    if (depth == BreakEvens::Depth::relapses) return;
    if (model_.option(a).ledger().has_exit_value() || model_.option(b).ledger().has_exit_value())
      find_crossings(series_of(a, true), series_of(b, true), a_against_b, b_against_a);
    store(a_against_b.last, outcomes.break_evens(a, b, BreakEvenKind::if_sold) + at);
    store(b_against_a.last, outcomes.break_evens(b, a, BreakEvenKind::if_sold) + at);
  }

  CostModel model_;
  std::vector<std::size_t> options_;
  std::vector<Series> cash_;  ///< By option, as is the next.
  std::vector<Series> positions_;
};

}  // namespace

std::unique_ptr<TrialRunner> make_block_runner(const Plan& plan, const std::vector<std::size_t>& options,
                                               std::optional<Seed> seed) {
  return std::make_unique<BlockRunner>(plan, options, seed);
}

}  // namespace tco::inline TCO_CPU
