#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/date.hpp"

namespace tco {

struct Bill {
  std::string series;  ///< Alike for all bills of one supplier on one line.
  Date month;          ///< Its first day.
  double amount = 0;
};

/// Some bills come every few months. By month: what must be added to the payments to have those billed monthly.
/// `months` are those in which the sheet has any row, and `usual` is what a month was foreseen to cost. With
/// `has_purchase`, the largest bill is taken to be a machine's, which may be paid in parts.
std::map<Date, double> evening_out(const std::vector<Bill>& bills, const std::set<Date>& months, double usual,
                                   bool has_purchase);

}  // namespace tco
