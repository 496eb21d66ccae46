#pragma once

#include <algorithm>

namespace tco {

/// Tells what a supplier was paid for machines from its running costs, month by month. A machine's bill may be paid
/// late or in parts, and must not then be taken for a cost that goes on.
class OneOffPayments {
 public:
  struct Month {
    double foreseen = 0;  ///< Paid for what fell due in this month or before.
    double surplus = 0;   ///< A sum that stands out, and that nothing was due for.
  };

  /// `once` and `running` are what fell due in the month.
  Month add(double spent, double once, double running) {
    // Running costs stray by a factor of two or three, and a machine costs far more than that.
    constexpr double kStandsOut = 3;
    constexpr double kLeastShare = 0.05;
    all_due_ += once;
    owed_ += once;
    const double excess = std::max(0.0, spent - running);
    const bool stands_out = all_due_ > 0 && excess > std::max(kStandsOut * running, kLeastShare * all_due_);
    Month month{std::min(owed_, once > 0 ? std::max(0.0, spent) : stands_out ? excess : 0)};
    owed_ -= month.foreseen;
    if (stands_out) month.surplus = std::max(0.0, excess - month.foreseen);
    return month;
  }

  [[nodiscard]] double all_due() const { return all_due_; }

 private:
  double all_due_ = 0;
  double owed_ = 0;
};

}  // namespace tco
