#include <iostream>
#include <tco/tco.hpp>

int main() try {
  const tco::Answer answer = tco::run({.trials = 16,
                                       .text = "horizon: 2 years\n"
                                               "options:\n"
                                               "  lease: {kind: cloud, billing: always-on, rate: 100 EUR/month}\n"
                                               "  own: {kind: on-prem, purchase: 1000 EUR}\n"});
  const tco::Answer::Verdict verdict = answer.verdict.value_or(tco::Answer::Verdict{});
  std::cout << verdict.call << ' ' << verdict.option << ' ' << verdict.kind << ' ' << answer.options.at(0).standing
            << ", against " << verdict.rival << ' ' << verdict.gap << ' ' << answer.currency << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what();
  return 2;
}
