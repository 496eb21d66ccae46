#include "simulation/pair_months.hpp"

#include <array>
#include <cstring>

namespace tco {

PairMonths::PairMonths(std::size_t options) : options_(options) {
  for (Histogram* months : {&before_relapse_, &sold_or_not_.lasting, &sold_or_not_.after_relapse, &unless_sold_.lasting,
                            &unless_sold_.after_relapse, &if_sold_})
    *months = Histogram::of_months(options);
}

void PairMonths::add(const double* first, const double* for_good, const double* if_sold, std::size_t trials) {
  const bool sale_matters = std::memcmp(if_sold, for_good, trials * sizeof(double)) != 0;
  ForGood& last = sale_matters ? unless_sold_ : sold_or_not_;
  const std::lock_guard lock(mutex_);
  if (sale_matters) if_sold_.add({if_sold, trials});
  if (std::memcmp(first, for_good, trials * sizeof(double)) == 0) return last.lasting.add({first, trials});

  std::array<double, Outcomes::kCapacity> lasting;
  std::array<double, Outcomes::kCapacity> before;
  std::array<double, Outcomes::kCapacity> after;
  std::size_t relapses = 0;
  for (std::size_t i = 0; i < trials; ++i) {
    lasting[i - relapses] = before[relapses] = first[i];
    after[relapses] = for_good[i];
    relapses += first[i] != for_good[i] ? 1 : 0;
  }
  last.lasting.add({lasting.data(), trials - relapses});
  before_relapse_.add({before.data(), relapses});
  last.after_relapse.add({after.data(), relapses});
}

Histogram PairMonths::of(BreakEvenKind kind) const {
  Histogram months = Histogram::of_months(options_);
  months.add(sold_or_not_.lasting);
  months.add(kind == BreakEvenKind::first ? before_relapse_ : sold_or_not_.after_relapse);
  months.add(kind == BreakEvenKind::if_sold ? if_sold_ : unless_sold_.lasting);
  if (kind == BreakEvenKind::for_good) months.add(unless_sold_.after_relapse);
  return months;
}

}  // namespace tco
