#include "analysis/returns.hpp"
#include "core/number.hpp"
#include "simulation/warnings.hpp"
#include "views/json.hpp"
#include "views/run_view.hpp"
#include "views/sizing_view.hpp"
#include "views/verdict.hpp"

namespace tco {
namespace {

Json base_json(const BaseCase& all, const BaseOption& base) {
  Json lines = Json::object();
  for (const CostLine& line : base.lines) lines[line.name] = line.present_value;
  Json machines;
  if (!base.use.empty()) {
    machines = {{"first", base.use.front().machines}, {"last", base.use.back().machines}};
  }
  return {{"total", base.total()},
          {"lines", lines},
          {"machines", machines},
          {"utilization", or_null(base.utilization())},
          {"cost_per_mtok", or_null(all.per_million_tokens(base.total()))}};
}

Json options_json(const Result& result) {
  Json options = Json::object();
  for (std::size_t i = 0; i < result.base.options.size(); ++i) {
    const Option& option = result.scenario().options[i];
    const auto& reason = result.base.options[i].why_infeasible;
    options[option.name] = {{"kind", option.kind()}, {"feasible", !reason}};
    if (reason) options[option.name]["reason"] = reason->english();
  }
  for (std::size_t i = 0; i < result.summary.options.size(); ++i) {
    const OptionSummary& summary = result.summary.options[i];
    Json& option = options[result.name(i)];
    option["base"] = base_json(result.base, result.base_of(i));
    option["total"] = {{"mean", summary.mean}, {"standard_error", summary.standard_error},
                       {"sd", summary.sd},     {"p5", summary.p5},
                       {"p50", summary.p50},   {"p95", summary.p95}};
    option["probability_cheapest"] = summary.probability_cheapest;
    option["expected_regret"] = summary.expected_regret;
    option["per_month"] = result.base.per_month(summary.mean);
    option["equivalent_annual_cost"] = result.base.per_year(summary.mean);
    if (result.option(i).has_downtime()) option["base"]["availability_lost"] = result.base_of(i).availability_lost();
    option["not_counted"] = costs_not_counted(result.option(i));
    if (Json sizing = sizing_json(result.plan, result.base, summary.option); !sizing.is_null())
      option["sizing"] = sizing;
  }
  return options;
}

Json break_evens_json(const Result& result, BreakEvenKind kind) {
  Json all = Json::object();
  for (std::size_t a = 0; a < result.summary.options.size(); ++a) {
    for (std::size_t b = 0; b < result.summary.options.size(); ++b) {
      if (a == b) continue;
      all[result.name(a)][result.name(b)] = break_even_json(result.summary.options[a].against[b][kind]);
    }
  }
  return all;
}

Json comparisons_json(const Result& result) {
  Json all = Json::object();
  const auto& options = result.summary.options;
  for (std::size_t a = 0; a < options.size(); ++a) {
    for (std::size_t b = 0; b < options.size(); ++b) {
      if (a == b) continue;
      const auto irr = RateOfReturn::of(result.base_of(a), result.base_of(b));
      all[result.name(a)][result.name(b)] = {
          {"net_savings",
           {{"mean", options[b].mean - options[a].mean},
            {"base", result.base_of(b).total() - result.base_of(a).total()}}},
          {"equivalent_annual_savings", result.base.per_year(options[b].mean - options[a].mean)},
          {"probability_cheaper", options[a].against[b].probability_cheaper},
          {"irr", or_null(irr.rate())},
          {"irr_reason", irr.lack ? Json(irr.why_none().english()) : Json()}};
    }
  }
  return all;
}

Json input_json(const Value& value) {
  const auto as_written = [&](double number) { return without_noise(value.unit.from_base(number)); };
  const Provenance& origin = value.provenance;
  Json input = {{"path", value.path.text()},
                {"median", as_written(value.median())},
                {"p5", as_written(value.at_score(-kZ95))},
                {"p95", as_written(value.at_score(kZ95))},
                {"unit", value.unit.text},
                {"date", origin.date ? Json(origin.date->iso()) : Json(nullptr)},
                {"source", or_null(origin.source)},
                {"default", value.is_default}};
  if (value.vat > 0) input["vat"] = value.vat;
  if (value.is_estimate) input["estimate"] = true;
  if (origin.note) input["note"] = *origin.note;
  if (origin.snapshot) {
    input["snapshot"] = *origin.snapshot;
    input["second_hand"] = origin.is_second_hand;
  }
  if (origin.tracks) input["tracks"] = *origin.tracks;
  if (value.assumption) input["assumption"] = *value.assumption;
  for (const double entry : value.schedule.values)
    input[value.schedule.months_each == 1 ? "by_month" : "by_year"].push_back(as_written(entry));
  return input;
}

}  // namespace

Json resolved_inputs_json(const Scenario& scenario) {
  Json json = {{"as_of", scenario.as_of.iso()},
               {"currency", scenario.currency},
               {"inputs", Json::array()},
               {"settings", Json::object()}};
  for (const Value& value : scenario.values) {
    if (!value.is_common_factor) json["inputs"].push_back(input_json(value));
  }
  for (const Setting& setting : scenario.settings) json["settings"][setting.path.text()] = setting.text;
  return json;
}

std::string resolved_inputs_text(const Scenario& scenario) { return to_json_text(resolved_inputs_json(scenario)); }

std::string run_json(const Result& result) {
  const Scenario& scenario = result.scenario();
  const Json resolved = resolved_inputs_json(scenario);
  Json warnings = Json::array();
  for (const Diagnostic& warning : result.warnings) warnings.push_back(warning.one_line());
  const Option* best = result.recommendation();
  return to_json_text({{"format", 1},
                       {"name", scenario.name},
                       {"description", or_null(scenario.description)},
                       {"currency", scenario.currency},
                       {"as_of", scenario.as_of.iso()},
                       {"horizon_months", scenario.months},
                       {"trials", scenario.trials},
                       {"seed", scenario.seed},
                       {"precision", result.summary.precision()},
                       {"recommendation", best != nullptr ? Json(best->name) : Json(nullptr)},
                       {"too_close_to_call", result.is_too_close_to_call()},
                       {"options", options_json(result)},
                       {"break_even", break_evens_json(result, BreakEvenKind::first)},
                       {"break_even_for_good", break_evens_json(result, BreakEvenKind::for_good)},
                       {"break_even_if_sold", break_evens_json(result, BreakEvenKind::if_sold)},
                       {"comparisons", comparisons_json(result)},
                       {"inputs", resolved["inputs"]},
                       {"settings", resolved["settings"]},
                       {"warnings", warnings}});
}

}  // namespace tco
