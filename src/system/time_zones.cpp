#include "system/time_zones.hpp"

#include <cctz/time_zone.h>
#include <cmath>

namespace tco {

std::function<double(double)> time_zone_named(const std::string& name) {
  cctz::time_zone zone;
  if (name.empty() || name.starts_with('/') || name.find_first_of(".:") != std::string::npos ||
      !cctz::load_time_zone(name, &zone))
    return {};
  return [zone](double seconds) {
    return zone.lookup(cctz::time_point<cctz::seconds>(cctz::seconds(std::llround(seconds)))).offset;
  };
}

}  // namespace tco
