#pragma once

#include "analysis/best/appraiser.hpp"
#include "analysis/best/choices.hpp"

namespace tco {

/// Good routings to start a search from: the cheapest, the cheapest that binds to nothing, and the cheapest with each
/// option that binds.
///
/// A routing's expected total is the sum of its members', except where they share a helper. So it prices each option on
/// each set of items, and finds the best way to part the items among them. Past seven items, it prices them one by one.
std::vector<Routing> promising_routings(const Choices& choices, Appraiser& roughly);

}  // namespace tco
