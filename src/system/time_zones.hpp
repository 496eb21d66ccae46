#pragma once

#include <functional>
#include <string>

namespace tco {

/// The seconds that a zone such as `Europe/Madrid` is ahead of UTC, at a Unix time; empty if there is no such zone.
std::function<double(double)> time_zone_named(const std::string& name);

}  // namespace tco
