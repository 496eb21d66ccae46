#pragma once

#include <cstddef>
#include <vector>

#include "core/lanes.hpp"
#include "plan/plan.hpp"
#include "random/sampler.hpp"

namespace tco::inline TCO_CPU {

struct StreamDemand {
  Lanes input;  ///< Tokens in a request, as are the next two.
  Lanes fresh;  ///< Input that misses the prompt cache.
  Lanes output;
  Lanes audio;      ///< Hours in a request.
  bool has_cached;  ///< In any lane.
};

/// The whole workload of the month that starts now.
class Demand {
 public:
  Demand(const Plan& plan, const Sampler& values);

  /// Call when the sampler starts a block.
  void forget() { months_known_ = 0; }
  /// Call once for each month, in order. Each option may go through the months again, and finds their amounts ready.
  void update();

  /// A stream's requests, on average over the week.
  [[nodiscard]] const Lanes& per_hour(std::size_t stream) const { return amounts_now_[stream]; }
  /// In the month: tokens, or the hours of one machine or one GPU, as the job says.
  [[nodiscard]] const Lanes& job(std::size_t i) const { return amounts_now_[streams.size() + i]; }

  std::vector<StreamDemand> streams;
  bool lengths_move = false;     ///< Whether the tokens in a request may differ from month to month.
  Lanes end{};                   ///< The `t` at which each trial's work ends, if the workload has an `until`.
  LaneBits ongoing = kAllLanes;  ///< The trials whose work has not ended.

  /// What the workload's `upgrades` have so far divided API prices and the load on machines by, if it has those.
  Lanes api_gain{};
  Lanes machine_gain{};
  [[nodiscard]] bool is_upgraded_now() const { return values_.t() > 0 && values_.t() % 12 == 0; }

  /// What growth and its ramp have so far made of an item's written amount. Seasons are left out.
  [[nodiscard]] Lanes progress_of(std::size_t item) const;
  [[nodiscard]] const Lanes& growth() const { return growth_[values_.t()]; }

 private:
  void grow();
  void find_amounts();
  void upgrade(const Upgrades::Factor& factor, Lanes& gain, Lanes& next) const;
  /// It lasts until the next call.
  const Lanes& factor_of(std::size_t item);

  Lanes next_api_gain_{};
  Lanes next_machine_gain_{};
  Lanes usual_factor_{};  ///< Growth and season.
  Lanes own_factor_{};
  std::vector<Lanes> growth_;                   ///< By month.
  std::vector<std::vector<Lanes>> own_growth_;  ///< By item, and by month where it has one.
  std::vector<Lanes> amounts_;                  ///< By month, then by item.
  Lanes* amounts_now_ = nullptr;
  std::size_t months_known_ = 0;
  std::vector<bool> has_timeline_;  ///< By item.
  const Plan& plan_;
  const Sampler& values_;
};

}  // namespace tco::inline TCO_CPU
