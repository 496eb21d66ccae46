#include <numeric>
#include "core/calendar.hpp"
#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "core/text.hpp"
#include "messages/scenario.hpp"
#include "scenario/read/option_list.hpp"
#include "scenario/read/provisioned.hpp"
#include "scenario/read/read_carbon.hpp"
#include "scenario/read/read_parts.hpp"
#include "scenario/read/read_quality.hpp"
#include "scenario/read/read_sizing.hpp"
#include "scenario/read/read_snapshot_price.hpp"

namespace tco {
namespace {

/// The option's kind as a bit, which decides the keys that it takes. All bits if it has no valid kind.
unsigned kind_bit(const Node& option) {
  const Member* kind = option.find("kind");
  for (std::size_t i = 0; kind != nullptr && i < Option::kKinds.size(); ++i) {
    if (squashed(kind->value->text) == squashed(Option::kKinds[i])) return 1U << i;
  }
  return takes::kAll;
}

std::optional<Staff> read_staff(const Fields& keys, const Option& option) {
  const auto fields = keys.section("staff");
  if (!fields) return std::nullopt;
  if (!fields->has("setup") && !fields->has("per_machine")) fields->require("time", msg::or_key("setup"));
  if (option.machines() == nullptr) fields->refuse("per_machine", msg::api_has_no_machines);
  return Staff{fields->optional_value("setup"), fields->optional_value("time"), fields->value("rate"),
               fields->optional_value("per_machine")};
}

/// The index of the option that `key` sends work to.
std::optional<std::size_t> read_helper(Reading& reading, const Fields& fields, std::string_view key,
                                       const std::vector<Cursor>& all, unsigned allowed_kinds) {
  const auto name = fields.text(key);
  if (!name) return std::nullopt;
  const Cursor cursor = *fields.at(key);
  std::vector<std::string> candidates;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (all[i].key == KeyPath(cursor.path).owner().option || (kind_bit(*all[i].node) & allowed_kinds) == 0) continue;
    if (all[i].key == *name) {
      reading.add_setting(cursor, *name);
      return i;
    }
    candidates.push_back(all[i].key);
  }
  reading.error(cursor.where(),
                msg::helper_unknown(key, allowed_kinds == takes::kCloud ? "`cloud`" : "`cloud` or `api`", ticked(*name),
                                    candidates.empty() ? msg::add_an_option() : suggestion(*name, candidates)));
  return std::nullopt;
}

/// Whether a part differs from its base only in how many machines it has.
bool only_limits(const Node& option, const Node& base) {
  return says_yes(option["part"].text) && std::ranges::all_of(option.members, [&](const Member& member) {
           return member.value.get() == &base[member.key] ||
                  contains(std::array{"like", "part", "max_machines", "overflow"}, member.key);
         });
}

bool is_sent_work(const std::vector<Option>& options, std::size_t receiver) {
  return std::ranges::any_of(options, [&](const Option& option) {
    for (std::size_t stage = 0; option.mix() != nullptr && stage <= option.mix()->steps.size(); ++stage) {
      if (option.mix()->routes_in(stage).names(receiver)) return true;
    }
    return option.sends_work_to(receiver);
  });
}

LeadTime read_lead_time(Reading& reading, const Fields& option, const std::vector<Cursor>& all) {
  const auto fields = option.section("lead_time");
  if (!fields) return {};
  if (option.has("owned")) option.refuse("lead_time", msg::lead_time_beside_owned);
  return {fields->months("time", 0).value_or(0),
          read_helper(reading, *fields, "meanwhile", all, takes::kCloud | takes::kApi)};
}

void read_status_quo(Reading& reading, const Fields& top) {
  const auto name = top.text("status_quo");
  if (!name) return;
  auto names = map_each(reading.scenario.options, &Option::name);
  names.resize(reading.scenario.compared());
  if (contains(names, *name)) {
    reading.scenario.status_quo = index_of(names, *name);
  } else {
    reading.error(top.at("status_quo")->where(), msg::status_quo_unknown(ticked(*name), suggestion(*name, names)));
  }
}

Option read_option(Reading& reading, const Cursor& written, const Section& section, const std::vector<Cursor>& all) {
  const Cursor cursor =
      with_provisioned_throughput(reading, with_prices_of_its_plan(reading, with_terms_of_its_price(reading, written)));
  const unsigned kind = kind_bit(*cursor.node);
  const Fields fields(reading, cursor, section, kind);
  Option option;
  option.name = option.label = cursor.key;
  option.where = cursor.key_where;
  if (cursor.node->find("use") != nullptr) reading.error(cursor.where(), msg::option_is_an_assumption());
  if (!fields.word("kind") || kind == takes::kAll) return option;
  option.like = reading.like;
  if (reading.like) reading.add_setting(*fields.at("like"), *reading.like);
  reading.is_part = option.is_part = fields.flag("part");
  if (option.is_part) reading.add_setting(*fields.at("part"), "true");

  if ((kind & (takes::kOnPrem | takes::kCloud)) != 0)
    reading.gpus = fields.count("gpus", 1, limits::kMachines).value_or(1);
  if (kind == takes::kOnPrem)
    option.source.emplace<OnPrem>(read_on_prem(reading, fields)).lead_time = read_lead_time(reading, fields, all);
  if (kind == takes::kMix) option.source = read_mix(reading, fields, all);
  if (kind == takes::kCloud) option.source = read_cloud(reading, fields);
  if (kind == takes::kApi) option.source = read_api(reading, fields);
  option.overflow = read_helper(reading, fields, "overflow", all, takes::kCloud | takes::kApi);
  option.jobs_on = read_helper(reading, fields, "jobs_on", all, takes::kCloud);
  option.model = model_served(reading, fields, option);
  option.is_always_shown = fields.flag("always_show");
  option.quality = read_quality(reading, fields);
  if (kind != takes::kMix) read_option_quality(reading, fields, option);
  option.meets = read_conditions(reading, fields, "meets");
  // A title that came through `like` would name two options alike.
  const bool has_own_title =
      !reading.like ||
      &(*cursor.node)["title"] != &(*all[index_of(map_each(all, &Cursor::key), *reading.like)].node)["title"];
  if (has_own_title) option.title = fields.text("title");
  option.supplier = fields.text("supplier");
  option.staff = read_staff(fields, option);
  option.costs = read_own_costs(reading, fields, option);
  check_prices_fit(reading, option);
  reading.gpus.reset();
  return option;
}

}  // namespace

Machines read_machines(Reading& reading, const Fields& option, double default_min_machines) {
  Machines machines{reading.gpus.value_or(1),
                    read_throughput(reading, option),
                    option.value("max_load"),
                    option.value("job_speed"),
                    option.count("min_machines", 0, limits::kMachines).value_or(default_min_machines),
                    option.count("max_machines", option.has("overflow") ? 1 : 0, limits::kMachines)};
  machines.spares = option.count("spare_machines", 0, limits::kSpares).value_or(0);
  machines.times_jobs = option.has("job_speed") &&
                        contains(std::array{"100%", "1"}, replace_all(option.at("job_speed")->node->text, " ", ""));
  read_hardware(reading, option, machines);
  estimate_missing_speeds(reading, option, machines);
  machines.training = read_training(reading, option);
  machines.carbon = read_carbon(reading, option);
  if (machines.max_machines && *machines.max_machines < machines.min_machines)
    reading.error(option.where("max_machines"), msg::max_below_min_machines(machines.min_machines));
  if (option.has("overflow") && !machines.max_machines) {
    if (machines.min_machines < 1) option.require("max_machines", msg::to_limit_before_overflow());
    machines.max_machines = machines.min_machines;
  }
  return machines;
}

Agreement read_agreement(Reading& reading, const Fields& option) {
  Agreement agreement{.discount = option.optional_value("discount"), .fee = option.optional_value("fee")};
  const auto fields = option.section("commitment");
  if (!fields) return agreement;
  Commitment& commitment = agreement.commitment.emplace(Commitment{
      fields->value("minimum"), fields->months("term", 1).value_or(1), fields->months("settled", 1).value_or(1)});
  if (commitment.term % commitment.settled != 0)
    reading.error(fields->where("settled"), msg::settled_does_not_divide_term(counted(commitment.term, "month")));
  const bool is_yearly = reading[commitment.minimum].unit.period_hours == kHoursPerYear;
  if (is_yearly && !fields->has("settled") && commitment.term % 12 == 0) commitment.settled = 12;
  return agreement;
}

void read_options(Reading& reading, const Fields& scenario) {
  const auto [all, bases] = OptionList::of(reading, scenario.entries("options", limits::kOptions));
  if (const auto holder = scenario.at("options"); holder && holder->node->is_map() && all.empty())
    reading.error(holder->key_where, msg::options_empty());
  const Section& section = *scenario.key("options").section;
  auto& options = reading.scenario.options;
  options.resize(all.size());
  // An option comes after the one that it is like, and a mix after its members.
  const auto place = [&, &all = all, &bases = bases](std::size_t i) {
    std::size_t depth = 0;
    for (auto base = bases[i]; base; base = bases[*base]) ++depth;
    return std::pair(kind_bit(*all[i].node) == takes::kMix, depth);
  };
  std::vector<std::size_t> order(all.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  sort_stably(order, {}, place);
  for (const std::size_t i : order) {
    reading.like = bases[i] ? std::optional(all[*bases[i]].key) : std::nullopt;
    options[i] = read_option(reading, all[i], section, all);
    if (bases[i] && only_limits(*all[i].node, *all[*bases[i]].node)) {
      options[i].label = options[*bases[i]].label;
      options[i].where = options[*bases[i]].where;
    }
    if (const OnPrem* base = bases[i] ? options[*bases[i]].on_prem() : nullptr; base != nullptr && base->failures)
      options[i].fails_like = options[*bases[i]].fails_like.value_or(*bases[i]);
  }
  reading.like.reset();
  for (std::size_t i = 0; i < all.size(); ++i) {
    const bool inherits_part =
        options[i].is_part && bases[i] && &(*all[i].node)["part"] == &(*all[*bases[i]].node)["part"];
    if (inherits_part && !is_sent_work(options, i))
      reading.warn(all[i].key_where, msg::part_by_likeness(ticked(all[i].key), ticked(all[*bases[i]].key)));
  }
  if (!all.empty() && reading.scenario.compared() == 0)
    reading.error(scenario.where("options"), msg::all_options_are_parts());
  read_status_quo(reading, scenario);
  complete_quality(reading);
}

}  // namespace tco
