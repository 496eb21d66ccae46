#include "findings/terms.hpp"

#include "core/ranges.hpp"
#include "core/text.hpp"

namespace tco {

Terms Terms::of(const Scenario& scenario, const RunSettings& run) {
  const Value& rate = scenario[scenario.discount_rate];
  std::vector<std::string> references;
  for (const Stream& stream : scenario.workload.traffic) {
    if (stream.reference) add_once(references, stream.reference->name);
  }
  std::map<std::string, std::string> titles;
  for (const Option& option : scenario.options) {
    if (option.title) titles[option.name] = *option.title;
  }
  return {.name = scenario.name,
          .description = scenario.description,
          .as_of = scenario.as_of,
          .currency = scenario.currency,
          .months = scenario.months,
          .discount_rate = rate.is_always_zero() ? std::nullopt : std::optional(Quantity{rate.median(), rate.unit}),
          .is_after_tax = scenario.tax.has_value(),
          .trials = run.trials,
          .seed = run.seed,
          .references = references,
          .titles = std::move(titles)};
}

Input Input::of(const Value& value) {
  const std::string& snapshot_class = value.provenance.price_class;
  // A range that was written from 0, or up to it, comes back from its distribution a rounding error away.
  const auto end_at = [&](double score) {
    const double end = value.at_score(score);
    return std::abs(end) < 1e-12 * std::abs(value.at_score(-score)) ? 0 : end;
  };
  return {.path = value.path,
          .unit = value.unit,
          .p5 = end_at(-kZ95),
          .median = value.median(),
          .p95 = end_at(kZ95),
          .shape = std::string(value.distribution.shape_name()),
          .parameters = value.distribution.parameters(),
          .probabilities = value.distribution.probabilities(),
          .schedule = value.schedule,
          .vat = value.vat,
          .is_known = value.distribution.is_known(),
          .is_default = value.is_default,
          .is_estimate = value.is_estimate,
          .assumption = value.assumption,
          .price_class = snapshot_class.empty() ? value.movement.price_class : snapshot_class,
          .provenance = value.provenance};
}

std::string Input::form_text() const {
  if (parameters.empty() || shape == "normal" || shape == "lognormal") return "";
  auto texts = map_each(parameters, [&](double number) { return plain_number(as_written(number), 9); });
  for (std::size_t i = 0; i < std::min(texts.size(), probabilities.size()); ++i)
    texts[i] += " (" + plain_number(100 * probabilities[i]) + " %)";
  return shape + " " + join(texts, "; ");
}

std::vector<std::string> Input::schedule_texts() const {
  return map_each(schedule.values, [&](double entry) { return plain_number(unit.from_base(entry)); });
}

}  // namespace tco
