#include "plan/supply.hpp"

namespace tco {

std::vector<Supply> supplies_of(const Scenario& scenario, std::size_t option) {
  using Live = Work::Live;
  const auto overflow = scenario.options[option].overflow;
  const auto jobs_on = scenario.has_jobs() ? scenario.options[option].jobs_on : std::nullopt;
  const ActiveMonths always{.until = scenario.months};
  const Work kept{.live = overflow ? Live::up_to_capacity : Live::all, .jobs = !jobs_on};
  std::vector<Supply> supplies = {{option, Duty::own, kept, always}};
  const auto send = [&](std::size_t helper, Live live) {
    supplies.push_back(
        {helper, Duty::helper, {.live = live, .batch_streams = false, .jobs = helper == jobs_on}, always});
  };
  // All that reaches one helper is pooled, and priced once.
  if (overflow) send(*overflow, Live::beyond_capacity);
  if (jobs_on && jobs_on != overflow) send(*jobs_on, Live::none);
  return supplies;
}

}  // namespace tco
