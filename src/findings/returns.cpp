#include "findings/returns.hpp"

#include <algorithm>
#include <cmath>

#include "messages/findings.hpp"

namespace tco {
namespace {

/// Whether the savings are worth more than nothing at this continuous monthly rate.
bool pay_at(const std::vector<double>& savings, double force) {
  const double factor = std::exp(-force);
  double worth = 0;
  for (std::size_t t = savings.size(); t-- > 0;) worth = worth * factor + savings[t];
  return worth > 0;
}

}  // namespace

RateOfReturn RateOfReturn::of(const std::vector<double>& savings) {
  const auto first = std::ranges::find_if(savings, [](double saving) { return std::abs(saving) > 1e-7; });
  if (first == savings.end() || *first > 0) return {{}, Lack::no_outlay};
  // From −99 % to 100,000 % a year.
  constexpr int kSteps = 400;
  const auto force_at = [](int step) {
    return std::lerp(std::log(0.01), std::log(1001.0), step / double{kSteps}) / 12;
  };
  RateOfReturn found;
  bool pays = pay_at(savings, force_at(0));
  for (int step = 1; step <= kSteps; ++step) {
    if (pay_at(savings, force_at(step)) == pays) continue;
    double low = force_at(step - 1);
    double high = force_at(step);
    while (high - low > 1e-14) (pay_at(savings, (low + high) / 2) == pays ? low : high) = (low + high) / 2;
    found.rates.push_back(std::expm1(12 * low));
    pays = !pays;
  }
  if (found.rates.size() > 1) found.lack = Lack::several;
  if (found.rates.empty()) found.lack = Lack::never_repaid;
  if (pays) found.lack = Lack::too_high;
  return found;
}

RateOfReturn RateOfReturn::of(const BaseOption& chosen, const BaseOption& other) {
  std::vector<double> savings(chosen.cash.size());
  for (const Posting& posting : other.journal.postings) savings[posting.paid_at] += posting.amount;
  for (const Posting& posting : chosen.journal.postings) savings[posting.paid_at] -= posting.amount;
  return of(savings);
}

Message RateOfReturn::why_none() const {
  const std::array reasons = {msg::no_outlay(), msg::outlay_never_repaid(), msg::return_too_high(),
                              msg::several_returns()};
  return reasons.at(static_cast<std::size_t>(lack.value()));
}

}  // namespace tco
