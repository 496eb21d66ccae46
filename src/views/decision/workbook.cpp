#include "views/decision/chapters.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/unicode.hpp"
#include "views/decision/wording.hpp"

namespace tco {
namespace {

using Number = Sheet::Number;
using SheetRow = std::vector<Sheet::Cell>;

SheetRow header_row(const std::vector<std::string>& titles) {
  SheetRow row;
  for (const std::string& title : titles) row.emplace_back(Sheet::Header{title});
  return row;
}

Number money_cell(double value, std::string formula = "") { return {value, Sheet::Format::money, std::move(formula)}; }

std::string sheet_name(std::size_t place, std::string name) {
  constexpr std::size_t kLongest = 26;
  for (char& c : name) c = std::string_view("[]:*?/\\'").find(c) == std::string_view::npos ? c : '_';
  name = printable(name);
  while (name.size() > kLongest) {
    while ((static_cast<unsigned char>(name.back()) & 0xC0U) == 0x80U) name.pop_back();
    name.pop_back();
  }
  return fmt::format("{} {}", place + 1, name);
}

/// `rate_cell` holds the yearly discount rate.
Sheet ledger_sheet(const Findings& findings, std::size_t place, const std::string& rate_cell, const Language& say) {
  const std::size_t i = findings.ranking[place];
  const Journal& journal = findings.options[i].base.journal;
  Sheet sheet{sheet_name(place, findings.name(i)),
              {8, 14, 20, 28, 14, 14, 14, 18, 14, 14, 18, 14},
              {header_row({say("Month"), say("Paid at month"), say("Line"), say("Item"), say("Quantity"), say("Unit"),
                           say("Price"), say("Price's unit"), say("Exchange rate"), say("Amount"),
                           say("Discount factor"), say("Present value")})}};
  for (const Posting& posting : journal.postings) {
    const Item& item = journal.items[posting.item];
    const std::size_t row = sheet.rows.size() + 1;
    const double factor = findings.level.discount_factor[posting.paid_at];
    sheet.rows.push_back(
        {Number{static_cast<double>(posting.month)}, Number{static_cast<double>(posting.paid_at)},
         line_name(findings.options[i], item.line, say), item.label, Number{posting.quantity}, say.figure(item.unit),
         Number{posting.price}, item.currency.empty() ? "" : say.figure(item.currency + "/" + item.unit),
         Number{posting.exchange_rate}, money_cell(posting.amount, fmt::format("=E{0}*G{0}*I{0}", row)),
         Number{factor, Sheet::Format::general, fmt::format("=(1+{})^(-B{}/12)", rate_cell, row)},
         money_cell(posting.amount * factor, fmt::format("=J{0}*K{0}", row))});
  }
  return sheet;
}

Sheet assumptions_sheet(const ReportData& data, const Language& say) {
  Sheet sheet{say("Assumptions"),
              {44, 14, 12, 12, 18, 12, 12, 60, 40},
              {header_row({say("Input"), say("Median"), "5 %", "95 %", say("Unit"), say("Date"), say("Status"),
                           say("Source"), say("Note")})}};
  for (std::size_t i = 0; i < data.findings.inputs.size(); ++i) {
    const Input& input = data.findings.inputs[i];
    const auto at = [&](double number) { return Number{input.as_written(number)}; };
    const Provenance& origin = input.provenance;
    sheet.rows.push_back({input.path.text(), at(input.median), at(input.p5), at(input.p95), say.figure(input.unit.text),
                          origin.date ? origin.date->iso() : "", status_of(data, i, say), origin.source.value_or(""),
                          origin.note.value_or("")});
    if (input.schedule.values.empty()) continue;
    SheetRow& row = sheet.rows.back();
    row[1] = written_value(input, say);
    row[2] = row[3] = "";
  }
  for (const Setting& setting : data.findings.settings) sheet.rows.push_back({setting.path.text(), setting.text});
  return sheet;
}

void add_lines(Sheet& summary, const Findings& findings, const std::vector<Sheet>& ledgers, const Language& say) {
  for (std::size_t place = 0; place < ledgers.size(); ++place) {
    const std::size_t i = findings.ranking[place];
    summary.rows.insert(summary.rows.end(), {{}, header_row({findings.name(i), say("Present value")})});
    for (const CostLine& line : findings.options[i].base.lines) {
      // SUMIF would take a name's `*` for a wildcard.
      summary.rows.push_back(
          {line_name(findings.options[i], line.name, say),
           money_cell(line.present_value,
                      fmt::format("=SUMPRODUCT(EXACT('{0}'!C2:C{1},A{2})*'{0}'!L2:L{1})", ledgers[place].name,
                                  ledgers[place].rows.size(), summary.rows.size() + 1))});
    }
  }
}

}  // namespace

std::vector<Sheet> decision_workbook(const ReportData& data, const Recipe& recipe, const Language& say) {
  const Findings& findings = data.findings;
  const Terms& terms = findings.terms;
  Sheet summary{
      say("Summary"),
      {40, 22, 18, 14, 14, 30},
      {header_row({terms.name, terms.currency}),
       {say("Discount rate, a year"),
        Number{std::pow(findings.level.discount_factor[1], -12) - 1, Sheet::Format::share}},
       {say("The base case has every input at its median, and follows this rate and the ledgers. The simulated figures "
            "and the assumptions are fixed.")},
       {},
       header_row({say("Option"), say("Base case"), say("Expected total"), "5 %", "95 %", say("Chance cheapest")})}};
  std::vector<Sheet> ledgers;
  for (const std::size_t i : findings.ranking) {
    const Sheet& ledger =
        ledgers.emplace_back(ledger_sheet(findings, ledgers.size(), fmt::format("'{}'!$B$2", summary.name), say));
    const OptionFindings& option = findings.options[i];
    summary.rows.push_back({findings.name(i),
                            money_cell(option.base.total(), fmt::format("=SUM('{}'!L:L)", ledger.name)),
                            money_cell(option.mean), money_cell(option.p5), money_cell(option.p95),
                            Number{option.probability_cheapest, Sheet::Format::share}});
  }
  for (const OptionFindings& option : findings.options) {
    if (const auto& reason = option.base.why_infeasible) summary.rows.push_back({option.name, say.translate(*reason)});
  }
  add_lines(summary, findings, ledgers, say);
  summary.rows.insert(summary.rows.end(), {{},
                                           header_row({say("What reproduces these figures"), "tco " + recipe.version}),
                                           {recipe.command},
                                           {say("SHA-256 of the inputs"), recipe.inputs_hash}});
  for (const Diagnostic& warning : findings.warnings)
    summary.rows.push_back({say("Cautions"), say.translate(warning.message)});
  ledgers.insert(ledgers.begin(), {summary, assumptions_sheet(data, say)});
  return ledgers;
}

}  // namespace tco
