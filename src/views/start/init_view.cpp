
#include "core/text.hpp"
#include "messages/views.hpp"
#include "views/answer/quality_words.hpp"
#include "views/json.hpp"
#include "views/shared.hpp"

namespace tco {

namespace {

Document init_view(const Shortlist& shortlist, const Findings& findings, const std::string& file, const Language& say) {
  Document document = {Title{findings.terms.name, terms_text(findings.terms, say)}, verdict_of(findings, say)};
  if (findings.verdict.best) append(document, options_in_brief(findings, findings.ranking, say));
  auto notes = notes_on_the_winner(findings, say);
  for (const std::string& note : {trade_text(findings, say).value_or(""), paybacks_text(findings, say)}) {
    if (!note.empty()) notes.push_back(note);
  }
  append(notes, map_each(shortlist.notes, say));
  if (!notes.empty()) document.emplace_back(Bullets{notes});
  append(document, ruled_out(findings, say));
  document.emplace_back(
      Paragraph{say(msg::wrote_these_of_offers, file, say.figure(counted(shortlist.offers, "offer"))) + " " +
                say(msg::put_your_own_figures, file)});
  return document;
}

}  // namespace

Output init_output(const Shortlist& shortlist, const Findings& findings, const std::string& file, const Language& say) {
  Json rows = Json::array();
  Json options = Json::object();
  for (const std::size_t i : findings.ranking) {
    const OptionFindings& option = findings.options[i];
    rows.push_back({{"option", option.name}, {"kind", option.kind}, {"mean", option.mean}});
    const auto machines = option.base.machines();
    options[option.name] = {{"kind", option.kind},
                            {"title", findings.title_of(option.name)},
                            {"total", {{"mean", option.mean}}},
                            {"standing", standing_name(option.quality.standing)},
                            {"machines", machines ? Json(machines->first) : Json()}};
  }
  Json json = what_if_json(findings.terms);
  json.update({{"file", file},
               {"recommendation", or_null(findings.recommendation())},
               {"trades", trades_json(findings)},
               {"options", options},
               {"newer_models", map_each(shortlist.newer_models, newer_model_json)},
               {"notes", in_english(shortlist.notes)}});
  return {init_view(shortlist, findings.with_titles(), file, say), to_json_text(json), to_csv_text(rows)};
}

}  // namespace tco
