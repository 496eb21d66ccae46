#include <algorithm>

#include "core/sorting.hpp"
#include "core/text.hpp"
#include "messages/views.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

std::string work_text(const Arrangement::Assignment& assignment, const Language& say) {
  if (assignment.is_all) return say(msg::all_work);
  auto work = assignment.work;
  // "20 % of chat and agents" could be read as a share of both.
  sort_stably(work, {}, [](const auto& one) { return one.second < 1; });
  auto names = map_each(work, [&](const std::pair<std::string, double>& one) {
    return one.second >= 1 ? one.first : say(msg::text_of, percent(one.second), one.first);
  });
  for (const std::string& stream : assignment.failed_work) names.push_back(say(msg::tasks_that_fail_first, stream));
  const std::string last = names.back();
  names.pop_back();
  return names.empty() ? last : say(msg::text_and_phrase, join(names, ", "), last);
}

/// A member that only some futures come to has no count in the base case.
std::string fleet_text(const OptionFindings& member, const Language& say) {
  const Arrangement& arrangement = member.arrangement;
  const auto machines = member.base.machines();
  const double limit = arrangement.max_machines.value_or(0) + arrangement.spares;
  if (!machines && arrangement.max_machines == 1) return compact(limit) + " × " + arrangement.label;
  if (!machines)
    return arrangement.max_machines ? say(msg::up_to, compact(limit), arrangement.label) : arrangement.label;
  const std::string fleet = compact(machines->first) + " × " + arrangement.label;
  const double most = arrangement.overflow ? limit : machines->second;
  return most > machines->first ? say(msg::later_up_to, fleet, compact(most)) : fleet;
}

std::string sentence_for(const OptionFindings& member, const std::string& work, const Language& say) {
  using enum Arrangement::Deal;
  const Arrangement& arrangement = member.arrangement;
  const std::string fleet = fleet_text(member, say);
  std::string text = say(msg::send_to, work, arrangement.label);
  if (arrangement.deal == bought || arrangement.deal == on_loan) text = say(msg::buy_for, fleet, work);
  if (arrangement.deal == leased) text = say(msg::lease_for, fleet, work);
  if (arrangement.deal == already_owned) text = say(msg::keep_for, fleet, work);
  if (arrangement.deal == reserved) text = say(msg::reserve_for, fleet, work);
  const bool is_several = member.base.machines() && member.base.machines()->first > 1;
  if (arrangement.deal == always_on || arrangement.deal == hourly || arrangement.deal == serverless)
    text = say(msg::rent_for, arrangement.deal == always_on || is_several ? fleet : arrangement.label, work);
  if (arrangement.overflow) text = say(msg::and_send_peaks_to, text, *arrangement.overflow);
  if (arrangement.jobs_on && member.sends_jobs) text = say(msg::with_jobs_on, text, *arrangement.jobs_on);
  return text + ".";
}

std::string trigger_text(const Arrangement::Stage& stage, const Language& say) {
  const std::string date = say.figure(counted(stage.at.value_or(0), "month"));
  if (!stage.limit) return say(msg::label_after_heading, date);
  const std::string limit =
      say.figure(about(stage.limit->unit.from_base(stage.limit->value), 6) + " " + stage.limit->unit.text);
  const std::string rule =
      !stage.watched   ? say(msg::once_bill_has_been_above, limit, say.figure(counted(stage.months_above, "month")))
      : stage.is_above ? say(msg::once_is_above, stage.watched->short_text(), limit)
                       : say(msg::once_is_below, stage.watched->short_text(), limit);
  return stage.at ? say(msg::or_after_at_latest, rule, date) : rule;
}

std::string chance_text(const BreakEven& taken, const Language& say) {
  if (taken.is_known() && taken.p50) return say(msg::text_month_phrase, compact(*taken.p50));
  return taken.p50 ? say(msg::in_of_futures_median_month, percent(taken.probability), compact(*taken.p50))
                   : say(msg::in_of_futures, percent(taken.probability));
}

}  // namespace

std::vector<PlanLine> plan_lines(const OptionFindings& option, const Language& say) {
  if (option.members.empty()) return {{0, "", sentence_for(option, say(msg::all_work), say), &option}};
  const auto is_among = [](const std::vector<Arrangement::Assignment>& all, std::size_t member) {
    return contains(map_each(all, &Arrangement::Assignment::member), member);
  };
  const auto& stages = option.arrangement.stages;
  std::vector<PlanLine> lines;
  for (std::size_t i = 0; i < stages.size(); ++i) {
    const auto before = i == 0 ? std::vector<Arrangement::Assignment>() : stages[i - 1].assignments;
    std::string when = i == 0 ? "" : trigger_text(stages[i], say);
    if (i > 0 && stages[i].limit && i <= option.steps.size())
      when += " (" + chance_text(option.steps[i - 1], say) + ")";
    for (const Arrangement::Assignment& old : before) {
      const OptionFindings& member = option.members[old.member];
      if (member.owns_machines && !is_among(stages[i].assignments, old.member))
        lines.push_back({i, when, say(msg::give_up, member.arrangement.label)});
    }
    for (const Arrangement::Assignment& one : stages[i].assignments) {
      if (contains(before, one)) continue;
      const OptionFindings& member = option.members[one.member];
      lines.push_back(is_among(before, one.member)
                          ? PlanLine{i, when, say(msg::use_for, member.arrangement.label, work_text(one, say))}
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
