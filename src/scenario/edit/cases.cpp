#include "scenario/edit/cases.hpp"

#include "core/limits.hpp"
#include "core/text.hpp"
#include "messages/scenario.hpp"

namespace tco {

std::vector<Case> cases_in(const Node& scenario, Diagnostics& diagnostics) {
  const Member* holder = scenario.find("cases");
  if (holder == nullptr || holder->value->kind == Node::Kind::null) return {};
  if (!holder->value->is_map())
    diagnostics.error(holder->where, msg::case_malformed("`cases`", "cases: {half-the-demand: {workload: x0.5}}"));
  std::vector<Case> cases;
  for (const Member& one : holder->value->members) {
    if (one.value->kind == Node::Kind::null) continue;
    if (one.value->members.empty())
      diagnostics.error(one.where, msg::case_malformed(ticked(one.key), "{workload: x0.5, horizon: 2 years}"));
    if (cases.size() == limits::kCases) {
      diagnostics.error(one.where, msg::too_many_entries("cases", limits::kCases));
      break;
    }
    cases.push_back({one.key, one.value->members});
  }
  return cases;
}

}  // namespace tco
