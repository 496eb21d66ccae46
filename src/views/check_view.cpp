#include "views/check_view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/number.hpp"
#include "core/text.hpp"
#include "views/run_view.hpp"
#include "views/sizing_view.hpp"

namespace tco {
namespace {

std::string remarks_on(const Value& value) {
  std::vector<std::string> remarks;
  if (value.is_estimate) remarks.emplace_back("estimate");
  if (value.vat > 0) remarks.push_back("plus " + plain_number(100 * value.vat) + " % VAT");
  if (value.assumption) remarks.push_back("uses " + *value.assumption);
  if (!value.schedule.values.empty()) {
    std::vector<std::string> entries;
    entries.reserve(value.schedule.values.size());
    for (const double entry : value.schedule.values) entries.push_back(plain_number(value.unit.from_base(entry)));
    remarks.push_back(
        fmt::format("by {}: {}", value.schedule.months_each == 1 ? "month" : "year", join(entries, ", ")));
  }
  if (value.provenance.snapshot)
    remarks.push_back(*value.provenance.snapshot + (value.provenance.is_second_hand ? " (second-hand)" : ""));
  if (value.provenance.tracks) remarks.push_back("tracks " + *value.provenance.tracks);
  if (value.provenance.date) remarks.push_back(value.provenance.date->iso());
  if (value.provenance.source) remarks.push_back(*value.provenance.source);
  if (value.provenance.note) remarks.push_back(*value.provenance.note);
  return join(remarks, "; ");
}

Table inputs_table(const Scenario& scenario) {
  using Rows = std::vector<Table::Row>;
  std::vector<std::pair<std::string, Rows>> parts = {{"", {}}};
  const auto add = [&](const KeyPath& path, std::string median, std::string interval, std::string remarks) {
    auto [part, key] = path.split_at_owner();
    auto found =
        std::find_if(parts.begin(), parts.end(), [&, &part = part](const auto& one) { return one.first == part; });
    if (found == parts.end()) found = parts.insert(found, {part, Rows{{{part}, Table::Style::subheading}}});
    found->second.push_back({{key, std::move(median), std::move(interval)}});
    if (!remarks.empty()) found->second.push_back({{std::move(remarks)}, Table::Style::note});
  };
  for (const Value& value : scenario.values) {
    if (value.is_common_factor) continue;
    add(value.path, with_unit(value.median(), value.unit, value.distribution.is_known() && !value.is_estimate ? 9 : 4),
        value.is_default && value.distribution.is_known() ? "(default)" : interval_text(value), remarks_on(value));
  }
  constexpr std::size_t kLongestWord = 16;
  for (const auto& [path, text] : scenario.settings)
    add(path, text.size() <= kLongestWord ? text : "", "", text.size() <= kLongestWord ? "" : text);

  Table table{{{"Key", Table::Align::left}, {"Median"}, {"90 % range"}}};
  for (const auto& part : parts) table.rows.insert(table.rows.end(), part.second.begin(), part.second.end());
  return table;
}

}  // namespace

std::string interval_text(const Value& value) {
  const auto end = [&](double z) { return plain_number(value.unit.from_base(value.at_score(z)), 3); };
  return value.distribution.is_known() ? "" : end(-kZ95) + " to " + end(kZ95);
}

Document check_view(const Plan& plan, const BaseCase& base) {
  const Scenario& scenario = plan.scenario;
  Document document = {Title{scenario.name, terms_of(scenario)}};
  if (scenario.description) document.emplace_back(Paragraph{*scenario.description});
  document.emplace_back(inputs_table(scenario));
  append(document, sizing_view(plan, base));
  append(document, ruled_out(scenario, base));
  document.emplace_back(
      Paragraph{"", fmt::format("The scenario is valid: {}, {} feasible.", counted(scenario.options.size(), "option"),
                                base.feasible_options().size())});
  return document;
}

}  // namespace tco
