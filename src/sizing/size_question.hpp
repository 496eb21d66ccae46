#pragma once

#include <vector>

#include "sizing/speed.hpp"

namespace tco {

/// A machine with so many requests of these lengths always open.
struct SizeQuestion {
  Deployment deployment;
  double input = 0;
  double output = 0;
  double concurrency = 1;
  Corrections corrections{};

  [[nodiscard]] SpeedModel speed() const { return SpeedModel(deployment, corrections); }
  [[nodiscard]] bool fits() const { return Memory::of(deployment, concurrency).fits(); }

  /// Whether each replica has room for one request.
  [[nodiscard]] bool loads() const { return room_for_requests(deployment, input + output) >= 1; }

  /// Tokens a second that a lone request is given.
  [[nodiscard]] double single_speed() const { return 1 / speed().step(1, input + output / 2); }

  /// This question for each card that holds it, with `gpus` of them or else the fewest up to 8; the fewest first, and
  /// then the smallest.
  [[nodiscard]] std::vector<SizeQuestion> on_cards_that_fit(const std::vector<Gpu>& cards,
                                                            std::optional<double> gpus) const;
};

}  // namespace tco
