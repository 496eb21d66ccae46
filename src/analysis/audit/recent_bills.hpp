#pragma once

#include <optional>
#include <vector>

#include "analysis/audit/one_off_payments.hpp"
#include "analysis/audit/review.hpp"

namespace tco {

/// One group's volumes and levels of price, over those foreseen, in the months that have them. It tells what goes on.
struct RecentBills {
  struct Level {
    Variance::Month* month;
    double due;       ///< The running costs that its work should have had.
    double by_day;    ///< What was paid, over that.
    double by_month;  ///< The same if each calendar month is billed as one of the model's.
  };
  struct Surplus {
    Variance::Month* month;
    double amount;
  };

  std::vector<double> volumes{};
  std::vector<Level> levels{};
  OneOffPayments one_offs{};
  std::vector<Surplus> surpluses{};

  /// A sum that stands out in one month alone is no level of prices. One of half the machines' price needs an answer.
  void set_surplus_apart(Variance& found);
  /// The same for a smaller charge or credit, once a later month is back at the usual level.
  void set_odd_month_apart();
  [[nodiscard]] std::optional<double> volume() const;
  [[nodiscard]] double level() const;
  [[nodiscard]] std::optional<Variance::Jump> jump() const;
};

/// A month's, over three months, as some bills come once a quarter. A few days stand for no month, if there are others.
double recent_running(const std::vector<Variance::Month>& months);

}  // namespace tco
