#pragma once

#include <memory>
#include <vector>

#include "costs/machine_load.hpp"
#include "costs/overheads.hpp"
#include "costs/rules.hpp"

namespace tco::inline TCO_CPU {

/// The shares of a month's traffic that are beyond a supply's capacity.
struct Overflow {
  std::vector<Lanes> live;  ///< By level of the week.
  Lanes batch{};
};

/// Runs one supply's rules on its work. Outside its active months, each call posts nothing.
class SupplyModel {
 public:
  SupplyModel(const Context& context, ItemList items, const Supply& supply);

  /// Posts the month that starts now. A supply that has a capacity writes `overflow`, and the one that takes the rest
  /// reads it.
  void post_use(Overflow& overflow);
  void post_overheads();
  /// Posts the amounts that fall due now, which include the exit if the supply is given up now.
  void post_dated();
  /// Posts what walking away now would cost or bring.
  void post_exit_value();

  [[nodiscard]] const Usage& usage() const { return rules_->usage; }

  Lanes most_needed{};  ///< The most machines that any month so far has needed.

 private:
  [[nodiscard]] bool serves_month_from(std::size_t t) const { return t >= active_.from && t < active_.until; }
  [[nodiscard]] bool is_given_up_at(std::size_t t) const {
    return t == active_.until && t < context_.plan.scenario.months;
  }
  void keep_what_fits(Overflow& overflow);

  Context context_;
  std::size_t provider_;
  ActiveMonths active_;
  MonthOfWork work_;
  std::unique_ptr<Rules> rules_;
  std::unique_ptr<Overheads> overheads_;    ///< Null for a helper.
  std::unique_ptr<MachineLoad> full_load_;  ///< Of all the work, where the supply has a capacity.
};

}  // namespace tco::inline TCO_CPU
