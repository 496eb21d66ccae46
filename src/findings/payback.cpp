#include "findings/payback.hpp"

#include "core/ranges.hpp"
#include "findings/findings.hpp"

namespace tco {
namespace {

using OptionPairs = std::vector<std::pair<std::size_t, std::size_t>>;

/// A plan with steps has no one day of purchase to count from.
std::vector<std::size_t> shown_without_steps(const Findings& findings) {
  auto shown = findings.shown();
  std::erase_if(shown, [&](std::size_t i) { return findings.options[i].arrangement.stages.size() > 1; });
  return shown;
}

/// What they have and use already is no outlay.
bool is_an_outlay(const Findings& findings, std::size_t i) {
  return findings.options[i].owns_machines &&
         (i != findings.status_quo || findings.options[i].arrangement.deal != Arrangement::Deal::already_owned);
}

OptionPairs pairs_of_the_purchase(const Findings& findings) {
  const auto shown = shown_without_steps(findings);
  auto buyer = std::ranges::find_if(shown, [&](std::size_t i) {
    return is_an_outlay(findings, i) && (findings.options[i].is_always_shown || i == findings.verdict.best);
  });
  if (buyer == shown.end())
    buyer = std::ranges::find_if(shown, [&](std::size_t i) { return is_an_outlay(findings, i); });
  if (buyer == shown.end()) return {};
  OptionPairs pairs;
  const auto today = findings.status_quo;
  const bool has_today = today && today != *buyer && contains(shown, *today);
  if (has_today) pairs.emplace_back(*buyer, *today);
  for (const std::size_t other : shown) {
    const bool is_rival = has_today ? other == findings.verdict.best : contains(findings.verdict.best_of_kind, other);
    if (!findings.options[other].owns_machines && other != today && is_rival) pairs.emplace_back(*buyer, other);
  }
  return pairs;
}

OptionPairs investments_in_plain_options(const Findings& findings) {
  const auto shown = shown_without_steps(findings);
  OptionPairs pairs = findings.investments;
  std::erase_if(pairs, [&](const auto& pair) { return !contains(shown, pair.first) || !contains(shown, pair.second); });
  return pairs;
}

}  // namespace

Payback Payback::of(const Findings& findings, std::size_t option, std::size_t against) {
  constexpr double kSlimChance = 0.05;
  const PairFindings& pair = findings.pairs[option][against];
  const BreakEven& for_good = pair[BreakEvenKind::for_good];
  if (for_good.p50) return {option, against, *for_good.p50 == 0 ? Kind::at_once : Kind::for_good, for_good};
  if (findings.options[option].owns_machines && pair[BreakEvenKind::if_sold].p50 && pair.probability_cheaper >= 0.5)
    return {option, against, Kind::if_sold, pair[BreakEvenKind::if_sold]};
  if (pair[BreakEvenKind::first].p50) return {option, against, Kind::not_for_good, pair[BreakEvenKind::first]};
  const bool may_come = std::max(for_good.probability, pair.probability_cheaper) >= kSlimChance;
  return {option, against, may_come ? Kind::unlikely : Kind::never, for_good};
}

std::vector<Payback> Payback::all_in(const Findings& findings) {
  std::vector<Payback> paybacks;
  for (const auto& [a, b] : pairs_of_the_purchase(findings)) paybacks.push_back(of(findings, a, b));
  for (const auto& [a, b] : investments_in_plain_options(findings)) {
    // Setting up a rented machine is no investment that anyone hopes to earn back.
    if (paybacks.empty() && (is_an_outlay(findings, a) || findings.pairs[a][b][BreakEvenKind::first].p50))
      paybacks.push_back(of(findings, a, b));
  }
  return paybacks;
}

void Payback::want_for_first_screen(const Findings& findings, BreakEvens& wanted) {
  const OptionPairs of_purchase = pairs_of_the_purchase(findings);
  for (const auto& [a, b] : of_purchase.empty() ? investments_in_plain_options(findings) : of_purchase)
    wanted.add(a, b);
  const auto shown = findings.shown();
  for (const auto& [a, b] : findings.investments) {
    if (contains(shown, a) && findings.verdict.is_a_yardstick(b, findings.status_quo))
      wanted.add(a, b, BreakEvens::Depth::relapses);
  }
}

}  // namespace tco
