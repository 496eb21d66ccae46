#include "core/ranges.hpp"
#include "core/text.hpp"
#include "document/rounding.hpp"
#include "views/decision/chapters.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

Table feasible_options_table(const BuyerWords& words) {
  const Language& say = words.say;
  const Findings& findings = words.findings;
  Table table{{{say("Option"), kLeft}, {say("Expected cost")}, {say("More than the best")}}};
  if (findings.is_uncertain) append(table.columns, {{say("90 % range")}, {say("Chance cheapest")}});
  for (const std::size_t i : findings.ranking) {
    const OptionFindings& option = findings.options[i];
    const double more = words.snapped(option.mean) - words.snapped(words.best().mean);
    Table::Row row{
        .cells = {option.name, words.amount(option.mean), i == findings.verdict.best ? "" : words.amount(more)},
        .colour = words.colour(i)};
    if (findings.is_uncertain) append(row.cells, {words.range(option), percent(option.probability_cheapest)});
    append(table.rows, {row, {{words.makeup(i)}, Table::Style::note}});
  }
  return table;
}

}  // namespace

Document options_part(const BuyerWords& words) {
  const Language& say = words.say;
  const Findings& findings = words.findings;
  Document document;
  if (findings.verdict.best) {
    document = {
        Paragraph{
            say("All do the same work for {}. An expected cost is in {} of today. Beside the invoices it counts staff "
                "time and any tax, less what the machines are worth at the end, so it differs from the sum to approve.",
                words.months(findings.terms.months), findings.terms.currency)},
        feasible_options_table(words)};
    if (const auto note = different_models(findings, findings.ranking, say)) document.emplace_back(Paragraph{*note});
  }
  Bullets reasons;
  for (const OptionFindings& option : findings.options) {
    if (const auto& reason = option.base.why_infeasible)
      reasons.items.push_back(option.name + ": " + words.sentence(*reason));
  }
  if (!reasons.items.empty()) append(document, {Heading{say("Ruled out")}, reasons});
  return document;
}

Document plan_part(const BuyerWords& words) {
  const Language& say = words.say;
  Document document;
  for (const std::size_t i : words.findings.shown()) {
    const OptionFindings& mix = words.findings.options[i];
    if (mix.members.empty()) continue;
    Table table{{{say("When"), kLeft}, {say("Who does what"), kLeft}}};
    std::optional<std::size_t> stage;
    for (const PlanLine& line : plan_lines(mix, say))
      table.rows.push_back({{std::exchange(stage, line.stage) == line.stage ? ""
                             : line.stage == 0                              ? say("From the start")
                                                                            : line.when,
                             line.what}});
    append(document, {Heading{say("The plan of {}", mix.name)}, table});
  }
  return document;
}

Document footprint_part(const BuyerWords& words) {
  const Language& say = words.say;
  Table table{{{say("Option"), kLeft}, {say("Energy, kWh")}, {say("Carbon, kg CO₂e")}}};
  bool has_any = false;
  for (const std::size_t i : words.findings.shown()) {
    const Footprint& footprint = words.findings.options[i].footprint;
    const auto text = [&](const std::optional<double>& number) {
      const std::string figure = say.figure(about(number.value_or(0), 2));
      return !number ? say("not known") : footprint.is_partial ? say("at least {}", figure) : figure;
    };
    has_any = has_any || footprint.energy_kwh;
    table.rows.push_back({.cells = {words.findings.name(i), text(footprint.energy_kwh), text(footprint.carbon_kg)},
                          .colour = words.colour(i)});
  }
  if (!has_any) return {};
  return {Heading{say("Energy and carbon")}, table,
          Paragraph{say("Over the whole period, with any cooling. A rented machine's are estimated from its cards. The "
                        "sellers of APIs do not publish theirs, which does not make them zero.")}};
}

}  // namespace tco
