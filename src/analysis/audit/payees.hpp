#pragma once

#include <vector>

#include "analysis/audit/base_invoices.hpp"
#include "importers/usage/actuals.hpp"

namespace tco {

/// What a row of the actuals pays for, by the supplier, the stream and the line that it names.
struct Payee {
  std::vector<BaseInvoices::Part> parts{};  ///< None if it is for nothing in the plan.
  bool is_status_quo = false;               ///< It is the supplier that the plan was to replace.
  bool is_assumed = false;                  ///< It is only taken to be paid for the plan's machines.
};

/// One for each row. `foreseen` is the option's. Throws InputError.
std::vector<Payee> payees_of(const std::vector<Actuals::Row>& rows, const Plan& plan, std::size_t option,
                             const BaseInvoices& foreseen, std::vector<Diagnostic>& warnings);

}  // namespace tco
