#include "importers/usage/actuals_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/limits.hpp"
#include "core/quantity.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "input/csv.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

/// `3`, `2027-03`, `03/2027`, `March 2027`, `Mar-27`, or any day of it. Throws TextError.
Date month_named(std::string_view text, Date first_month, DateOrder order) {
  if (const auto number = to_number(text);
      number && *number >= 1 && *number <= limits::kMonths && *number == std::floor(*number))
    return first_month.plus_months(static_cast<std::size_t>(*number) - 1);
  auto parts = split(replace_all(replace_all(replace_all(text, "/", "-"), ".", "-"), " ", "-"), '-');
  std::erase(parts, "");
  try {
    if (parts.size() != 2) return Date::parse(text, order).first_of_month();
    if (parts[0].size() == 4 && is_digit(parts[0][0])) std::swap(parts[0], parts[1]);
    const std::string year = (parts[1].size() == 2 && is_letter(parts[0][0]) ? "20" : "") + parts[1];
    return Date::parse(is_letter(parts[0][0]) ? fmt::format("1 {} {}", parts[0], year)
                                              : fmt::format("{}-{}-1", year, parts[0]));
  } catch (const TextError&) {
    if (parts.size() > 2) throw;
    throw TextError(msg::not_a_month_of_actuals(ticked(text)));
  }
}

/// The column whose title is one of these, perhaps with a unit after it.
std::optional<std::size_t> column_starting(const CsvReader& table, std::initializer_list<std::string_view> names) {
  if (const auto exact = table.column(names)) return exact;
  for (std::size_t i = 0; i < table.titles().size(); ++i) {
    const std::string& title = table.titles()[i];
    if (contains(names, title.substr(0, title.find_first_of("_(["))) && title.find("token") == std::string::npos)
      return i;
  }
  return std::nullopt;
}

struct ActualsColumns {
  using Column = std::optional<std::size_t>;

  explicit ActualsColumns(const CsvReader& table)
      : month(table.column({"month", "period", "billing_period", "service_period", "mes", "monat", "date",
                            "invoice_date", "posting_date", "booking_date", "transaction_date", "value_date", "fecha",
                            "datum", "buchungstag"})),
        amount(
            column_starting(table, {"amount", "paid", "spent", "importe", "betrag", "debit", "cost", "net", "total"})),
        credit(column_starting(table, {"credit"})),
        line(table.column({"line", "partida"})),
        currency(table.column({"currency", "moneda", "währung"})),
        supplier(table.column({"supplier", "vendor", "provider", "payee", "counterparty", "proveedor", "lieferant"})),
        stream(table.column({"stream", "workload", "work", "flujo"})),
        invoice(table.column({"invoice", "invoice_number", "invoice_no", "invoice_no.", "invoice_#", "invoice_id",
                              "document", "reference", "factura"})),
        type(table.column({"type", "document_type", "tipo"})),
        note(table.column({"note", "description", "memo", "details", "concepto"})),
        requests(table.column({"requests"})),
        tokens(table.column({"tokens"})),
        hours(table.column({"hours", "gpu_hours"})),
        usage(table.column({"usage", "quantity"})),
        balance(table.column({"balance", "saldo"})) {}

  [[nodiscard]] bool has(std::size_t column) const {
    return contains(std::array{month, amount, credit, line, currency, supplier, stream, invoice, type, note, requests,
                               tokens, hours, usage, balance},
                    column);
  }

  Column month, amount, credit, line, currency, supplier, stream, invoice, type, note, requests, tokens, hours, usage,
      balance;
};

bool is_header_of_actuals(const CsvReader& table) {
  return ActualsColumns(table).month && ActualsColumns(table).amount;
}

bool has_any_word(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(split(replace_all(lower(text), ":", " "), ' '),
                             [&](const std::string& word) { return contains(words, word); });
}

bool names_a_sum(std::string_view text) {
  return has_any_word(text, {"total", "totals", "subtotal", "sub-total", "sum", "summe", "suma", "gesamt"});
}

struct SheetRow : Actuals::Row {
  bool may_be_a_sum = false;
  bool has_month = true;
  bool is_credit_note = false;
};

class ActualsSheet {
 public:
  ActualsSheet(const Source& source, Date first, Date last)
      : lines_(source),
        table_(lines_, is_header_of_actuals, msg::columns_of_actuals()),
        columns_(table_),
        first_month_(first.first_of_month()) {
    // Rows that are clear settle `1,599` and `01/02/2026` for the rest.
    std::vector<std::string> dates;
    LineReader again(source);
    for (CsvReader rows(again, is_header_of_actuals, msg::columns_of_actuals()); rows.next();) {
      if (mark_ == DecimalMark::unknown) mark_ = mark_shown_by(rows.cell(columns_.amount));
      if (order_ == DateOrder::unknown) order_ = Date::order_shown_by(rows.cell(columns_.month));
      if (!rows.cell(columns_.month).empty() && !names_a_sum(rows.cell(columns_.month)))
        dates.emplace_back(rows.cell(columns_.month));
    }
    const bool day_first_fits = order_ == DateOrder::unknown && all_lie_within(dates, DateOrder::day_first, last);
    if (order_ == DateOrder::unknown && day_first_fits != all_lie_within(dates, DateOrder::month_first, last))
      order_ = day_first_fits ? DateOrder::day_first : DateOrder::month_first;
    const std::string& title = table_.titles()[*columns_.amount];
    const std::size_t start = title.find_first_not_of("_([", title.find_first_of("_(["));
    if (start != std::string::npos)
      currency_ = currency_code(title.substr(start, title.find_first_of(")]") - start)).value_or("");
  }

  Actuals read() {
    for (std::size_t i = 0; i < table_.titles().size(); ++i) {
      if (!table_.titles()[i].empty() && !columns_.has(i))
        diagnostics_.warn(table_.where(i), msg::column_of_actuals_not_read(ticked(table_.titles()[i])));
    }
    while (table_.next()) {
      try {
        read_row();
      } catch (const TextError& problem) {
        diagnostics_.error(table_.where(column_), problem.message);
      }
    }
    diagnostics_.throw_if_errors();
    settle_signs();
    Actuals actuals;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (!is_a_sum(i)) actuals.rows.push_back(rows_[i]);
    }
    diagnostics_.throw_if_errors();
    actuals.warnings = diagnostics_.warnings();
    return actuals;
  }

 private:
  [[nodiscard]] bool all_lie_within(const std::vector<std::string>& dates, DateOrder order, Date last) const {
    try {
      return std::ranges::all_of(dates, [&](const std::string& text) {
        const Date month = month_named(text, first_month_, order);
        return month >= first_month_ && month <= last;
      });
    } catch (const TextError&) {
      return false;
    }
  }

  std::string_view cell(std::optional<std::size_t> column) { return table_.cell(column_ = column); }

  /// No bill has three decimals, so a lone mark before three digits groups thousands.
  Quantity quantity(std::optional<std::size_t> column, bool is_count) {
    std::string text(cell(column));
    if (text.starts_with('(') && text.ends_with(')')) text = fmt::format("-{}", text.substr(1, text.size() - 2));
    for (const std::string_view mark : {"-", " CR", "CR"}) {
      if (text.size() > mark.size() && text.ends_with(mark))
        text = fmt::format("-{}", text.substr(0, text.size() - mark.size()));
    }
    const QuantityText read = parse_quantity(text, {mark_, true});
    if (read.high || (is_count && read.low.value < 0)) throw TextError(msg::actual_is_no_figure(ticked(text)));
    return read.low;
  }

  Quantity money(std::optional<std::size_t> column) {
    if (cell(column).empty()) return {};
    Quantity amount = quantity(column, false);
    if (!amount.unit.is_bare() && (amount.unit.measure != Measure::money || amount.unit.divisors != 0))
      throw TextError(msg::actual_is_no_figure(ticked(cell(column))));
    return amount;
  }

  void read_usage(SheetRow& row, std::optional<std::size_t> column, std::optional<double>& usual) {
    if (cell(column).empty()) return;
    const Quantity used = quantity(column, true);
    const Measure measure = used.unit.measure;
    auto& sum = measure == Measure::tokens                                 ? row.tokens
                : measure == Measure::requests                             ? row.requests
                : measure == Measure::time || measure == Measure::gpu_time ? row.hours
                                                                           : usual;
    sum = sum.value_or(0) + used.value;
  }

  void read_row() {
    if (cell(columns_.amount).empty() && cell(columns_.credit).empty())
      return diagnostics_.warn(table_.where(columns_.amount), msg::actual_without_amount());
    const Quantity amount = money(columns_.amount);
    const Quantity credit = money(columns_.credit);
    SheetRow row;
    row.amount = amount.value - std::abs(credit.value) * (amount.value < 0 ? -1 : 1);
    row.currency = !amount.unit.currency.empty()   ? amount.unit.currency
                   : !credit.unit.currency.empty() ? credit.unit.currency
                                                   : currency_;
    if (const std::string_view written = cell(columns_.currency); !written.empty()) {
      if (!currency_code(written)) throw TextError(msg::not_a_currency(ticked(written)));
      row.currency = *currency_code(written);
    }
    row.supplier = cell(columns_.supplier);
    row.stream = cell(columns_.stream);
    row.line = lower(cell(columns_.line));
    row.invoice = cell(columns_.invoice);
    row.where = table_.where(columns_.month);
    row.is_credit_note = has_any_word(cell(columns_.type), {"credit", "refund", "abono", "gutschrift"}) ||
                         (amount.value == 0 && credit.value != 0);
    row.has_month = !cell(columns_.month).empty() && !names_a_sum(cell(columns_.month));
    row.may_be_a_sum =
        !row.has_month || std::ranges::any_of(std::array{columns_.line, columns_.supplier, columns_.stream,
                                                         columns_.invoice, columns_.type, columns_.note},
                                              [&](const auto& column) { return names_a_sum(cell(column)); });
    if (row.has_month) {
      row.first = month_named(cell(columns_.month), first_month_, order_);
      row.last = row.first.last_of_month();
    }
    read_usage(row, columns_.requests, row.requests);
    read_usage(row, columns_.tokens, row.tokens);
    read_usage(row, columns_.hours, row.hours);
    read_usage(row, columns_.usage, row.usage);
    rows_.push_back(row);
  }

  /// A bank writes what is paid below zero, and a credit note lowers what is paid whatever its sign.
  void settle_signs() {
    double sum = 0;
    std::size_t payments = 0;
    for (const SheetRow& row : rows_) {
      sum += row.may_be_a_sum || row.is_credit_note ? 0 : *row.amount;
      payments += !row.may_be_a_sum && !row.is_credit_note && *row.amount < 0 ? 1U : 0U;
    }
    const bool is_of_a_bank =
        sum < 0 && 2 * payments >= static_cast<std::size_t>(std::ranges::count(rows_, false, &SheetRow::may_be_a_sum));
    for (SheetRow& row : rows_)
      row.amount = row.is_credit_note ? -std::abs(*row.amount) : is_of_a_bank ? -*row.amount : *row.amount;
  }

  /// Whether the row adds up others: all of them, those of its month or its supplier, or those next to it. One without
  /// a month that adds up none is an error.
  bool is_a_sum(std::size_t index) {
    const SheetRow& total = rows_[index];
    if (!total.may_be_a_sum) return false;
    const auto is_marked = [](const SheetRow& row) { return row.may_be_a_sum; };
    const auto here = rows_.begin() + static_cast<std::ptrdiff_t>(index);
    const auto sum_of_rows = [&](auto from, auto to, const std::function<bool(const SheetRow&)>& counts) {
      std::optional<double> sum;
      for (; from != to; ++from) {
        if (!from->may_be_a_sum && counts(*from)) sum = sum.value_or(0) + *from->amount;
      }
      return sum;
    };
    const auto any = [](const SheetRow&) { return true; };
    const auto of_its_month = [&](const SheetRow& row) { return total.has_month && row.first == total.first; };
    const auto of_its_supplier = [&](const SheetRow& row) {
      return !row.supplier.empty() && total.supplier.find(row.supplier) != std::string::npos;
    };
    const auto all = sum_of_rows(rows_.begin(), rows_.end(), any);
    const auto monthly = sum_of_rows(rows_.begin(), rows_.end(), of_its_month);
    for (const auto sum :
         {all, monthly, sum_of_rows(rows_.begin(), here, any), sum_of_rows(rows_.begin(), rows_.end(), of_its_supplier),
          sum_of_rows(rows_.begin(), rows_.end(), [&](const SheetRow& row) { return row.currency == total.currency; }),
          sum_of_rows(std::find_if(std::make_reverse_iterator(here), rows_.rend(), is_marked).base(), here, any),
          sum_of_rows(here + 1, std::find_if(here + 1, rows_.end(), is_marked), any)}) {
      if (sum && std::abs(*sum - *total.amount) <= 0.005 * std::abs(*sum)) return true;
    }
    // A supplier may be called Total, and a month may have its total alone.
    const bool is_surely_one =
        !total.has_month ||
        (monthly && (names_a_sum(total.line) || total.supplier.size() <= std::string_view("subtotal").size()) &&
         (names_a_sum(total.line) || names_a_sum(total.supplier)));
    if (is_surely_one)
      diagnostics_.error(total.where, msg::total_of_actuals_differs(*total.amount, monthly.value_or(all.value_or(0))));
    return is_surely_one;
  }

  LineReader lines_;
  CsvReader table_;
  ActualsColumns columns_;
  Date first_month_;
  DecimalMark mark_ = DecimalMark::unknown;
  DateOrder order_ = DateOrder::unknown;
  std::string currency_;
  std::optional<std::size_t> column_;  ///< The latest that was read, for an error.
  Diagnostics diagnostics_;
  std::vector<SheetRow> rows_;
};

}  // namespace

Actuals read_sheet_of_actuals(const Source& source, Date first, Date last) {
  return ActualsSheet(source, first, last).read();
}

}  // namespace tco
