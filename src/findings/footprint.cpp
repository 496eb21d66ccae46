#include "findings/footprint.hpp"

#include "core/calendar.hpp"
#include "core/ranges.hpp"
#include "input/yaml.hpp"
#include "sizing/power.hpp"

namespace tco {
namespace {

double data_centre(std::string_view key) {
  static const NodePtr file = builtin_yaml("models/power.yaml");
  return (*file)["data_centre"][key].number().value();
}

}  // namespace

Footprint Footprint::of(const Plan& plan, const BaseOption& base) {
  const Option& option = plan.scenario.options[base.index];
  const auto typical = [&](ValueId id) { return plan[id].typical(plan.scenario.months) * plan[id].gpus; };
  double hours = 0;
  double active_hours = 0;
  for (const MonthOfUse& month : base.use) {
    hours += month.hours;
    active_hours += month.active_hours;
  }
  const auto kwh = [&](double idle_kw, double load_kw, double pue) {
    return (idle_kw * hours + (load_kw - idle_kw) * active_hours) * pue;
  };

  Footprint footprint;
  const OnPrem* owned = option.on_prem();
  const Machines* machines = option.machines();
  if (owned != nullptr && owned->energy) {
    const Energy& energy = *owned->energy;
    footprint.energy_kwh = kwh(typical(energy.idle), typical(energy.load), energy.pue ? typical(*energy.pue) : 1);
  } else if (option.cloud() != nullptr && machines->gpu) {
    const PowerEstimate watts = PowerEstimate::of(*machines->gpu, machines->gpus, machines->gpus);
    footprint.energy_kwh = kwh(watts.idle / 1000, watts.load / 1000, data_centre("pue"));
  } else {
    return footprint;
  }
  footprint.is_partial = contains(map_each(base.lines, &CostLine::name), line::kOverflow);
  if (const auto& carbon = machines->carbon) {
    const double lifetime_hours = owned != nullptr ? static_cast<double>(owned->lifetime) * kHoursPerMonth
                                                   : data_centre("lifetime_years") * kHoursPerYear;
    footprint.carbon_kg = *footprint.energy_kwh * typical(carbon->grid) +
                          (carbon->embodied ? typical(*carbon->embodied) * hours / lifetime_hours : 0);
  }
  return footprint;
}

Footprint Footprint::of_all(const std::vector<Footprint>& members) {
  Footprint all;
  bool has_all_carbon = true;
  for (const Footprint& member : members) {
    all.is_partial = all.is_partial || member.is_partial || !member.energy_kwh;
    if (!member.energy_kwh) continue;
    all.energy_kwh = all.energy_kwh.value_or(0) + *member.energy_kwh;
    all.carbon_kg = all.carbon_kg.value_or(0) + member.carbon_kg.value_or(0);
    has_all_carbon = has_all_carbon && member.carbon_kg;
  }
  if (!has_all_carbon) all.carbon_kg.reset();
  if (all.is_partial && all.energy_kwh == 0) return {};
  return all;
}

}  // namespace tco
