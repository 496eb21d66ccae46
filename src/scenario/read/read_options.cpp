
#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "messages/scenario.hpp"
#include "scenario/read/read_parts.hpp"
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

std::optional<Throughput> read_throughput(Reading& reading, const Fields& option) {
  const auto fields = option.section("throughput");
  if (!fields) {
    if (reading.scenario.workload.traffic.empty()) return std::nullopt;
    if (option.has("gpu")) return estimated_throughput(reading, option);
    option.require("throughput", msg::to_serve_traffic());
    return std::nullopt;
  }
  const auto prompt = fields->optional_value("prompt");
  const auto batched = fields->optional_value("batched");
  const auto single = fields->optional_value("single");
  if (!batched && !single) {
    fields->require("batched", msg::or_key("single"));
    return std::nullopt;
  }
  if (batched && single && reading[*batched].is_valid &&
      reading[*single].median() * reading[*single].gpus > reading[*batched].median() * reading[*batched].gpus) {
    reading.warn(fields->where("single"), msg::single_above_batched());
  }
  return Throughput{prompt, batched ? *batched : *single, single ? *single : *batched, batched.has_value(),
                    single.has_value()};
}

std::optional<Staff> read_staff(Reading& reading, const Fields& option) {
  const auto fields = option.section("staff");
  if (!fields) return std::nullopt;
  if (!fields->has("setup")) fields->require("time", msg::or_key("setup"));
  const Staff staff{fields->optional_value("setup"), fields->optional_value("time"), fields->value("rate")};
  const auto is_in_days = [&](std::optional<ValueId> id) { return id && reading[*id].unit.measure_size > 1; };
  if (is_in_days(staff.setup) || is_in_days(staff.time) || reading[staff.rate].unit.period_hours > 1)
    reading.warn(option.where("staff"), msg::staff_in_days());
  return staff;
}

/// The index of the option that `key` sends work to.
std::optional<std::size_t> read_helper(Reading& reading, const Fields& fields, std::string_view key,
                                       const std::vector<Cursor>& all, unsigned allowed_kinds) {
  const auto name = fields.text(key);
  if (!name) return std::nullopt;
  const Cursor cursor = *fields.at(key);
  std::vector<std::string> candidates;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (all[i].key == fields.cursor().key || (kind_bit(*all[i].node) & allowed_kinds) == 0) continue;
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

Option read_option(Reading& reading, const Cursor& cursor, const Section& section, const std::vector<Cursor>& all) {
  const unsigned kind = kind_bit(*cursor.node);
  const Fields fields(reading, cursor, section, kind);
  Option option;
  option.name = cursor.key;
  option.where = cursor.key_where;
  if (cursor.node->find("use") != nullptr) reading.error(cursor.where(), msg::option_is_an_assumption());
  if (!fields.word("kind") || kind == takes::kAll) return option;
  reading.gpus = kind == takes::kApi ? std::nullopt : std::optional(1.0);
  if (kind != takes::kApi) reading.gpus = fields.count("gpus", 1, limits::kMachines).value_or(1);
  if (kind == takes::kOnPrem) option.source = read_on_prem(reading, fields);
  if (kind == takes::kCloud) option.source = read_cloud(reading, fields);
  if (kind == takes::kApi) option.source = read_api(reading, fields);
  option.overflow = read_helper(reading, fields, "overflow", all, takes::kCloud | takes::kApi);
  option.jobs_on = read_helper(reading, fields, "jobs_on", all, takes::kCloud);
  option.quality = read_quality(reading, fields);
  option.meets = read_conditions(reading, fields, "meets");
  option.staff = read_staff(reading, fields);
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
  read_hardware(reading, option, machines);
  if (machines.max_machines && *machines.max_machines < machines.min_machines)
    reading.error(option.where("max_machines"), msg::max_below_min_machines(machines.min_machines));
  if (option.has("overflow") && !machines.max_machines) {
    if (machines.min_machines < 1) option.require("max_machines", msg::to_limit_before_overflow());
    machines.max_machines = machines.min_machines;
  }
  return machines;
}

std::optional<Commitment> read_commitment(const Fields& option) {
  const auto fields = option.section("commitment");
  if (!fields) return std::nullopt;
  return Commitment{fields->value("minimum"), fields->months("term", 1).value_or(1)};
}

std::vector<Option> read_options(Reading& reading, const Fields& scenario) {
  const auto all = scenario.entries("options", limits::kOptions);
  if (const auto holder = scenario.at("options"); holder && holder->node->is_map() && all.empty())
    reading.error(holder->key_where, msg::options_empty());
  const Section& section = *scenario.key("options").section;
  return map_each(all, [&](const Cursor& cursor) { return read_option(reading, cursor, section, all); });
}

}  // namespace tco
