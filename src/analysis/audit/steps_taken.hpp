#pragma once

#include <functional>
#include <vector>

#include "analysis/audit/paid_groups.hpp"
#include "analysis/audit/review.hpp"

namespace tco {

/// Which steps of a plan the payments show to have been taken, and what the next would bring.
struct StepsTaken {
  /// The invoices of the work that was done, had steps been taken at these times. The model's months that reach into
  /// `exact`, if it is given, take that month's work.
  using InvoicesWith = std::function<BaseInvoices(const std::vector<std::size_t>& times, const Variance::Month* exact)>;

  std::vector<std::size_t> times{};
  double share_saved_by_next = 0;  ///< Of the last month's running costs.
  double wear_of_next = 0;         ///< What the machines that it buys lose in a month.

  /// A step with a day is taken to have been made on it, and one with a rule not to have been, unless the payments fit
  /// the other far better. `variance` has its months.
  static StepsTaken of(const Plan& plan, std::size_t option, const Variance& variance,
                       const std::vector<PaidGroup>& groups, const InvoicesWith& invoices_with);
};

}  // namespace tco
