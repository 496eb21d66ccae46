#pragma once

#include <optional>
#include <string>
#include <vector>

#include "starter/starting_point.hpp"

namespace tco {

/// A machine to buy, to rent or to keep.
struct Machine {
  Gpu gpu;
  int count = 1;                   ///< Of its cards or, with unified memory, of such computers.
  std::optional<double> memory{};  ///< Of such a computer, in GiB.
  const Price* price = nullptr;
  std::string typed_price{};  ///< In place of that: what the user pays for each card or computer.
  std::string asked_as{};

  [[nodiscard]] bool is_a_box() const { return gpu.host == Gpu::Host::unified; }
  [[nodiscard]] int cards() const { return is_a_box() ? 1 : count; }
  /// `2 × RTX 3090`, `Mac Studio M5 Max 64GB`.
  [[nodiscard]] std::string title() const;

  /// Those that the words may mean: `2x3090`, `3090 x2`, `two used 3090s at 600 €`, `a Mac Studio`, `m4-max 64GB`. Each
  /// has a price if one is known. Throws TextError if they mean none.
  static std::vector<Machine> named(const StartingPoint& start, const std::string& words);
};

/// In each count of cards in which the price is on offer.
std::vector<Machine> machines_at(const Price& price, const std::vector<Gpu>& gpus);

}  // namespace tco
