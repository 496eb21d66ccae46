#include "analysis/solve.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "messages/server.hpp"
#include "server/routes.hpp"

namespace tco {

const std::string& PageRequest::text(std::string_view key) const {
  if (!body[key].is_scalar()) throw TextError(msg::request_lacks_key(key));
  return body[key].text;
}

double PageRequest::number(std::string_view key, double low, double high) const {
  const auto found = body[key].number();
  if (!found || *found < low || *found > high) throw TextError(msg::request_lacks_key(key));
  return *found;
}

Study PageRequest::study() const {
  Study study = workspace.study_of(text("text"));
  if (body["change"].is_map()) study.tree = edited(study.tree, edits_of_change(study, body["change"]));
  const std::uint64_t written = study.read().run.trials;
  const bool is_capped = body["trials"].is_scalar();
  const double asked = is_capped ? number("trials", 1, limits::kMagnitude) : static_cast<double>(written);
  if (asked > limits::kDetailedTrials) throw TextError(msg::page_trials_over_limit(limits::kDetailedTrials));
  study.trials = std::min(written, static_cast<std::uint64_t>(asked));
  study.trials_are_a_cap = true;
  return study;
}

Edits edits_of_change(const Study& study, const Node& change) {
  const std::string& path = change["path"].text;
  if (change["value"].is_scalar()) {
    const std::string typed(trim(change["value"].text));
    // A plain figure keeps what stands beside it, such as its movement; one without a unit keeps that too.
    if (typed.starts_with('{') || typed == "null") return {{KeyPath(path), Edit::Replace{typed}}};
    const Knob knob(study.tree, study.plan().values, path);
    const bool is_bare = knob.value() && !typed.empty() && is_digit(typed.back()) && !typed.starts_with('x');
    return knob.edits_for(is_bare ? std::string(trim(typed + " " + knob.value()->unit.text)) : typed);
  }
  const auto number = change["number"].number();
  if (!number) throw TextError(msg::request_lacks_key("number"));
  const Knob knob = Knob::for_quantity(study.tree, study.read().scenario.values, path);
  const Unit& unit = knob.value()->unit;
  return knob.edits_for(knob.text_of({knob.snapped(unit.to_base(*number)), unit}, 3));
}

}  // namespace tco
