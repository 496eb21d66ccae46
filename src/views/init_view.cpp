#include <fmt/format.h>

#include "core/text.hpp"
#include "document/rounding.hpp"
#include "views/json.hpp"
#include "views/run_view.hpp"
#include "views/what_if.hpp"

namespace tco {

Output init_output(const Shortlist& shortlist, const Result& result, const std::string& file) {
  Table table{{{"Option", Table::Align::left},
               {"Kind", Table::Align::left},
               {"Expected total, " + result.scenario().currency}}};
  Json rows = Json::array();
  Json options = Json::object();
  for (const std::size_t i : result.summary.ranking) {
    const OptionSummary& option = result.summary.options[i];
    table.rows.push_back(
        {{result.name(i), std::string(result.option(i).kind()), rounded(option.mean, option.p95 - option.p5)}});
    rows.push_back({{"option", result.name(i)}, {"kind", result.option(i).kind()}, {"mean", option.mean}});
    options[result.name(i)] = {{"kind", result.option(i).kind()}, {"total", {{"mean", option.mean}}}};
  }
  Document document = {
      Paragraph{
          fmt::format(
              "It holds the cheapest of each kind, out of {}. Spot, serverless and reserved rentals are not searched.",
              counted(shortlist.offers, "dated price")),
          fmt::format("Wrote {}: {}.", file, result.scenario().name)},
      table};
  if (!shortlist.notes.empty()) document.emplace_back(Bullets{in_english(shortlist.notes)});
  document.emplace_back(
      Paragraph{fmt::format("Put your own figures in place of those marked as assumed, then: tco run {}", file)});
  Json json = what_if_json(result.scenario());
  json.update({{"file", file}, {"options", options}, {"notes", in_english(shortlist.notes)}});
  return {document, to_json_text(json), to_csv_text(rows)};
}

}  // namespace tco
