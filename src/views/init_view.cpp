#include <fmt/format.h>

#include "core/text.hpp"
#include "views/json.hpp"
#include "views/shared.hpp"

namespace tco {

Output init_output(const Shortlist& shortlist, const Findings& findings, const std::string& file) {
  Table table{{{"Option", kLeft}, {"Kind", kLeft}, {"Machines"}, {"Expected total, " + findings.terms.currency}}};
  Json rows = Json::array();
  Json options = Json::object();
  for (const std::size_t i : findings.ranking) {
    const OptionFindings& option = findings.options[i];
    table.rows.push_back({{option.name + (i == findings.status_quo ? " (now)" : ""), option.kind,
                           machines_text(option.base), rounded(option.mean, option.spread())}});
    rows.push_back({{"option", option.name}, {"kind", option.kind}, {"mean", option.mean}});
    const auto machines = option.base.machines();
    options[option.name] = {{"kind", option.kind},
                            {"total", {{"mean", option.mean}}},
                            {"machines", machines ? Json(machines->first) : Json()}};
  }
  Document document = {
      Paragraph{fmt::format("It holds the cheapest of each sort, out of {}.", counted(shortlist.offers, "offer")),
                fmt::format("Wrote {}: {}.", file, findings.terms.name)},
      table};
  auto notes = in_english(shortlist.notes);
  if (const auto note = different_models(findings, findings.ranking, Language::english()))
    notes.insert(notes.begin(), *note);
  if (!notes.empty()) document.emplace_back(Bullets{notes});
  append(document, ruled_out(findings));
  document.emplace_back(Paragraph{
      fmt::format("Put your own figures in place of those marked as assumed, then: tco\u00A0run\u00A0{}", file)});
  Json json = what_if_json(findings.terms);
  json.update({{"file", file}, {"options", options}, {"notes", in_english(shortlist.notes)}});
  return {document, to_json_text(json), to_csv_text(rows)};
}

}  // namespace tco
