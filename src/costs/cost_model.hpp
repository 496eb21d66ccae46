#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "costs/demand.hpp"
#include "costs/option_model.hpp"
#include "plan/plan.hpp"
#include "random/sampler.hpp"

namespace tco::inline TCO_CPU {

/// Runs some of a plan's options through time, a block of trials at once.
class CostModel {
 public:
  /// Without a seed it is the base case, and its options keep their postings.
  CostModel(const Plan& plan, const std::vector<std::size_t>& options, std::optional<Seed> seed);
  CostModel(const CostModel&) = delete;
  CostModel& operator=(const CostModel&) = delete;
  ~CostModel() = default;

  /// Makes the ledgers keep what each month pays.
  void keep_accounts();
  /// Draws a block, and runs it to the horizon. The options take turns, so that each one's state stays in the cache.
  void run(std::uint64_t first_trial);

  /// Draws a block, and starts its first month for all options.
  void start(std::uint64_t first_trial);

  /// Ends the month. Unless that was the last, it starts the next and returns true.
  bool next_month();

  /// The first lane in which the option has a total that is not finite, or more machines than the limit.
  [[nodiscard]] std::optional<std::size_t> first_absurd_lane(std::size_t i) const;

  /// In the order given to the constructor.
  [[nodiscard]] const OptionModel& option(std::size_t i) const { return *options_[i]; }
  [[nodiscard]] const Sampler& values() const { return values_; }
  [[nodiscard]] const Demand& demand() const { return demand_; }

  /// For a payment now.
  [[nodiscard]] const Lanes& discount_factor() const { return discount_factor_; }

 private:
  void start_again();
  void start_month();
  void close();
  [[nodiscard]] Lanes discount_unless_ended_before(std::size_t t) const;

  Sampler values_;
  Demand demand_;
  Lanes discount_factor_{};
  Lanes monthly_discount_{};
  Lanes ending_factor_{};  ///< The discount factor, but 0 in the trials whose work has ended.
  const Lanes& factor_in_use_;
  const Plan& plan_;
  std::vector<std::unique_ptr<OptionModel>> options_;
  std::span<const std::unique_ptr<OptionModel>> running_;
};

}  // namespace tco::inline TCO_CPU
