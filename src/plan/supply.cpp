#include "plan/supply.hpp"

namespace tco {

std::vector<Supply> supplies_of(const Scenario& scenario, std::size_t option) {
  using Live = Work::Live;
  const Option& own = scenario.options[option];
  const bool sends_jobs = own.jobs_on && scenario.has_jobs();
  const ActiveMonths always{.until = scenario.months};
  const Work kept{.live = own.overflow ? Live::up_to_capacity : Live::all, .jobs = !sends_jobs};
  std::vector<Supply> supplies = {{option, Duty::own, kept, always}};
  const auto send = [&](std::size_t helper, Live live) {
    const Work sent{
        .live = live, .batch_streams = live == Live::beyond_capacity, .jobs = sends_jobs && helper == own.jobs_on};
    supplies.push_back({helper, Duty::helper, sent, always});
  };
  // All that reaches one helper is pooled, and priced once.
  if (own.overflow) send(*own.overflow, Live::beyond_capacity);
  if (sends_jobs && own.jobs_on != own.overflow) send(*own.jobs_on, Live::none);
  return supplies;
}

}  // namespace tco
