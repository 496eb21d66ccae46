#include "analysis/what_if/stress.hpp"

#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "core/text.hpp"
#include "messages/analysis.hpp"
#include "scenario/edit/cases.hpp"

namespace tco {
namespace {

struct DescribedCase {
  Case changes;
  Message text;
};

std::vector<DescribedCase> own_cases(const ScenarioTree& tree) {
  Diagnostics checked_by_the_reader;
  return map_each(cases_in(*tree.root, checked_by_the_reader), [](const Case& one) {
    const auto parts = map_each(one.changes, [](const Member& change) {
      return change.key + ": " +
             (change.value->is_scalar()                ? change.value->text
              : change.value->kind == Node::Kind::null ? "removed"
                                                       : "replaced");
    });
    return DescribedCase{one, verbatim(join(parts, "; "))};
  });
}

std::vector<DescribedCase> usual_cases(const ScenarioTree& tree, const Scenario& scenario) {
  const Position where = tree.root->where;
  const auto change = [&](const std::string& path, const std::string& text) {
    return Member{path, where,
                  scalar_at(where, tree.decimal_mark() == DecimalMark::comma ? replace_all(text, ".", ",") : text)};
  };
  const auto scale = [&](const std::vector<const ValueKind*>& kinds, const std::string& factor) {
    std::vector<Member> changes;
    for (const Value& value : scenario.values) {
      if (value.is_input() && contains(kinds, value.key().kind) && !value.key().is_threshold)
        changes.push_back(change(value.path.text(), factor));
    }
    return changes;
  };
  const std::vector work(kinds::kWork.begin(), kinds::kWork.end());
  const std::vector tokens = {&kinds::kApiTokenPrice, &kinds::kApiRequestPrice, &kinds::kApiAudioPrice};
  auto no_resale = scale({&kinds::kResale}, "x0.2");
  for (const Option& option : scenario.options) {
    if (option.sells_without_resale())
      no_resale.push_back(change(KeyPath::of_option(option.name).child("resale").text(), "0 %"));
  }
  const std::string early = counted(scenario.months / 3, "month");
  std::vector<DescribedCase> cases = {{{"half-the-demand", scale(work, "x0.5")}, msg::case_of_work(0.5)},
                                      {{"double-the-demand", scale(work, "x2")}, msg::case_of_work(2)},
                                      {{"cheap-rent", scale({&kinds::kMachineRate}, "x0.5")}, msg::case_of_rents(0.5)},
                                      {{"dear-rent", scale({&kinds::kMachineRate}, "x1.5")}, msg::case_of_rents(1.5)},
                                      {{"cheap-api", scale(tokens, "x0.5")}, msg::case_of_api_prices(0.5)},
                                      {{"dear-api", scale(tokens, "x1.5")}, msg::case_of_api_prices(1.5)},
                                      {{"resale-collapses", no_resale}, msg::case_of_resale(0.2)}};
  if (scenario.months >= 3)
    cases.push_back({{"ends-early", {change("workload.until", early)}}, msg::case_of_early_end(figure(early))});
  std::erase_if(cases, [](const DescribedCase& one) { return one.changes.changes.empty(); });
  return cases;
}

ScenarioFile read_case(Study study, const Case& one) {
  study.tree = one.applied_to(std::move(study.tree));
  return study.read();
}

Findings findings_of(ScenarioFile file, const Execution& execution) {
  const Result result = Result::of(Plan::of(std::move(file.scenario)), file.run, execution, BreakEvens::none());
  return Findings::of_options(result);
}

Stress::Regret regret_of(const std::string& option, const std::vector<Stress::Outcome>& outcomes) {
  Stress::Regret regret{option};
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    if (!outcomes[i].counts) continue;
    const auto shortfall = outcomes[i].shortfall_of(option);
    if (!shortfall) ++regret.failures;
    if (shortfall <= regret.worst) continue;
    regret.worst = *shortfall;
    regret.worst_in = i;
  }
  return regret;
}

}  // namespace

std::optional<double> Stress::Outcome::shortfall_of(const std::string& option) const {
  const auto found = std::ranges::find(findings.options, option, &OptionFindings::name);
  if (found == findings.options.end() || found->base.why_infeasible || !found->is_contender) return std::nullopt;
  const double best = findings.options[*findings.verdict.best].mean;
  return is_behind(found->mean, best) ? found->mean - best : 0;
}

void check_cases(const Study& study) {
  for (const DescribedCase& one : own_cases(study.tree)) read_case(study, one.changes);
}

Stress Stress::of(const Study& study, const Execution& execution) {
  std::vector<ScenarioFile> files = {study.read()};
  auto cases = own_cases(study.tree);
  Stress stress{.outcomes = {}, .regrets = {}, .has_own_cases = !cases.empty()};
  if (cases.empty()) cases = usual_cases(study.tree, files.front().scenario);
  const std::size_t counted_cases = cases.size();
  const Position where = study.tree.root->where;
  const DescribedCase cheaper_models{{"cheaper-models", {{"workload.upgrades", where, scalar_at(where, "cheapest")}}},
                                     msg::case_of_cheaper_models()};
  const auto has_its_name = [&](const DescribedCase& one) { return one.changes.name == cheaper_models.changes.name; };
  if (!files.front().scenario.workload.traffic.empty() && std::ranges::none_of(cases, has_its_name))
    cases.push_back(cheaper_models);
  for (const DescribedCase& one : cases) {
    files.push_back(read_case(study, one.changes));
    if (files.back().scenario.currency != files.front().scenario.currency)
      throw InputError(one.changes.changes.front().where, msg::case_changes_currency(ticked(one.changes.name)));
  }
  cases.insert(cases.begin(), DescribedCase{});
  for (std::size_t i = 0; i < cases.size(); ++i)
    stress.outcomes.push_back(
        {cases[i].changes.name, cases[i].text, findings_of(std::move(files[i]), execution.part(i, cases.size()))});

  stress.outcomes.back().counts = cases.size() == counted_cases + 1;
  for (std::size_t i = 0; i <= counted_cases && stress.has_own_cases; ++i) {
    stress.outcomes[i].edits = map_each(cases[i].changes.changes, [&](const Member& change) {
      return std::pair(KeyPath(study.tree.full_path(change.key)), change.value->text);
    });
  }
  const Findings& as_written = stress.outcomes.front().findings;
  std::vector<std::size_t> order = as_written.ranking;
  for (std::size_t i = 0; i < as_written.options.size(); ++i) add_once(order, i);
  for (const std::size_t i : order) stress.regrets.push_back(regret_of(as_written.name(i), stress.outcomes));
  std::erase_if(stress.regrets, [&](const Regret& one) { return one.failures == counted_cases + 1; });
  sort_stably(stress.regrets, {}, [](const Regret& one) { return std::pair(one.failures, one.worst); });
  return stress;
}

}  // namespace tco
