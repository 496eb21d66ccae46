#pragma once

#include <optional>
#include <vector>

#include "sizing/deployment.hpp"

namespace tco {

inline constexpr double kMostCardsInACure = 16;

/// "it fits on 2 cards, or at Q3_K_M".
Message any_of_cures(const std::vector<Message>& cures);

/// "needs 46 GB and has 26; it fits on 2 cards, or at Q3_K_M", if so many contexts do not fit.
std::optional<Message> why_it_does_not_fit(const Deployment& deployment, double requests);

}  // namespace tco
