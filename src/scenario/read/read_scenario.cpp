#include "scenario/read/read_scenario.hpp"

#include <charconv>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "messages/scenario.hpp"
#include "scenario/edit/cases.hpp"
#include "scenario/read/read_parts.hpp"
#include "scenario/read/read_snapshot_price.hpp"
#include "scenario/read/read_value.hpp"

namespace tco {
namespace {

RunSettings read_simulation(Reading& reading, const Fields& top) {
  const Cursor nothing_written{share({.kind = Node::Kind::map}), "simulation", top.cursor().key_where, "simulation"};
  const Fields fields(reading, top.at("simulation").value_or(nothing_written), *top.key("simulation").section);
  Scenario& scenario = reading.scenario;
  // The number of trials is no input of the cost model.
  const std::size_t inputs = scenario.values.size();
  RunSettings run;
  run.trials = static_cast<std::uint64_t>(fields.count("trials", 1, limits::kTrials).value_or(1));
  scenario.values.resize(inputs);
  const std::string seed = fields.text("seed").value_or("1");
  const auto [end, problem] = std::from_chars(seed.data(), seed.data() + seed.size(), run.seed);
  if (problem != std::errc() || end != seed.data() + seed.size())
    reading.error(fields.at("seed")->where(), msg::seed_invalid());
  return run;
}

/// An assumption is checked where it is used, against that key. The others get a check of their form alone.
void check_unused_assumptions(Reading& reading) {
  const std::size_t inputs = reading.scenario.values.size();
  const std::size_t settings = reading.scenario.settings.size();
  const auto used = reading.used_assumptions;
  for (const auto& [name, cursor] : reading.assumptions) {
    if (used.contains(name)) continue;
    reading.warn(cursor.key_where, msg::assumption_unused(ticked(name), name));
    if (looks_like_value(*cursor.node)) read_value(reading, cursor, kinds::kAnything);
  }
  reading.scenario.values.resize(inputs);
  reading.scenario.settings.resize(settings);
}

Paperwork read_paperwork(Reading& reading, const Fields& top) {
  Paperwork paperwork{top.text("author"), top.text("organisation"), top.text("need"), top.text("beyond_cost")};
  if (const auto month = top.text("fiscal_year_start")) {
    reading.attempt(top.at("fiscal_year_start")->where(), [&] {
      try {
        const bool is_number = to_number(*month).has_value();
        paperwork.fiscal_year_start =
            Date::parse(is_number ? fmt::format("2001-{}-1", *month) : fmt::format("1 {} 2001", *month)).month();
      } catch (const TextError&) {
        throw TextError(msg::not_a_month(ticked(*month)));
      }
    });
  }
  // It is no input of the cost model.
  const std::size_t inputs = reading.scenario.values.size();
  paperwork.contingency = top.known("contingency");
  reading.scenario.values.resize(inputs);
  return paperwork;
}

void read_heading(Reading& reading, const Fields& top, const ScenarioTree& tree, Date today) {
  Scenario& scenario = reading.scenario;
  // The tree has applied these three; reading them checks their form.
  static_cast<void>(top.word("format"));
  static_cast<void>(top.word("decimal"));
  static_cast<void>(top.text("extends"));
  scenario.name = top.text("name").value_or(std::filesystem::path(tree.source->name).stem().string());
  scenario.description = top.text("description");
  scenario.left_out = top.texts("left_out");
  scenario.paperwork = read_paperwork(reading, top);
  scenario.as_of = top.date("as_of").value_or(today);
  scenario.months = top.months("horizon", 1).value_or(limits::kMonths);
  scenario.discount_rate = top.value("discount_rate");
  if (const auto file = top.text("catalogue")) {
    const Cursor cursor = *top.at("catalogue");
    reading.attempt(cursor.where(), [&] {
      reading.catalogue.add(tree.files->read(reading.file_named(cursor, *file), limits::kModelFileBytes));
    });
  }
}

}  // namespace

ScenarioFile read_scenario(const ScenarioTree& tree, const PriceBook& prices, Date today, Catalogue catalogue) {
  Reading reading(tree, prices, std::move(catalogue));
  const Fields top(reading, {.node = tree.root, .key_where = tree.root->where}, sections::scenario());
  for (const Cursor& cursor : top.entries("assumptions", limits::kNodes))
    reading.assumptions.emplace(cursor.key, cursor);
  read_heading(reading, top, tree, today);
  const RunSettings run = read_simulation(reading, top);
  if (const auto workload = top.section("workload")) reading.scenario.workload = read_workload(reading, *workload);
  read_options(reading, top);
  read_tax(reading, top);
  read_currencies(reading, top);
  find_watched_inputs(reading);
  reading.scenario.correlations = read_correlations(reading, top);
  check_prices_are_on_sale(reading);
  check_unused_assumptions(reading);
  static_cast<void>(cases_in(*tree.root, reading.diagnostics));
  reading.diagnostics.throw_if_errors();
  for (const Scaling& scaling : tree.scalings) {
    if (!reading.used_scalings.contains(&scaling))
      reading.error(scaling.where, msg::nothing_to_scale(ticked(scaling.path.text())));
  }
  reading.diagnostics.throw_if_errors();
  reading.scenario.warnings = reading.diagnostics.warnings();
  append(reading.scenario.warnings, prices.warnings());
  return {std::move(reading.scenario), run};
}

}  // namespace tco
