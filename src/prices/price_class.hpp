#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "input/node.hpp"

namespace tco {

/// A price older than this is stale, unless its class says otherwise.
inline constexpr int kUsualMaxAgeDays = 90;

/// An entry of `models/movements.yaml`.
struct PriceClass {
  std::string name;
  NodePtr movement;         ///< `trend`, `volatility` and so on, as a scenario would write them.
  std::string market{};     ///< The class whose market it shares: its own, unless it names another.
  double market_share = 0;  ///< Of the movement, which all prices of the market have in common.
  int max_age_days = kUsualMaxAgeDays;
};

/// Null if there is none.
const PriceClass* find_price_class(std::string_view name);
std::vector<std::string> price_class_names();

int max_age_days_of(std::string_view price_class);

}  // namespace tco
