#pragma once

#include <cstddef>
#include <memory>

#include "core/lanes.hpp"
#include "costs/demand.hpp"
#include "costs/journal.hpp"
#include "costs/ledger.hpp"
#include "plan/plan.hpp"
#include "random/sampler.hpp"

namespace tco::inline TCO_CPU {

/// What the rules of one option read, and where they post.
struct Context {
  const Plan& plan;
  const Sampler& values;
  const Demand& demand;
  Ledger& ledger;
};

/// An option's machines in the latest month.
struct Usage {
  Lanes needed{};
  Lanes needed_at_peak{};  ///< For the busiest hour alone.
  Lanes peak_load{};       ///< Of the busiest hour, in machines.
  Lanes machines{};        ///< Owned or, if rented, needed.
  Lanes hours{};           ///< Owned or billed.
  Lanes busy_hours{};      ///< Load hours and job hours.
  Lanes down_hours{};      ///< Owned hours that failures take.
  Lanes active_hours{};    ///< Owned hours that draw power above idle.
};

/// The cost rules of one kind of option.
class Rules {
 public:
  Rules() = default;
  Rules(const Rules&) = delete;
  Rules& operator=(const Rules&) = delete;
  virtual ~Rules() = default;

  /// Posts the month that starts now. At t = 0 it forgets the block before.
  virtual void run_month(const Work& work) = 0;

  /// Posts the amounts that fall due now.
  virtual void post_dated() {}
  /// Posts what walking away now would cost or bring, given the latest month.
  virtual void post_exit() = 0;

  Usage usage;
};

/// A helper serves another option's work, and leaves out its own subscription.
enum class Duty { own, helper };

std::unique_ptr<Rules> make_on_prem_rules(const Context& context, ItemList items, const Option& option);
std::unique_ptr<Rules> make_cloud_rules(const Context& context, ItemList items, const Cloud& cloud);
std::unique_ptr<Rules> make_api_rules(const Context& context, ItemList items, const Api& api, Duty duty);

}  // namespace tco::inline TCO_CPU
