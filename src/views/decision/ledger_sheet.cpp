#include "views/decision/ledger_sheet.hpp"

#include <fmt/format.h>
#include <cmath>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace tco {
namespace {

/// `number`, times what the inputs do to it; empty if none does anything. Terms that each stand for a part of a sum are
/// added up, and all others multiplied.
std::string response_formula(const WorkbookLayout& layout, double number, const std::vector<Responses::Term>& terms) {
  std::string factors;
  std::string parts;
  for (const Responses::Term& term : terms) {
    const Input& input = layout.words.findings.inputs[term.input];
    const double x0 = layout.responses.values[term.input];
    const double unit = input.unit.to_base(1);
    const std::string cell = layout.cell_of(term.input);
    if (term.form == Responses::Term::Form::compound) {
      factors += fmt::format("*((1+{}*{})/{})^{:.12g}", cell, unit, 1 + x0, term.a);
    } else if (term.form == Responses::Term::Form::power) {
      factors += term.a == 1 ? fmt::format("*{}/{}", cell, input.as_written(x0))
                             : fmt::format("*({}/{})^{:.12g}", cell, input.as_written(x0), term.a);
    } else {
      const std::string change = fmt::format("({}-{})", cell, input.as_written(x0));
      const std::string part = fmt::format("+{:.12g}*{}", term.a * unit, change) +
                               (term.b != 0 ? fmt::format("+{:.12g}*{}^2", term.b * unit * unit, change) : "");
      if (input.is_price() || input.unit.measure == Measure::power) {
        parts += part;
      } else {
        factors += fmt::format("*(1{})", part);
      }
    }
  }
  return terms.empty() ? ""
                       : fmt::format("={}{}{}", number, factors, parts.empty() ? "" : fmt::format("*(1{})", parts));
}

/// The tax relief on a year's expenses follows their rows, which no product of factors could. Empty for other postings.
std::string expenses_formula(const Journal& journal, const Posting& posting) {
  const Item& item = journal.items[posting.item];
  if (item.account != Account::tax || item.label != "on expenses" || posting.timing != Timing::dated) return "";
  const std::size_t first_month = (posting.month - 1) / 12 * 12;
  std::vector<std::pair<std::size_t, std::size_t>> runs;
  double sum = 0;
  for (std::size_t i = 0; i < journal.postings.size(); ++i) {
    const Posting& other = journal.postings[i];
    const Item& what = journal.items[other.item];
    const bool is_expense =
        what.account == Account::running || what.account == Account::internal || what.line == line::kUpfront;
    if (!is_expense || !other.is_cash() || other.month_index() < first_month || other.month_index() >= posting.month)
      continue;
    sum += other.amount;
    if (runs.empty() || runs.back().second != i + 1) runs.emplace_back(i + 2, 0);
    runs.back().second = i + 2;
  }
  if (runs.empty() || std::abs(sum - posting.quantity) > 1e-9 * std::abs(sum)) return "";
  return fmt::format(
      "={}",
      join(map_each(runs, [](const auto& run) { return fmt::format("SUM(J{}:J{})", run.first, run.second); }), "+"));
}

}  // namespace

std::string WorkbookLayout::cell_of(std::size_t input) const {
  return fmt::format("'{}'!$B${}", assumptions, input + 2);
}

std::string WorkbookLayout::ledger_name(std::size_t place) const {
  constexpr std::size_t kLongest = 26;
  std::string name = words.findings.name(words.findings.ranking[place]);
  for (char& c : name) c = std::string_view("[]:*?/\\'").find(c) == std::string_view::npos ? c : '_';
  name = printable(name);
  while (name.size() > kLongest) {
    while ((static_cast<unsigned char>(name.back()) & 0xC0U) == 0x80U) name.pop_back();
    name.pop_back();
  }
  return fmt::format("{} {}", place + 1, name);
}

std::vector<Sheet::Cell> header_row(const std::vector<std::string>& titles) {
  return map_each(titles, [](const std::string& title) { return Sheet::Cell(Sheet::Header{title}); });
}

Sheet ledger_sheet(const WorkbookLayout& layout, std::size_t place) {
  using enum Sheet::Format;
  using Number = Sheet::Number;
  const Language& say = layout.words.say;
  const Findings& findings = layout.words.findings;
  const OptionFindings& option = findings.options[findings.ranking[place]];
  const Journal& journal = option.base.journal;
  Sheet sheet{layout.ledger_name(place),
              {8, 14, 20, 28, 14, 14, 14, 18, 14, 14, 18, 14, 8},
              {header_row({say("Month"), say("Paid at month"), say("Line"), say("Item"), say("Quantity"), say("Unit"),
                           say("Price"), say("Price's unit"), say("Exchange rate"), say("Amount"),
                           say("Discount factor"), say("Present value"), say("Cash")})}};
  for (std::size_t i = 0; i < journal.postings.size(); ++i) {
    const Posting& posting = journal.postings[i];
    const Item& item = journal.items[posting.item];
    const Responses::OfPosting& terms = layout.responses.options[findings.ranking[place]].postings[i];
    const std::size_t row = i + 2;
    Number quantity{posting.quantity, general, response_formula(layout, posting.quantity, terms.quantity)};
    Number price{posting.price, general, response_formula(layout, posting.price, terms.price)};
    Number amount{posting.amount, money, fmt::format("=E{0}*G{0}*I{0}", row)};
    if (const std::string expenses = expenses_formula(journal, posting); !expenses.empty()) {
      auto rates = terms.price;
      std::erase_if(rates,
                    [&](const Responses::Term& term) { return findings.inputs[term.input].path.text() != "tax.rate"; });
      quantity.formula = expenses;
      price.formula = response_formula(layout, posting.price, rates);
    } else if (item.currency.empty()) {
      amount.formula = response_formula(layout, posting.amount, terms.price);
      price.formula = fmt::format("=IF(E{0}=0,0,J{0}/E{0})", row);
    }
    const double factor = findings.level.discount_factor[posting.paid_at];
    sheet.rows.push_back(
        {Number{static_cast<double>(posting.month)}, Number{static_cast<double>(posting.paid_at)},
         layout.words.line(option, item.line), item.label, quantity, say.figure(item.unit), price,
         item.currency.empty() ? "" : say.figure(item.currency + "/" + item.unit),
         Number{posting.exchange_rate, general, response_formula(layout, posting.exchange_rate, terms.exchange_rate)},
         amount, Number{factor, general, fmt::format("=(1+{})^(-B{}/12)", layout.rate_cell, row)},
         Number{posting.amount * factor, money, fmt::format("=J{0}*K{0}", row)},
         Number{posting.timing == Timing::exit ? 0.0 : 1.0}});
  }
  return sheet;
}

}  // namespace tco
