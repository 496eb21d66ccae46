#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/date.hpp"

namespace tco {

struct Bill {
  std::string series;  ///< Alike for all bills of one supplier on one line.
  Date month;          ///< Its first day.
  double amount = 0;
};

/// Some bills come every few months. By month from `first` to `last`: what must be added to the payments to have those
/// billed monthly. With `has_purchase`, the largest bill is taken to be a machine's, which may be paid in parts.
std::map<Date, double> evening_out(const std::vector<Bill>& bills, Date first, Date last, bool has_purchase);

}  // namespace tco
