#include "views/verdict.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "document/rounding.hpp"

namespace tco {
namespace {

double width_of(const OptionSummary& option) { return option.p95 - option.p5; }

std::string how_sure(const Result& result, const OptionSummary& best) {
  if (!result.plan.is_uncertain()) return "No input has a range, so this is only as sure as each of your figures.";
  return fmt::format("It is the cheapest in {} of {} simulated futures.", percent(best.probability_cheapest),
                     grouped(static_cast<double>(result.summary.trials)));
}

/// A lead that exists only once the machines are sold would otherwise seem to contradict a break-even of "never".
std::string reliance_on_sale(const Result& result) {
  const BaseOption& best = result.base_of(result.summary.ranking[0]);
  const double worth = best.final_worth;
  if (worth <= 0 || !is_behind(best.total() + worth, result.base_of(result.summary.ranking[1]).total())) return "";
  return fmt::format(" Its lead rests on the machines still being worth about {} {} at the end.", rounded(worth, worth),
                     result.scenario().currency);
}

/// Two close offers of one kind may still settle whether to buy, rent or pay for tokens.
std::string lead_over_other_kinds(const Result& result) {
  const auto& ranking = result.summary.ranking;
  const auto other = std::find_if(ranking.begin(), ranking.end(), [&](std::size_t i) {
    return result.option(i).kind() != result.option(ranking[0]).kind();
  });
  if (other == ranking.end() || other == ranking.begin() + 1) return "";
  const OptionSummary& next = result.summary.options[*other];
  return fmt::format(" The best of another kind, {}, costs {} {} more.", result.name(*other),
                     rounded(next.mean - result.summary.options[ranking[0]].mean, width_of(next)),
                     result.scenario().currency);
}

}  // namespace

Paragraph verdict(const Result& result) {
  const Summary& summary = result.summary;
  if (summary.ranking.empty()) return {"", "No option can serve this workload."};
  const std::string& currency = result.scenario().currency;
  const OptionSummary& best = summary.options[summary.ranking[0]];
  const std::string& name = result.name(summary.ranking[0]);
  if (summary.ranking.size() == 1) {
    return {result.scenario().options.size() == 1 ? "Add another option to compare it with."
                                                  : "No other can serve the workload.",
            fmt::format("{} is the only option, at {} {}.", name, rounded(best.mean, width_of(best)), currency)};
  }
  const OptionSummary& second = summary.options[summary.ranking[1]];
  const std::string& rival = result.name(summary.ranking[1]);
  const Comparison& pair = best.against[summary.ranking[1]];
  const double gap_width = 2 * kZ95 * pair.gap_standard_error * std::sqrt(static_cast<double>(summary.trials));
  const bool is_tie = !is_behind(second.mean, best.mean);
  const std::string saving = rounded(second.mean - best.mean, gap_width) + " " + currency;
  const bool is_uncertain = result.plan.is_uncertain();
  if (result.is_too_close_to_call()) {
    std::string detail = is_tie ? "They cost the same." : fmt::format("{} costs {} less.", name, saving);
    if (is_uncertain && !is_tie) {
      detail = fmt::format("{} costs {} less on average, and is the cheaper of the two in {} of simulated futures.",
                           name, saving, percent(pair.probability_cheaper));
    }
    return {detail + " Decide on other grounds, or firm up your figures." + lead_over_other_kinds(result),
            fmt::format("Too close to call between {} and {}.", name, rival)};
  }
  std::string_view claim = "is the cheapest";
  if (best.probability_cheapest < kNearlySure)
    claim = best.probability_cheapest >= kClearOdds ? "is probably the cheapest" : "has the lowest expected cost";
  return {how_sure(result, best) + reliance_on_sale(result),
          fmt::format("{} {}: {}{} less than {}.", name, claim, is_uncertain ? "about " : "", saving, rival)};
}

}  // namespace tco
