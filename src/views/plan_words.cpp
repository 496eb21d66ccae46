#include <algorithm>

#include "core/text.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

std::string work_text(const Makeup::Assignment& assignment, const Language& say) {
  if (assignment.is_all) return say("all the work");
  auto work = assignment.work;
  // "20 % of chat and agents" could be read as a share of both.
  std::ranges::stable_sort(work, {}, [](const auto& one) { return one.second < 1; });
  auto names = map_each(work, [&](const std::pair<std::string, double>& one) {
    return one.second >= 1 ? one.first : say("{} of {}", percent(one.second), one.first);
  });
  const std::string last = names.back();
  names.pop_back();
  return names.empty() ? last : say("{} and {}", join(names, ", "), last);
}

/// A member that only some futures come to has no count in the base case.
std::string fleet_text(const OptionFindings& member, const Language& say) {
  const Makeup& makeup = member.makeup;
  const auto machines = member.base.machines();
  if (!machines && makeup.max_machines == 1) return "1 × " + makeup.label;
  if (!machines)
    return makeup.max_machines ? say("up to {} × {}", compact(*makeup.max_machines), makeup.label) : makeup.label;
  const std::string fleet = compact(machines->first) + " × " + makeup.label;
  const double most = makeup.overflow ? *makeup.max_machines : machines->second;
  return most > machines->first ? say("{} (later up to {})", fleet, compact(most)) : fleet;
}

std::string sentence_for(const OptionFindings& member, const std::string& work, const Language& say) {
  using enum Makeup::Deal;
  const Makeup& makeup = member.makeup;
  const std::string fleet = fleet_text(member, say);
  std::string text = say("Send {} to {}", work, makeup.label);
  if (makeup.deal == bought || makeup.deal == on_loan) text = say("Buy {} for {}", fleet, work);
  if (makeup.deal == leased) text = say("Lease {} for {}", fleet, work);
  if (makeup.deal == already_owned) text = say("Keep {} for {}", fleet, work);
  if (makeup.deal == reserved) text = say("Reserve {} for {}", fleet, work);
  const bool is_several = member.base.machines() && member.base.machines()->first > 1;
  if (makeup.deal == always_on || makeup.deal == hourly || makeup.deal == serverless)
    text = say("Rent {} for {}", makeup.deal == always_on || is_several ? fleet : makeup.label, work);
  if (makeup.overflow) text = say("{}, and send the peaks to {}", text, *makeup.overflow);
  if (makeup.jobs_on && member.sends_jobs) text = say("{}, with the jobs on {}", text, *makeup.jobs_on);
  return text + ".";
}

std::string trigger_text(const Makeup::Stage& stage, const Language& say) {
  const std::string date = say.figure(counted(stage.at.value_or(0), "month"));
  if (!stage.limit) return say("After {}", date);
  const std::string limit =
      say.figure(about(stage.limit->unit.from_base(stage.limit->value), 6) + " " + stage.limit->unit.text);
  const std::string rule = !stage.watched   ? say("Once the bill has been above {} for {}", limit,
                                                  say.figure(counted(stage.months_above, "month")))
                           : stage.is_above ? say("Once {} is above {}", stage.watched->short_text(), limit)
                                            : say("Once {} is below {}", stage.watched->short_text(), limit);
  return stage.at ? say("{}, or after {} at the latest", rule, date) : rule;
}

std::string chance_text(const BreakEven& taken, const Language& say) {
  if (taken.is_known() && taken.p50) return say("month {}", compact(*taken.p50));
  return taken.p50 ? say("in {} of futures; median month {}", percent(taken.probability), compact(*taken.p50))
                   : say("in {} of futures", percent(taken.probability));
}

}  // namespace

std::vector<PlanLine> plan_lines(const OptionFindings& option, const Language& say) {
  if (option.members.empty()) return {{0, "", sentence_for(option, say("all the work"), say), &option}};
  const auto is_among = [](const std::vector<Makeup::Assignment>& all, std::size_t member) {
    return contains(map_each(all, &Makeup::Assignment::member), member);
  };
  const auto& stages = option.makeup.stages;
  std::vector<PlanLine> lines;
  for (std::size_t i = 0; i < stages.size(); ++i) {
    const auto before = i == 0 ? std::vector<Makeup::Assignment>() : stages[i - 1].assignments;
    std::string when = i == 0 ? "" : trigger_text(stages[i], say);
    if (i > 0 && stages[i].limit && i <= option.steps.size())
      when += " (" + chance_text(option.steps[i - 1], say) + ")";
    for (const Makeup::Assignment& old : before) {
      const OptionFindings& member = option.members[old.member];
      if (member.owns_machines && !is_among(stages[i].assignments, old.member))
        lines.push_back({i, when, say("Give up {}.", member.makeup.label)});
    }
    for (const Makeup::Assignment& one : stages[i].assignments) {
      if (contains(before, one)) continue;
      const OptionFindings& member = option.members[one.member];
      lines.push_back(is_among(before, one.member)
                          ? PlanLine{i, when, say("Use {} for {}.", member.makeup.label, work_text(one, say))}
                          : PlanLine{i, when, sentence_for(member, work_text(one, say), say), &member});
    }
  }
  return lines;
}

std::string plan_in_words(const OptionFindings& option, const Language& say) {
  std::vector<std::string> sentences;
  std::size_t stage = 0;
  for (const PlanLine& line : plan_lines(option, say)) {
    if (std::exchange(stage, line.stage) != line.stage) sentences.push_back(line.when + ":");
    sentences.push_back(line.what);
  }
  return join(sentences, " ");
}

}  // namespace tco
