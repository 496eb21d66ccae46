#include "core/ranges.hpp"
#include "core/text.hpp"
#include "views/decision/chapters.hpp"
#include "views/decision/wording.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

Document inputs_and_sources(const ReportData& data, const Language& say) {
  const Terms& terms = data.findings.terms;
  Table inputs{{{say("Input"), kLeft},
                {say("Median")},
                {say("90 % range")},
                {say("Date")},
                {say("Source")},
                {say("Status"), kLeft}}};
  Table sources{{{say("Source")}, {"", kLeft}}};
  for (std::size_t i = 0; i < data.findings.inputs.size(); ++i) {
    const Input& input = data.findings.inputs[i];
    if (input.is_default) continue;
    const Provenance& origin = input.provenance;
    std::string mark;
    if (origin.source) {
      const auto known =
          std::ranges::find_if(sources.rows, [&](const Table::Row& row) { return row.cells.back() == *origin.source; });
      mark = "[" + std::to_string(known - sources.rows.begin() + 1) + "]";
      if (known == sources.rows.end())
        sources.rows.push_back({.cells = {mark, *origin.source}, .ends_in_source = true});
    }
    inputs.rows.push_back({{input_name(input.path, say), written_value(input, say), say.figure(interval_text(input)),
                            origin.date ? origin.date->iso() : "", mark,
                            status_of(data, i, say) + (origin.is_second_hand ? ", " + say("second-hand") : "")}});
    if (const std::string form = input.form_text(); !form.empty())
      inputs.rows.push_back({{say.figure(form)}, Table::Style::note});
    if (origin.note && !input.is_estimate) inputs.rows.push_back({{*origin.note}, Table::Style::note});
  }
  Document document = {Paragraph{say("A price is fresh or stale by its age on {}. A figure without a source is the "
                                     "author's assumption, and an estimate comes from a model of the hardware.",
                                     terms.as_of.iso())},
                       inputs};
  if (!sources.rows.empty()) document.emplace_back(sources);
  return document;
}

/// A row for each owner, with all its entries.
Table by_owner(const std::vector<std::pair<std::string, std::string>>& entries, const Language& say) {
  Table table{{{"", kLeft}, {"", kLeft}}};
  for (const auto& [owner, text] : entries) {
    const std::string name = owner.empty() ? say("all options") : owner;
    const auto same = std::ranges::find_if(table.rows, [&](const Table::Row& row) { return row.cells[0] == name; });
    if (same == table.rows.end()) {
      table.rows.push_back({{name, text}});
    } else {
      same->cells[1] += "; " + text;
    }
  }
  return table;
}

/// `options.rig.max_load` is of `rig`, and is called `max load`.
std::pair<std::string, std::string> owner_and_entry(const KeyPath& path, const std::string& text, const Language& say) {
  return {path.owner().option, input_name(path, say, false) + ": " + text};
}

}  // namespace

Document register_chapter(const ReportData& data, const Language& say) {
  const Findings& findings = data.findings;
  Document document;
  Bullets cautions;
  for (const Diagnostic& warning : findings.warnings) cautions.items.push_back(say.translate(warning.message) + ".");
  if (!cautions.items.empty()) document = {Heading{say("Cautions")}, cautions};
  document.emplace_back(Heading{say("Every input")});
  append(document, inputs_and_sources(data, say));

  auto choices =
      map_each(findings.settings, [&](const Setting& one) { return owner_and_entry(one.path, one.text, say); });
  std::vector<std::pair<std::string, std::string>> defaults;
  std::vector<std::pair<std::string, std::string>> missing;

  for (const Correlation& one : findings.correlations)
    choices.emplace_back(
        "", say("correlation of {} and {}: {}", one.link.a, one.link.b, say.figure(plain_number(one.link.rho))));
  for (const Input& input : findings.inputs) {
    const std::string text =
        input.is_known ? written_value(input, say) : say.figure(interval_text(input) + " " + input.unit.text);
    if (input.is_default) defaults.push_back(owner_and_entry(input.path, text, say));
  }
  for (const std::size_t i : findings.ranking) {
    for (const std::string& cost : findings.options[i].not_counted)
      missing.emplace_back(findings.name(i), say.word(cost));
  }
  if (!findings.terms.is_after_tax) missing.emplace_back("", say("tax on profit"));
  for (const auto& [title, entries] : {std::pair(say("Settings"), choices),
                                       {say("Defaults used"), defaults},
                                       {say("Not counted, so taken as zero"), missing}}) {
    if (!entries.empty()) append(document, {Heading{title}, by_owner(entries, say)});
  }
  return document;
}

}  // namespace tco
