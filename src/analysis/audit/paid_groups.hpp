#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/audit/base_invoices.hpp"
#include "importers/usage/actuals.hpp"
#include "prices/price_book.hpp"

namespace tco {

/// The rows of the actuals that name one supplier and one stream, or neither, with the parts of the plan that they pay
/// for.
struct PaidGroup {
  struct Month {
    std::optional<double> spent{};   ///< In the scenario's currency.
    std::optional<double> volume{};  ///< The work that was done, over that foreseen.
    bool is_in_hours = false;
  };
  /// Of the bills for several months, and of single credits.
  struct Evening {
    double paid = 0;  ///< In this month.
    double rate = 0;  ///< What a whole month would cost, if they came monthly.
  };

  std::string supplier{};  ///< All that its rows name.
  std::string stream{};
  std::vector<BaseInvoices::Part> parts{};
  std::map<Date, Month> months{};  ///< By their first days.
  std::map<Date, Evening> evened_out{};
  std::string assumed{};          ///< Those of its suppliers that are only taken to be paid for the machines.
  bool is_of_status_quo = false;  ///< It pays for the arrangement that the plan was to replace.
  bool is_of_a_stranger = false;  ///< Nothing tells what its suppliers are paid for.

  [[nodiscard]] std::vector<std::size_t> streams() const;
  [[nodiscard]] std::vector<std::size_t> providers() const;
};

/// No part is in two groups. `foreseen` is the plan's. `rows` lie within its horizon. Throws InputError.
std::vector<PaidGroup> paid_groups(const std::vector<Actuals::Row>& rows, const Plan& plan, std::size_t option,
                                   const BaseInvoices& foreseen, const PriceBook& book,
                                   std::vector<Diagnostic>& warnings);

/// Throws InputError if its currency has no rate.
double in_own_currency(const Actuals::Row& row, const std::string& currency, const PriceBook& book);

}  // namespace tco
