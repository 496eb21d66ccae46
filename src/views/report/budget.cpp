#include <fmt/format.h>

#include <cmath>
#include "core/ranges.hpp"
#include "document/rounding.hpp"
#include "messages/views.hpp"
#include "views/report/chapters.hpp"

namespace tco {
namespace {

/// `2027`, or `2026/27` for one that does not start in January.
std::string year_name(const Forecast::Period& year, const BuyerWords& words) {
  const int start = words.findings.paperwork.fiscal_year_start;
  const Date first = year.first;
  const int number = first.year() - (first.month() < start ? 1 : 0);
  std::string name = start == 1 ? std::to_string(number) : fmt::format("{}/{:02}", number, (number + 1) % 100);
  const int days = year.last.days_since(year.first) + 1;
  const auto months = static_cast<std::size_t>(std::lround(year.span.to - year.span.from));
  if (months == 12 && days > 360) return name;
  return fmt::format("{} ({})", name,
                     months < 2 || months == 12 ? words.say.figure(counted(static_cast<std::size_t>(days), "day"))
                                                : words.months(months));
}

struct BudgetColumn {
  std::string title;
  std::vector<double> by_year;
  bool is_always_shown = false;
};

/// Those that have something in them, with a row for all years.
Table table_of_years(const std::vector<BudgetColumn>& columns, const Forecast& budget, const BuyerWords& words) {
  Table table{{{words.say(msg::fiscal_year), kLeft}}, map_each(budget.years, [&](const Forecast::Period& year) {
                return Table::Row{{year_name(year, words)}};
              })};
  table.rows.push_back({{words.say(msg::all_years)}, Table::Style::highlight});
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

double contingency_as_shown(const ReportData& data, const BuyerWords& words) {
  double rest = words.snapped(data.budget.all.invoiced() + data.contingency());
  for (const Forecast::Period& year : data.budget.years) rest -= invoiced_as_shown(year, words);
  return std::abs(rest - data.contingency()) < data.contingency() / 4 ? rest : words.snapped(data.contingency());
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

  std::vector<BudgetColumn> invoices = {{say(msg::label_capital), of(Account::capital), true},
                                        {say(msg::label_running), of(Account::running), true},
                                        {say(msg::label_vat), of(Account::vat)},
                                        {say(msg::label_invoiced), invoiced(budget), true}};
  if (data.budget_today)
    invoices.push_back({say(msg::invoiced_if_nothing_changes), invoiced(*data.budget_today), true});
  std::string note = words.findings.paperwork.contingency
                         ? say(msg::contingency_of_comes_on_top, words.money(contingency_as_shown(data, words)),
                               percent(*words.findings.paperwork.contingency))
                         : say(msg::contingency_of_comes_on_top_with, words.money(contingency_as_shown(data, words)));
  if (!words.findings.is_uncertain && !words.findings.paperwork.contingency) note = say(msg::there_is_no_contingency);
  if (budget.all[Account::vat] == 0) note += " " + say(msg::no_vat_is_added);
  Document document = {
      Paragraph{say(msg::what_suppliers_are_expected, words.best().name, words.findings.terms.currency)},
      table_of_years(invoices, budget, words), Paragraph{note}};

  const Table others = table_of_years({{say(msg::staff_time_and_downtime), of(Account::internal)},
                                       {say(msg::tax_on_profit_heading), of(Account::tax)},
                                       {say(msg::machines_sold), of(Account::sales)}},
                                      budget, words);
  if (others.columns.size() > 1)
    append(document, {Heading{say(msg::not_invoiced_and_not)}, others, Paragraph{say(msg::these_count_in_comparison)}});
  return document;
}

}  // namespace tco
