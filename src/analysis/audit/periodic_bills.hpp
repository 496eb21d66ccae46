#pragma once

#include <set>
#include <string>
#include <vector>

// Months count from 0, for that of the decision.
namespace tco {

struct Bill {
  std::string series;  ///< Alike for all bills of one supplier on one line.
  std::size_t month = 0;
  double amount = 0;
  double foreseen = 0;  ///< What its line was to cost a month; 0 if the plan has no such line.
};

/// What was paid on one series in one month, for several months.
struct SpreadBill {
  std::string series;
  std::size_t month = 0;
  double amount = 0;
  std::size_t months_paid_for = 1;
  /// The first and the last month that count at its monthly rate.
  std::size_t from = 0;
  std::size_t to = 0;
  bool is_guess = false;  ///< Only its size tells that it is for several months.
};

/// What those who send the bills were foreseen to invoice.
struct ForeseenBills {
  double monthly = 0;
  double once = 0;  ///< Such as for machines, up to the sheet's last month.
};

/// Removes and returns the credits that leave a month below the usual sum. One that cancels a bill of its own month
/// stays, and so does one that is given again.
std::vector<Bill> take_single_credits(std::vector<Bill>& bills);

/// Those that come every few months, and those that make up for months without a bill. `months` are those in which the
/// sheet has any row.
std::vector<SpreadBill> bills_for_several_months(std::vector<Bill> bills, const std::set<std::size_t>& months,
                                                 const ForeseenBills& foreseen);

}  // namespace tco
