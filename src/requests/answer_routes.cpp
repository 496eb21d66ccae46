#include "analysis/what_if/cheaper_models.hpp"
#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "requests/routes.hpp"
#include "requests/run.hpp"
#include "views/page/page_view.hpp"

namespace tco {
namespace {

/// A slider could not move an estimate that stands for several, nor a figure of nothing.
bool can_slide(const Value& value) { return !value.is_estimate && (value.median() != 0 || value.compounding_months); }

/// Some defaults can only be written together with others: a jump's rate, and how a built-in exchange rate moves.
bool can_be_set_alone(const Input& input, const ScenarioTree& tree) {
  const std::string path = input.path.text();
  const std::string parent = path.substr(0, path.rfind('.'));
  const bool needs_others = parent.ends_with(".jumps") || parent.starts_with("exchange.");
  return !needs_others || tree.at(parent).is_scalar() || tree.at(parent).is_map();
}

}  // namespace

Json answer_route(const PageRequest& request) {
  const Study study = request.study();
  auto [result, findings] = Run::of(study, {.wants_causes = false}, request.execution);
  // Such a verdict names the input that it depends on. The sliders show all other flips.
  if (findings.verdict.call == Verdict::Call::depends)
    findings.flips = likeliest_flips(study, result, request.execution);
  findings.cheaper_models = effect_of_cheaper_models(study, result, findings);
  std::map<std::string, double> pinned;
  for (const Member& option : request.body["pinned"].members) pinned[option.key] = option.value->number().value_or(0);
  Json json =
      page_answer(findings, findings.verdict.best ? Outlook::of(result, findings, request.execution) : Outlook(),
                  pinned, request.say);

  const auto& options = result.plan.scenario.options;
  json["switched_off"] = Json::array();
  for (std::size_t i = result.plan.scenario.compared(); i < options.size(); ++i)
    json["switched_off"].push_back({{"name", options[i].name}, {"title", options[i].title.value_or(options[i].name)}});
  return json;
}

Json postings_route(const PageRequest& request) {
  const Study study = request.study();
  const Findings findings = Findings::before_trials(study.read());
  const auto option =
      static_cast<std::size_t>(request.number("option", 0, static_cast<double>(findings.options.size()) - 1));
  return {{"html", page_postings(findings, study.plan(), option, request.body["line"].text, request.say)}};
}

Json inputs_route(const PageRequest& request) {
  constexpr std::size_t kSliders = 5;
  constexpr std::size_t kCandidates = 12;
  constexpr std::size_t kMostSliders = 16;
  const Study study = request.study();
  const Result result = study.simulate(request.execution);
  const BuyerWords words(Findings::of(result), request.say, 0);

  const auto paths = map_each(words.findings.inputs, [](const Input& input) { return input.path.text(); });
  const auto values = result.plan.values_to_vary();
  std::vector<Search> searches;
  for (const NodePtr& path : request.body["paths"].items) {
    // An input goes when its option is switched off or removed.
    if (!contains(paths, path->text) || searches.size() == kMostSliders) continue;
    const auto is_it = [&](const Value& value) { return value.path.text() == path->text && can_slide(value); };
    if (std::ranges::any_of(values, is_it)) searches.push_back(search_at(study.tree, result.plan, path->text));
  }
  const bool is_ours_to_choose = request.body["paths"].items.empty();
  if (is_ours_to_choose) {
    for (const Search& search : weightiest_inputs(study, result, request.execution)) {
      if (searches.size() < kCandidates && can_slide(*search.varied.value())) searches.push_back(search);
    }
  }
  const auto flips = flips_of(searches, study, result, request.execution);
  std::vector<Json> sliders(searches.size());
  for (std::size_t i = 0; i < searches.size(); ++i) sliders[i] = page_slider(searches[i], flips[i], words);
  if (is_ours_to_choose) {
    move_to_front(sliders, [](const Json& slider) { return slider.contains("flip"); });
    sliders.resize(std::min(sliders.size(), kSliders));
  }
  Json all = Json::array();
  for (const Input& input : words.findings.inputs) {
    if (can_be_set_alone(input, study.tree)) all.push_back(page_input(input, words));
  }
  return {{"sliders", sliders}, {"has_decimal_comma", study.tree.decimal_mark() == DecimalMark::comma}, {"all", all}};
}

}  // namespace tco
