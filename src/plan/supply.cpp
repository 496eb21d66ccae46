#include "plan/supply.hpp"

#include <algorithm>
#include <map>

#include "core/ranges.hpp"

namespace tco {
namespace {

void add_work(Work& to, const Work& more) {
  to.resize(more.size());
  for (std::size_t item = 0; item < more.size(); ++item) to[item] = to[item] || more[item];
}

class SupplyLister {
 public:
  SupplyLister(const Scenario& scenario, Sourcing& sourcing) : scenario_(scenario), sourcing_(sourcing) {}

  void list() {
    for (const Routes& routes : sourcing_.stages) {
      for (const std::size_t member : routes.members) add_once(members_, member);
    }
    for (const std::size_t member : members_) place(member);
    for (std::size_t stage = 0; stage < sourcing_.stages.size(); ++stage) follow_work(stage);
  }

 private:
  struct Sent {
    std::size_t sender = 0;
    Work work{};
  };

  [[nodiscard]] bool sends_to(std::size_t sender, std::size_t receiver) const {
    return scenario_.options[sender].sends_work_to(receiver) &&
           std::ranges::any_of(sourcing_.stages,
                               [&](const Routes& routes) { return routes.names(sender) && routes.names(receiver); });
  }

  void place(std::size_t member) {
    if (std::ranges::find(sourcing_.supplies, member, &Supply::provider) != sourcing_.supplies.end()) return;
    if (contains(waiting_, member)) {
      sourcing_.in_circle = member;
      return;
    }
    waiting_.push_back(member);
    for (const std::size_t other : members_) {
      if (sends_to(other, member)) place(other);
    }
    waiting_.pop_back();
    const bool is_on_order = sourcing_.stages.front().names(member) && scenario_.options[member].lead_time().months > 0;
    sourcing_.supplies.push_back({member, Duty::own, member, Work(scenario_.workload.items()),
                                  std::vector<bool>(sourcing_.stages.size()), is_on_order});
  }

  void follow_work(std::size_t stage) {
    const Routes& routes = sourcing_.stages[stage];
    std::map<std::size_t, Sent> sent;
    for (std::size_t i = 0; i < members_.size(); ++i) {
      Supply& supply = sourcing_.supplies[i];
      if (!routes.names(supply.provider)) continue;
      Work work = map_each(routes.by_item, [&](const std::vector<Share>& shares) {
        return std::ranges::find(shares, supply.provider, &Share::member) != shares.end();
      });
      if (const auto pooled = sent.find(supply.provider); pooled != sent.end()) add_work(work, pooled->second.work);
      send_on(supply, stage, work, sent);
      add_work(supply.work, work);
    }
    for (const auto& [helper, from] : sent) {
      if (!routes.names(helper)) add_work(helper_supply(helper, from.sender).work, from.work);
    }
  }

  /// Leaves in `work` what may stay.
  void send_on(Supply& supply, std::size_t stage, Work& work, std::map<std::size_t, Sent>& sent) const {
    const Option& option = scenario_.options[supply.provider];
    const auto send = [&](std::size_t helper, const Work& some) {
      add_work(sent.try_emplace(helper, Sent{supply.provider}).first->second.work, some);
    };
    Work streams = work;
    Work jobs = work;
    for (std::size_t item = 0; item < work.size(); ++item) {
      (scenario_.workload.is_job(item) ? streams : jobs)[item] = false;
      if (option.jobs_on && work[item] && scenario_.is_real_job(item)) supply.sends_jobs[stage] = true;
    }
    if (option.overflow) send(*option.overflow, streams);
    if (supply.sends_jobs[stage]) {
      send(*option.jobs_on, jobs);
      work = streams;
    }
    if (const auto meanwhile = option.lead_time().meanwhile; meanwhile && supply.starts_on_order)
      send(*meanwhile, work);
  }

  Supply& helper_supply(std::size_t helper, std::size_t sender) {
    for (Supply& supply : sourcing_.supplies) {
      if (supply.provider == helper && supply.duty == Duty::helper) return supply;
    }
    return sourcing_.supplies.emplace_back(Supply{helper, Duty::helper, sender});
  }

  const Scenario& scenario_;
  Sourcing& sourcing_;
  std::vector<std::size_t> members_;
  std::vector<std::size_t> waiting_;  ///< For their senders to be placed.
};

}  // namespace

Sourcing Sourcing::of(const Scenario& scenario, std::size_t option) {
  Sourcing sourcing;
  const Mix* mix = scenario.options[option].mix();
  sourcing.stages = {mix != nullptr ? mix->routes : Routes::all_to(option, scenario.workload.items())};
  for (std::size_t i = 0; mix != nullptr && i < mix->steps.size(); ++i) {
    std::size_t& delay = sourcing.delays.emplace_back();
    for (const std::size_t member : mix->steps[i].routes.members) {
      if (!sourcing.stages.back().names(member)) delay = std::max(delay, scenario.options[member].lead_time().months);
    }
    sourcing.stages.push_back(mix->steps[i].routes);
  }
  SupplyLister(scenario, sourcing).list();
  return sourcing;
}

}  // namespace tco
