#include <fmt/format.h>

#include "core/ranges.hpp"
#include "document/rounding.hpp"
#include "views/decision/chapters.hpp"

namespace tco {
namespace {

/// `2027`, or `2026/27` for one that does not start in January.
std::string year_name(const Forecast::Period& year, const BuyerWords& words) {
  const int start = words.findings.paperwork.fiscal_year_start;
  const Date first = calendar_month(words.findings.terms.as_of, year.first);
  const int number = first.year() - (first.month() < start ? 1 : 0);
  const std::string name = start == 1 ? std::to_string(number) : fmt::format("{}/{:02}", number, (number + 1) % 100);
  return year.months == 12 ? name : fmt::format("{} ({})", name, words.months(year.months));
}

struct BudgetColumn {
  std::string title;
  std::vector<double> by_year;
  bool is_always_shown = false;
};

/// Those that have something in them, with a row for all years.
Table table_of_years(const std::vector<BudgetColumn>& columns, const Forecast& budget, const BuyerWords& words) {
  Table table{{{words.say("Fiscal year"), kLeft}}, map_each(budget.years, [&](const Forecast::Period& year) {
                return Table::Row{{year_name(year, words)}};
              })};
  table.rows.push_back({{words.say("All years")}, Table::Style::highlight});
  for (const BudgetColumn& column : columns) {
    if (!column.is_always_shown &&
        std::ranges::all_of(column.by_year, [&](double amount) { return words.snapped(amount) == 0; }))
      continue;
    table.columns.push_back({column.title});
    double all = 0;
    for (std::size_t i = 0; i < column.by_year.size(); ++i) {
      all += words.snapped(column.by_year[i]);
      table.rows[i].cells.push_back(words.amount(column.by_year[i]));
    }
    table.rows.back().cells.push_back(words.amount(all));
  }
  return table;
}

}  // namespace

double invoiced_as_shown(const Forecast::Period& period, const BuyerWords& words) {
  return words.snapped(period[Account::capital]) + words.snapped(period[Account::running]) +
         words.snapped(period[Account::vat]);
}

Document budget_part(const ReportData& data, const BuyerWords& words) {
  const Language& say = words.say;
  const Forecast& budget = data.budget;
  const auto of = [&](Account account) {
    return map_each(budget.years, [&](const Forecast::Period& year) { return year[account]; });
  };
  const auto invoiced = [&](const Forecast& one) {
    return map_each(one.years, [&](const Forecast::Period& year) { return invoiced_as_shown(year, words); });
  };

  std::vector<BudgetColumn> invoices = {{say("Capital"), of(Account::capital), true},
                                        {say("Running"), of(Account::running), true},
                                        {say("VAT"), of(Account::vat)},
                                        {say("Invoiced"), invoiced(budget), true}};
  if (data.budget_today) invoices.push_back({say("Invoiced if nothing changes"), invoiced(*data.budget_today), true});
  std::string note = words.findings.paperwork.contingency
                         ? say("The contingency of {} comes on top: {} of the invoices.",
                               words.money(data.contingency()), percent(*words.findings.paperwork.contingency))
                         : say("The contingency of {} comes on top. With it, the sum covers the invoices in at least "
                               "80 % of simulated futures.",
                               words.money(data.contingency()));
  if (!words.findings.is_uncertain && !words.findings.paperwork.contingency)
    note = say("There is no contingency, as no figure was given a range.");
  if (budget.all[Account::vat] == 0) note += " " + say("No VAT is added to the prices.");
  Document document = {
      Paragraph{
          say("What suppliers are expected to invoice for {}, in {}, before any relief on tax and not discounted.",
              words.best().name, words.findings.terms.currency)},
      table_of_years(invoices, budget, words), Paragraph{note}};

  const Table others = table_of_years({{say("Staff time and downtime"), of(Account::internal)},
                                       {say("Tax on profit"), of(Account::tax)},
                                       {say("Machines sold"), of(Account::sales)}},
                                      budget, words);
  if (others.columns.size() > 1)
    append(
        document,
        {Heading{say("Not invoiced, and not in the sum to approve")}, others,
         Paragraph{say("These count in the comparison of the options. A negative amount is money that comes back.")}});
  return document;
}

}  // namespace tco
