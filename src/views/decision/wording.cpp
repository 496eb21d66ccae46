#include "views/decision/wording.hpp"

#include "core/text.hpp"

namespace tco {

std::string input_name(const KeyPath& path, const Language& say, bool names_option) {
  std::vector<std::string> names;
  std::string under;
  for (const auto& [text, key, is_name] : path.steps()) {
    if (is_name || key == nullptr || key->is_in_label) names.push_back(is_name ? text : say.word(text, under));
    if (!is_name) under = text;
  }
  if (!names_option && path.owner().kind == Owner::Kind::option) names.erase(names.begin());
  return join(names, " · ");
}

std::string factor_name(const Factor& factor, const Language& say) {
  const std::string name = input_name(factor.paths.front(), say);
  return factor.paths.size() > 1 ? say("{} (+{} linked)", name, std::to_string(factor.paths.size() - 1)) : name;
}

std::string line_name(const OptionFindings& option, const std::string& line, const Language& say) {
  return contains(option.own_lines, line) ? line
         : line == line::kOverflow        ? say("work sent elsewhere")
                                          : say.word(line);
}

std::string written_value(const Input& input, const Language& say) {
  const std::string entries = say.figure(join(input.schedule_texts(), "; ") + " " + input.unit.text);
  std::string text = input.schedule.months_each == 1 ? say("by month: {}", entries) : say("by year: {}", entries);
  if (input.schedule.values.empty())
    text = say.figure(with_unit(input.median, input.unit, input.is_known && !input.is_estimate ? 7 : 3));
  return input.vat > 0 ? text + " + " + say("VAT") : text;
}

std::string status_of(const ReportData& data, std::size_t index, const Language& say) {
  const Input& input = data.findings.inputs[index];
  if (const auto& price = data.prices[index]; price && !input.is_default) return say.word(status_name(price->status));
  return say.word(input.is_default          ? "default"
                  : input.is_estimate       ? "estimate"
                  : input.provenance.source ? "sourced"
                                            : "assumed");
}

}  // namespace tco
