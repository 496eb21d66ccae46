#include "views/decision/chapters.hpp"

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "views/shared.hpp"

namespace tco {

Document budget_chapter(const ReportData& data, const Language& say) {
  const Findings& findings = data.findings;
  Table table{
      {{say("Year"), kLeft}, {say("Capital")}, {say("Running")}, {say("Expected")}, {say("At 80 % confidence")}}};
  for (const Outlook::Option& option : data.outlook->options) {
    table.rows.push_back({{findings.name(option.index)}, Table::Style::subheading});
    const auto add_row = [&](const std::string& name, const Outlook::Budget& budget, Table::Style style) {
      const auto whole = [&](double amount) { return say.figure(grouped(amount)); };
      table.rows.push_back({{name, whole(budget.capital), whole(budget.running), whole(budget.capital + budget.running),
                             whole(budget.p80)},
                            style});
    };
    for (std::size_t year = 0; year < option.years.size(); ++year) {
      const std::size_t months = std::min<std::size_t>(12, findings.terms.months - 12 * year);
      add_row(std::to_string(year + 1) + (months < 12 ? " (" + say.figure(counted(months, "month")) + ")" : ""),
              option.years[year], Table::Style::plain);
    }
    add_row(say("All years"), option.all_years, Table::Style::highlight);
  }
  return {Paragraph{say("Cash in {}, not discounted, by year from the decision. Capital is purchases and up-front "
                        "fees, less loans and the sale of retired machines. The final sale and what is then owed are "
                        "left out. The years' figures at 80 % do not add up, as bad years need not come together.",
                        findings.terms.currency)},
          table};
}

Document method_chapter(const ReportData& data, const Recipe& recipe, const Language& say) {
  const Terms& terms = data.findings.terms;
  Document document = {
      Paragraph{
          say("Every option serves the same workload, month by month. Each gets as many machines as the busiest hour "
              "and the month's jobs need, and pays for them by its own rules: purchase, power and upkeep, rent, or "
              "tokens. An option that cannot hold the model, meet the latency or satisfy a condition is ruled out.")},
      Paragraph{say("A total is the present value of all payments within the horizon, less what the machines are then "
                    "worth, plus what is still owed. The equivalent annual cost is the level yearly payment of the "
                    "same present value. The rate of return is the discount rate at which two options cost the same, "
                    "with every input at its median.")},
      Paragraph{say("A Monte Carlo simulation draws each uncertain input from its range and lets prices wander, with "
                    "the same future for every option. Ranges hold 90 % of those futures. They reflect only the doubts "
                    "written in chapter 5, so a cost or a risk that is missing there is missing here. The sensitivity, "
                    "the flips and the map use fewer trials, so their last digit is not firm.")},
      Heading{say("What reproduces these figures")},
      Table{{{"", kLeft}, {"", kLeft}},
            {{{say("Version"), "tco " + recipe.version}},
             {{say("Seed"), std::to_string(terms.seed)}},
             {{say("Trials"), say.figure(grouped(static_cast<double>(terms.trials)))}},
             {{say("SHA-256 of the inputs"), recipe.inputs_hash}}}},
      Listing{recipe.command}};
  for (const Source& file : recipe.files)
    append(document, {Heading{std::filesystem::path(file->name).filename().string()}, Listing{file->text}});
  return document;
}

Document decision_report(const ReportData& data, const Recipe& recipe, const Language& say) {
  const Terms& terms = data.findings.terms;
  std::string subtitle =
      say("{} from {}, in {}", say.figure(counted(terms.months, "month")), terms.as_of.iso(), terms.currency);
  subtitle += ", " + (terms.discount_rate ? say("discounted at {}", say.figure(discount_text(*terms.discount_rate)))
                                          : say("not discounted"));
  if (terms.is_after_tax) subtitle += ", " + say("after tax");
  Document document = {Title{terms.name, subtitle}};
  if (terms.description) document.emplace_back(Paragraph{*terms.description});
  const auto add = [&](const std::string& title, bool starts_page, const Document& chapter) {
    document.emplace_back(Chapter{title, starts_page});
    append(document, chapter);
  };
  const bool has_choice = data.outlook.has_value();
  add("1. " + say("Recommendation"), false,
      has_choice ? recommendation_chapter(data, say)
                 : Document{Paragraph{say("Chapter 2 says why."), say("No option can serve this workload.")}});
  add("2. " + say("The options"), has_choice, options_chapter(data, say));
  if (has_choice) {
    add("3. " + say("Cost and risk"), false, charts_chapter(data, say));
    add("4. " + say("Budget"), false, budget_chapter(data, say));
  }
  add("5. " + say("Assumptions"), false, register_chapter(data, say));
  add("6. " + say("Method"), false, method_chapter(data, recipe, say));
  return document;
}

}  // namespace tco
