#pragma once

#include <string>
#include <string_view>

namespace tco {

/// What stands before the first slash of a unit.
enum class Measure {
  number,
  percent,
  money,
  time,
  gpu_time,
  power,
  energy,
  data,
  tokens,
  requests,
  users,
  gpus,
  machines,
  mass
};

/// What stands after the slashes, as a set of bits.
namespace per {
inline constexpr unsigned kTime = 1U << 0U;
inline constexpr unsigned kEnergy = 1U << 1U;
inline constexpr unsigned kPower = 1U << 2U;
inline constexpr unsigned kData = 1U << 3U;
inline constexpr unsigned kToken = 1U << 4U;
inline constexpr unsigned kRequest = 1U << 5U;
inline constexpr unsigned kGpu = 1U << 6U;
inline constexpr unsigned kUser = 1U << 7U;
inline constexpr unsigned kMachine = 1U << 8U;
inline constexpr unsigned kCurrency = 1U << 9U;
}  // namespace per

/// A unit as it was written. The base units are h, kW, kWh, GB, kg, tokens, requests and fractions of one.
struct Unit {
  Measure measure = Measure::number;
  unsigned divisors = 0;
  double measure_size = 1;         ///< In base units: 0.001 for W.
  double divisor_size = 1;         ///< All divisors together, in base units.
  double period_hours = 0;         ///< The divisor of time, if there is one.
  std::string currency{};          ///< Empty for cents that name none.
  std::string per_currency{};      ///< The `USD` of `EUR/USD`.
  std::string text{};              ///< In the standard spelling: `EUR/kWh` for `€ per kwh`.
  bool is_per_bare_count = false;  ///< `/1M`, which is taken for tokens.

  /// Throws TextError.
  static Unit parse(std::string_view text);

  /// For money: the same in whole units of this currency, as `EUR/kWh` for `ct/kWh`.
  [[nodiscard]] Unit in_whole(const std::string& code) const;
  /// For `is_per_bare_count`: the same for so many requests.
  [[nodiscard]] Unit per_requests() const;

  [[nodiscard]] bool is_per(unsigned divisor) const { return (divisors & divisor) != 0; }
  [[nodiscard]] bool is_bare() const { return measure == Measure::number && divisors == 0; }
  /// Whether the two differ only in size, in currency, or in being for a GPU or a machine.
  [[nodiscard]] bool is_comparable_with(const Unit& other) const {
    return measure == other.measure &&
           ((divisors ^ other.divisors) & ~(per::kGpu | per::kMachine | per::kCurrency)) == 0;
  }
  [[nodiscard]] double to_base(double written) const { return written * measure_size / divisor_size; }
  [[nodiscard]] double from_base(double value) const { return value * divisor_size / measure_size; }
};

/// "1400 W" for 1.4 and W.
std::string with_unit(double base_value, const Unit& unit, int digits = 6);

}  // namespace tco
