#include "analysis/study.hpp"

#include <algorithm>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "scenario/read/read_scenario.hpp"

namespace tco {

namespace {

/// As a key, a value or a step of a path. It errs on the side of yes.
bool mentions(const Node& node, const std::string& name) {
  const auto is_in = [&](const std::string& text) {
    return text.find(name) != std::string::npos && contains(split(text, '.'), name);
  };
  return is_in(node.text) ||
         std::ranges::any_of(node.items, [&](const NodePtr& item) { return mentions(*item, name); }) ||
         std::ranges::any_of(node.members,
                             [&](const Member& member) { return is_in(member.key) || mentions(*member.value, name); });
}

}  // namespace

ScenarioFile Study::read(const Edits& edits) const {
  ScenarioFile file = read_scenario(edited(tree, edits), *prices, today, catalogue);
  edit_values(file.scenario, edits);
  file.run = {.trials = trials.value_or(file.run.trials), .seed = seed.value_or(file.run.seed)};
  return file;
}

ScenarioFile Study::read_for_what_if(const Edits& edits) const {
  ScenarioFile file = read(edits);
  file.run.is_stratified = !trials || trials_are_a_cap;
  return file;
}

RunSettings Study::settings_for(std::size_t runs) const {
  constexpr std::uint64_t kOptionMonths = 50'000'000;
  constexpr std::uint64_t kRound = 8 * Seed::kStrata;
  auto [scenario, run] = read_for_what_if();
  // A rule starts its members at many times in one block of trials.
  constexpr std::size_t kWorkOfARule = 8;
  std::size_t options = 0;
  for (const Option& option : scenario.options) {
    const Mix* mix = option.mix();
    options +=
        mix == nullptr ? 1 : mix->routes.members.size() + mix->steps.size() + (mix->is_hedge() ? kWorkOfARule : 0);
  }
  const std::uint64_t affordable = kOptionMonths / (runs * std::max<std::size_t>(scenario.months, 24) * options);
  if (!trials || trials_are_a_cap) run.trials = std::min(run.trials, std::max(kRound, affordable / kRound * kRound));

  return run;
}

std::optional<Study> Study::narrowed_to(const std::string& option) const {
  const Node& options = (*tree.root)["options"];
  if (options.find(option) == nullptr) return std::nullopt;
  std::vector<std::string> kept = {option};
  // First those that send it work or are like it, and then all that any of these needs.
  for (const bool is_outward : {false, true}) {
    for (const Member& other : options.members) {
      if (is_outward && mentions((*tree.root)["correlations"], other.key)) add_once(kept, other.key);
    }
    for (std::size_t i = 0; i < kept.size(); ++i) {
      for (const Member& other : options.members) {
        if (is_outward ? mentions(options[kept[i]], other.key) : mentions(*other.value, kept[i]))
          add_once(kept, other.key);
      }
    }
  }
  if (kept.size() == options.members.size() ||
      std::ranges::any_of(kept, [&](const std::string& name) { return mentions((*tree.root)["assumptions"], name); }))
    return std::nullopt;

  Node some = options;
  std::erase_if(some.members, [&](const Member& member) { return !contains(kept, member.key); });
  Node root = *tree.root;
  std::erase_if(root.members, [](const Member& member) { return member.key == "status_quo" || member.key == "cases"; });
  std::ranges::find(root.members, "options", &Member::key)->value = share(some);
  Study narrow = *this;
  narrow.tree.root = share(root);
  std::erase_if(narrow.tree.scalings, [&](const Scaling& one) {
    return one.path.owner().kind == Owner::Kind::option && !contains(kept, one.path.owner().option);
  });
  return narrow;
}

}  // namespace tco
