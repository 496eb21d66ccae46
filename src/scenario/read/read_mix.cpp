#include "core/limits.hpp"
#include "core/text.hpp"
#include "messages/scenario.hpp"
#include "scenario/read/read_parts.hpp"
#include "scenario/read/read_routes.hpp"
#include "scenario/read/read_value.hpp"

namespace tco {
namespace {

std::optional<ValueId> read_limit(Reading& reading, const Cursor& cursor, const ValueKind& kind) {
  const ValueId id{reading.scenario.values.size()};
  return read_known(reading, cursor, kind) ? std::optional(id) : std::nullopt;
}

std::optional<ValueRule> read_value_rule(Reading& reading, const Fields& when) {
  when.refuse("for", msg::only_with_key, "spend");
  if (when.has("above") == when.has("below")) {
    reading.error(when.cursor().key_where, msg::rule_needs_one_limit());
    return std::nullopt;
  }
  const auto text = when.text("value");
  if (!text) return std::nullopt;
  const KeyPath path(reading.tree.full_path(*text));
  reading.add_setting(*when.at("value"), path.text());
  // A limit may be written for each GPU of the option that is watched.
  const auto& options = reading.scenario.options;
  const auto owner = std::ranges::find(options, path.owner().option, &Option::name);
  if (owner != options.end() && owner->machines() != nullptr) reading.gpus = owner->machines()->gpus;
  const auto limit = read_limit(reading, *when.at(when.has("above") ? "above" : "below"),
                                path.key().kind != nullptr ? *path.key().kind : kinds::kAnything);
  reading.gpus.reset();
  return limit ? std::optional(ValueRule{path, *limit, when.has("above")}) : std::nullopt;
}

void read_rule(Reading& reading, const Fields& when, Step& step) {
  if (when.has("spend") == when.has("value"))
    return reading.error(when.cursor().key_where, msg::rule_needs_spend_or_value());
  if (when.has("value")) {
    step.on_value = read_value_rule(reading, when);
    return;
  }
  for (const char* key : {"above", "below"}) when.refuse(key, msg::only_with_key, "value");
  if (const auto spend = read_limit(reading, *when.at("spend"), *when.key("spend").kind))
    step.on_spend = {*spend, when.months("for", 1).value_or(1)};
}

Step read_step(Reading& reading, const Fields& fields, const std::vector<Cursor>& all) {
  Step step{.where = fields.cursor().key_where, .at = fields.months("at", 0)};
  if (!fields.has("when")) fields.require("at", msg::or_key("when"));
  if (const auto when = fields.section("when")) read_rule(reading, *when, step);
  if (step.at && *step.at >= reading.scenario.months && !fields.has("when"))
    reading.warn(fields.where("at"), msg::step_after_horizon());
  step.routes = read_routes(reading, fields, all);
  step.cost = fields.optional_value("cost");
  return step;
}

/// The last of the mix's steps.
void check_step(Reading& reading, const Mix& mix) {
  const Step& step = mix.steps.back();
  for (const std::size_t member : step.routes.members) {
    const Option& option = reading.scenario.options[member];
    if (option.on_prem() != nullptr && option.on_prem()->already_owned &&
        !mix.routes_in(mix.steps.size() - 1).names(member))
      reading.error(step.where, msg::owned_member_starts_late(ticked(option.name)));
  }
  if (mix.steps.size() < 2) return;
  const Step& before = mix.steps[mix.steps.size() - 2];
  if (step.at && before.at && !before.has_rule() && *step.at <= *before.at)
    reading.warn(step.where, msg::steps_out_of_order());
}

/// One value, or the named amounts of one price.
std::vector<ValueId> values_at(const Scenario& scenario, const KeyPath& path) {
  std::vector<ValueId> parts;
  for (std::size_t i = 0; i < scenario.values.size(); ++i) {
    const Value& value = scenario.values[i];
    if (value.is_at(path) && !value.key().is_trend) return {{i}};
    if (value.path.parent() == path && value.key().may_be_one_value) parts.push_back({i});
  }
  return parts;
}

void find_watched(Reading& reading, ValueRule& rule) {
  const Scenario& scenario = reading.scenario;
  const Value& limit = scenario[rule.limit];
  rule.watched = values_at(scenario, rule.path);
  if (rule.watched.empty()) {
    const auto paths = map_each(scenario.values, [](const Value& value) { return value.path.text(); });
    return reading.error(
        limit.where, msg::no_quantity_at_path(ticked(rule.path.text()),
                                              did_you_mean(most_alike(rule.path.text(), paths, 3), msg::see_check())));
  }
  const ValueId first = rule.watched.front();
  for (std::size_t item = 0; item < scenario.workload.items(); ++item) {
    if (scenario.workload.amount_of(item) == first) rule.item = item;
  }
  if (!scenario[first].is_price() && !rule.item && scenario.workload.users != first)
    return reading.error(limit.where, msg::input_cannot_be_watched(ticked(rule.path.text())));
  // Requests and users may be counted with or without their word.
  const bool is_count = !scenario[first].is_price() && !(rule.item && scenario.workload.is_job(*rule.item));
  if (scenario[first].is_valid && !is_count && !limit.unit.is_comparable_with(scenario[first].unit))
    reading.error(limit.where, msg::limit_in_other_unit(ticked(rule.path.text()), ticked(scenario[first].unit.text)));
}

}  // namespace

Mix read_mix(Reading& reading, const Fields& option, const std::vector<Cursor>& all) {
  Mix mix{read_routes(reading, option, all)};
  const auto list = option.at("then");
  if (!list) return mix;
  const Section& section = *option.key("then").section;
  if (!list->node->is_list()) reading.error(list->where(), msg::steps_not_a_list(section.example));
  if (list->node->items.size() > limits::kSteps) {
    reading.error(list->key_where, msg::too_many_entries("then", limits::kSteps));
    return mix;
  }
  for (std::size_t i = 0; i < list->node->items.size(); ++i) {
    mix.steps.push_back(read_step(reading, Fields(reading, list->item(i), section), all));
    check_step(reading, mix);
  }
  return mix;
}

void find_watched_inputs(Reading& reading) {
  for (Option& option : reading.scenario.options) {
    Mix* mix = std::get_if<Mix>(&option.source);
    for (std::size_t i = 0; mix != nullptr && i < mix->steps.size(); ++i) {
      if (auto& rule = mix->steps[i].on_value) find_watched(reading, *rule);
    }
  }
}

}  // namespace tco
