#pragma once

#include <optional>
#include <vector>

#include "analysis/audit/one_off_payments.hpp"
#include "analysis/audit/review.hpp"

namespace tco {

/// One group's volumes and levels of price, over those foreseen, in the months that have them. It tells what goes on.
struct RecentBills {
  struct Surplus {
    Variance::Month* month;
    double amount;
    std::optional<std::size_t> level;  ///< Its place in `levels`.
  };

  std::vector<double> volumes{};
  std::vector<double> levels{};
  std::vector<double> levels_of_whole_months{};  ///< If each calendar month is billed as one of the model's.
  OneOffPayments one_offs{};
  std::vector<Surplus> surpluses{};

  /// A sum that stands out in one month alone is no level of prices. One of half the machines' price needs an answer.
  void set_surplus_apart(Variance& found);
  [[nodiscard]] std::optional<double> volume() const;
  [[nodiscard]] double level() const;
};

/// A month's, over three months, as some bills come once a quarter. A few days stand for no month, if there are others.
double recent_running(const std::vector<Variance::Month>& months);

}  // namespace tco
