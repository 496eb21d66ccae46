#include "views/decision/chapters.hpp"

#include <fmt/format.h>
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "views/shared.hpp"

namespace tco {

Document method_part(const Recipe& recipe, const BuyerWords& words) {
  const Language& say = words.say;
  const Terms& terms = words.findings.terms;
  Table facts{{{"", kLeft}, {"", kLeft}},
              {{{say("Version"), "tco " + recipe.version}},
               {{say("Seed"), std::to_string(terms.seed)}},
               {{say("Trials"), say.figure(grouped(static_cast<double>(terms.trials)))}},
               {{say("SHA-256 of the inputs"), recipe.inputs_hash}}}};
  if (!recipe.record_hash.empty()) facts.rows.push_back({{say("SHA-256 of the record"), recipe.record_hash}});
  Document document = {
      Paragraph{
          say("Every option serves the same workload, month by month. Each gets as many machines as the busiest hour "
              "and the month's jobs need, and pays for them by its own rules: purchase, power and upkeep, rent, or "
              "tokens. An option that cannot hold the model, meet the latency or satisfy a condition is ruled out.")},
      Paragraph{say("Today's money is present value: {}. An option's cost is all its payments within the period, less "
                    "what its machines are then worth, plus what is still owed.",
                    terms.discount_rate ? say("discounted at {}", say.figure(discount_text(*terms.discount_rate)))
                                        : say("not discounted"))},
      Paragraph{say("Each simulated future draws every uncertain input from its range and lets prices wander, alike "
                    "for every option. An expected figure is the average over those futures. They reflect only the "
                    "doubts that are listed above, so a cost or a risk that is missing there is missing here.")},
      Heading{say("What reproduces these figures")},
      facts,
      Listing{recipe.command}};
  for (const Source& file : recipe.files)
    document.emplace_back(Listing{file->text, std::filesystem::path(file->name).filename().string()});
  return document;
}

Document decision_report(const ReportData& data, const Recipe& recipe, const Language& say) {
  const bool has_choice = data.findings.verdict.best.has_value();
  const BuyerWords words(data.findings, say, has_choice ? data.budget.all.invoiced() + data.contingency() : 0);
  const Terms& terms = data.findings.terms;
  const Paperwork& paperwork = data.findings.paperwork;
  std::vector<std::string> subtitle = {say("Request for approval"), terms.as_of.iso()};
  if (paperwork.organisation) subtitle.insert(subtitle.begin(), *paperwork.organisation);
  Document document = {Title{terms.name, join(subtitle, " · ")}};
  append(document,
         has_choice ? request_part(data, words) : Document{Paragraph{"", say("No option can serve this workload.")}});

  std::size_t chapters = 0;
  const auto add = [&](const std::string& title, const std::vector<Document>& parts) {
    if (std::ranges::all_of(parts, &Document::empty)) return;
    ++chapters;
    document.emplace_back(Chapter{fmt::format("{}. {}", chapters, title), has_choice && chapters == 1});
    for (const Document& part : parts) append(document, part);
  };
  const auto paragraphs = [](const std::optional<std::string>& text) {
    Document some;
    for (const std::string& line : split(text.value_or(""), '\n')) {
      if (!trim(line).empty()) some.emplace_back(Paragraph{line});
    }
    return some;
  };
  add(say("The need"), {paragraphs(paperwork.need), paragraphs(terms.description)});
  add(say("The options"), {options_part(words), plan_part(words)});
  if (has_choice) {
    add(say("Cost over time"), {cash_part(data.outlook, words)});
    add(say("Budget"), {budget_part(data, words)});
    add(say("Risk"), {risk_part(data, words)});
  }
  add(say("What money does not measure"), {paragraphs(paperwork.beyond_cost), footprint_part(words)});
  document.emplace_back(Chapter{say("Appendix A. Assumptions"), has_choice});
  append(document, register_part(data, words));
  document.emplace_back(Chapter{say("Appendix B. Method")});
  append(document, method_part(recipe, words));
  return document;
}

}  // namespace tco
