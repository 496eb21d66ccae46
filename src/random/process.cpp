#include "random/process.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/calendar.hpp"

namespace tco {

StreamKey StreamKey::of(std::string_view name, std::string_view purpose) {
  // 64-bit FNV-1a. Changing it changes every result for a given seed.
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const std::string_view piece : {purpose, std::string_view(":"), name}) {
    for (const char c : piece) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
  }
  return {hash};
}

double Schedule::at(std::size_t t) const { return values[std::min(t / months_each, values.size() - 1)]; }

double Diffusion::monthly_persistence() const { return half_life_months ? std::exp2(-1 / *half_life_months) : 1; }

double Diffusion::variance(std::size_t months) const {
  auto effective_months = static_cast<double>(months);
  if (half_life_months) {
    const double twice_reversion = 2 * std::numbers::ln2 / *half_life_months;
    effective_months = -std::expm1(-twice_reversion * effective_months) / twice_reversion;
  }
  return volatility * volatility * effective_months / kMonthsPerYear;
}

double Jumps::expected_monthly_factor() const {
  return std::exp(per_month * std::expm1(log_mean + log_sd * log_sd / 2));
}

}  // namespace tco
