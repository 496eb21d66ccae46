#include "prices/calibration.hpp"

#include <cmath>

#include "core/text.hpp"
#include "messages/prices.hpp"

namespace tco {

double Calibration::trend(double z) const {
  return std::expm1(log_drift + z * drift_standard_error + volatility * volatility / 2);
}

Calibration calibrate(const std::vector<Price>& history) {
  constexpr int kShortestStepDays = 28;
  constexpr std::size_t kFewestSteps = 8;
  constexpr double kDaysPerYear = 365.25;
  std::vector<const Price*> kept;
  for (const Price& price : history) {
    if (price.value <= 0 || !price.is_like(history.back())) continue;
    if (kept.empty() || price.date.days_since(kept.back()->date) >= kShortestStepDays) kept.push_back(&price);
  }
  const int days = kept.empty() ? 0 : kept.back()->date.days_since(kept.front()->date);
  if (kept.size() <= kFewestSteps || days < 365) {
    throw TextError(msg::history_too_short(ticked(history.back().id), counted(kept.size(), "price"),
                                           counted(static_cast<std::size_t>(days), "day"), kFewestSteps + 1));
  }
  Calibration fit{
      .from = kept.front()->date, .to = kept.back()->date, .steps = kept.size() - 1, .years = days / kDaysPerYear};
  fit.log_drift = std::log(kept.back()->base_value() / kept.front()->base_value()) / fit.years;
  double squares = 0;
  for (std::size_t i = 1; i < kept.size(); ++i) {
    const double years = kept[i]->date.days_since(kept[i - 1]->date) / kDaysPerYear;
    const double change = std::log(kept[i]->base_value() / kept[i - 1]->base_value());
    squares += std::pow(change - fit.log_drift * years, 2) / years;
    fit.changes += std::abs(change) > 1e-9 ? 1U : 0U;
  }
  fit.volatility = std::sqrt(squares / static_cast<double>(fit.steps - 1));
  fit.drift_standard_error = fit.volatility / std::sqrt(fit.years);
  return fit;
}

}  // namespace tco
