#include "views/decision/wording.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "scenario/keys.hpp"

namespace tco {

std::string input_name(const std::string& path, const Language& say) {
  std::vector<std::string> names;
  const Section* section = &sections::scenario();
  bool is_own_name = false;
  std::string under;
  for (const std::string& step : split(path, '.')) {
    if (std::exchange(is_own_name, false) && (section != nullptr || sections::value().find(step) == nullptr)) {
      names.push_back(step);
      continue;
    }
    const Key* key = section != nullptr ? section->find(step) : nullptr;
    section = key != nullptr ? key->section : nullptr;
    is_own_name = key != nullptr && (key->type == Key::Type::named_sections || key->type == Key::Type::named_values);
    if (step != "workload" && (!is_own_name || step == "purchase" || step == "exchange"))
      names.push_back(say.word(step, under));
    under = step;
  }
  return join(names, " · ");
}

std::string factor_name(const Factor& factor, const Language& say) {
  const std::string name = input_name(factor.paths.front(), say);
  return factor.paths.size() > 1 ? say("{} (+{} linked)", name, std::to_string(factor.paths.size() - 1)) : name;
}

std::string line_name(const Option& option, const std::string& line, const Language& say) {
  const bool is_own =
      std::any_of(option.costs.begin(), option.costs.end(), [&](const OwnCost& cost) { return cost.name == line; });
  return is_own ? line : line == line::kOverflow ? say("work sent elsewhere") : say.word(line);
}

std::string status_of(const ReportData& data, ValueId id, const Language& say) {
  const Value& value = data.result.scenario()[id];
  if (const auto& price = data.prices[id.index]; price && !value.is_default)
    return say.word(status_name(price->status));
  return say.word(value.is_default          ? "default"
                  : value.is_estimate       ? "estimate"
                  : value.provenance.source ? "sourced"
                                            : "assumed");
}

double spread_of(const Result& result, std::size_t i) {
  return result.summary.options[i].p95 - result.summary.options[i].p5;
}

}  // namespace tco
