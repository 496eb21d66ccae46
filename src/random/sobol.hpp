#pragma once

#include "random/streams.hpp"

namespace tco::inline TCO_CPU {

/// The first `count` coordinates of a point of Sobol's sequence, as fractions of 2³². Each set of `Seed::kStrata`
/// indices is shuffled and Owen-scrambled by hashing (Burley, 2020), so a stream needs no dimension of its own, and
/// each point alone is uniform.
FourWords sobol_point(const Words& index, std::size_t count, const FourWords& scrambles, const FourWords& shifts);

/// The inverse of the standard normal's distribution function, to nine digits (Acklam's approximation).
Lanes normal_quantile(const Lanes& share);

}  // namespace tco::inline TCO_CPU
