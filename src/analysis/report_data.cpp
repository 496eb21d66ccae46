#include "analysis/report_data.hpp"

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"
#include "messages/analysis.hpp"

namespace tco {
namespace {

/// Those that can flip the answer come first, and among them the most uncertain, or else the nearest.
std::vector<const Search*> inputs_by_weight(const ReportData& data) {
  std::vector<const Search*> inputs;
  for (const Search& search : data.flips->searches) inputs.push_back(&search);
  const auto weight = [&](const Search* search) {
    double share = 0;
    for (const Sensitivity::Effect& effect : data.sensitivity->effects) {
      if (effect.lead && effect.lead->path == search->knob.value()->path) share = effect.indices.total;
    }
    const bool flips = !search->crossings.empty() &&
                       search->distance_to(search->crossings.front(), data.findings.terms.months) < std::log(10);
    return std::pair(flips, share < 0.02 ? 0 : share);
  };
  std::ranges::stable_sort(inputs, [&](const Search* a, const Search* b) { return weight(a) > weight(b); });
  return inputs;
}

/// Round steps around the value, its range and its nearest flip; and the value's place among them.
std::pair<Axis, double> axis_around(const Search& search) {
  constexpr double kSteps = 12;
  const Value& value = *search.knob.value();
  const double now = search.current();
  const double reach = value.compounding_months ? 0.1 * *value.compounding_months / 12 : std::abs(now) / 2;
  Bounds range{std::min(value.at_score(-kZ95), now - reach), std::max(value.at_score(kZ95), now + reach)};
  for (const Crossing& crossing : search.crossings) {
    const double beyond = now + 1.4 * (crossing.value - now);
    if (std::abs(crossing.value - now) < 20 * reach)
      range = {std::min(range.low, beyond), std::max(range.high, beyond)};
  }
  const double rough = search.unit.from_base(range.high - range.low) / kSteps;
  const double power = std::pow(10, std::floor(std::log10(rough)));
  double step = search.unit.to_base(power * (rough <= power         ? 1
                                             : rough <= 2 * power   ? 2
                                             : rough <= 2.5 * power ? 2.5
                                             : rough <= 5 * power   ? 5
                                                                    : 10));
  if (value.step > 0) step = value.step * std::ceil((range.high - range.low) / kSteps / value.step);
  const double first = std::max(std::floor(range.low / step), std::ceil(search.range.low / step));
  const double last = std::max(first + 1, std::min(std::ceil(range.high / step), std::floor(search.range.high / step)));
  return {Axis::between(search.knob, {first * step, search.unit}, {last * step, search.unit},
                        static_cast<std::size_t>(last - first) + 1),
          now / step - first};
}

void add_map(ReportData& data, const Study& study, const Execution& execution) {
  const auto inputs = inputs_by_weight(data);
  if (inputs.size() < 2) return;
  const auto [across, x] = axis_around(*inputs[0]);
  const auto [up, y] = axis_around(*inputs[1]);
  try {
    data.map = Sweep::of(study, {across, up}, execution);
    data.place_on_map = {x, y};
  } catch (const InputError&) {
    // The report says that it has no map. These steps are ours, so their errors are not the user's.
  }
}

ReportData findings_and_prices(const Result& result, const PriceBook& book) {
  ReportData data{Findings::of(result)};
  for (const Input& input : data.findings.inputs) {
    auto& price = data.prices.emplace_back();
    if (input.is_price()) price = judge_age(input, book, data.findings.terms.as_of, std::nullopt);
  }
  return data;
}

}  // namespace

ReportData ReportData::in_brief(const Study& study, const Execution& execution) {
  return findings_and_prices(study.simulate(execution), *study.prices);
}

ReportData ReportData::of(Study study, const Execution& execution) {
  constexpr std::size_t kParts = 8;
  if (study.read().run.trials > limits::kDetailedTrials)
    throw TextError(msg::report_trials_over_limit(limits::kDetailedTrials));
  const Result result = study.simulate(execution.part(0, kParts));
  ReportData data = findings_and_prices(result, *study.prices);
  if (!data.findings.verdict.best) return data;
  data.outlook = Outlook::of(result, execution.part(1, kParts));
  study.trials_are_a_cap = true;
  data.sensitivity = Sensitivity::of(study, result, execution.part(2, kParts, 2));
  if (result.plan.scenario.compared() < 2) return data;
  data.flips = Solution::of(study, {}, execution.part(4, kParts, 2));
  if (data.findings.verdict.call == Verdict::Call::depends) {
    if (const auto flips = likeliest_flips(study, result, execution); !flips.empty()) data.hinge = flips.front();
  }
  add_map(data, study, execution.part(6, kParts, 2));
  return data;
}

}  // namespace tco
