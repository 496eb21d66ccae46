#include "importers/usage/actuals.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/calendar.hpp"
#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "importers/usage/actuals_sheet.hpp"
#include "importers/usage/focus.hpp"
#include "input/json.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

using RowsByMonth = std::map<Date, Actuals::Row>;

/// A row for each month from `first` to `last`, both included.
std::vector<Actuals::Row> rows_between(RowsByMonth months, Date first, Date last) {
  std::vector<Actuals::Row> rows;
  for (Date start = first.first_of_month(); start <= last; start = start.plus_months(1)) {
    Actuals::Row& row = rows.emplace_back(months[start]);
    row.first = std::max(start, first);
    row.last = std::min(start.last_of_month(), last);
  }
  return rows;
}

void add_to(std::optional<double>& sum, double more) { sum = sum.value_or(0) + more; }

Actuals actuals_of_bill(const FocusExport& bill) {
  RowsByMonth months;
  for (const auto& [day, amount] : bill.billed_by_day) add_to(months[day.first_of_month()].amount, amount);
  for (const auto& [day, hours] : bill.hours_by_day) add_to(months[day.first_of_month()].hours, hours);
  Actuals actuals{rows_between(months, bill.first, bill.last)};
  for (Actuals::Row& row : actuals.rows) {
    add_to(row.amount, 0);
    row.currency = bill.currency;
  }
  return actuals;
}

Actuals actuals_of_log(const Files& files, const std::filesystem::path& path, const LogSettings& settings) {
  Tokens logged;
  RowsByMonth months;
  std::optional<std::pair<Date, Date>> span;
  const LogFacts facts = read_request_log(files, path, {}, settings, [&](const LogRow& row) {
    if (!row.start) throw InputError({}, msg::actuals_without_dates(path.string()));
    const Date day = Date().plus_days(static_cast<int>(std::floor(*row.start / kSecondsPerHour / kHoursPerDay)));
    span = std::pair(std::min(day, span ? span->first : day), std::max(day, span ? span->second : day));
    add_to(months[day.first_of_month()].requests, row.requests);
    add_to(months[day.first_of_month()].tokens, row.tokens.input + row.tokens.output);
    logged += row.tokens;
  });
  if (!span || facts.clock == LogFacts::Clock::relative)
    throw InputError({}, msg::actuals_without_dates(path.string()));
  Actuals actuals{rows_between(months, span->first, span->second), logged};
  for (Actuals::Row& row : actuals.rows) add_to(row.requests, 0);
  for (const Message& warning : facts.warnings) actuals.warnings.emplace_back().message = warning;
  return actuals;
}

/// Any table that counts no input tokens is taken for a sheet, so that its errors ask for the right columns.
bool is_sheet_of_actuals(const Files& files, const std::filesystem::path& path) {
  constexpr std::size_t kFirstLines = 20;
  if (files.is_folder(path)) return false;
  LineReader lines(files, path);
  lines.longest_line = limits::kLogLineBytes;
  for (auto line = lines.next(); line && lines.line_number() <= kFirstLines; line = lines.next()) {
    const std::string text = lower(trim(*line));
    if (looks_like_json(text)) return false;
    if (text.find("amount") != std::string::npos) return true;
    if (text.find("tokens") != std::string::npos &&
        (text.find("input") != std::string::npos || text.find("prompt") != std::string::npos))
      return false;
  }
  return true;
}

Actuals actuals_of_file(const Files& files, const std::filesystem::path& path, Date first, Date last,
                        const LogSettings& settings) {
  if (!files.is_folder(path)) files.require_regular(path);
  if (FocusExport::is_one(files, path)) {
    LineReader lines(files, path);
    return actuals_of_bill(FocusExport::read(lines));
  }
  if (!is_sheet_of_actuals(files, path)) return actuals_of_log(files, path, settings);
  return read_sheet_of_actuals(files.read(path, limits::kPriceFileBytes), first, last);
}

/// A ledger and a bank may both have an invoice, which counts once. Without its number, two like payments may both be
/// real.
void add_file(Actuals& all, Actuals more) {
  std::erase_if(more.rows, [&](const Actuals::Row& row) {
    const auto is_its_invoice = [&](const Actuals::Row& old) {
      return !row.invoice.empty() && old.invoice == row.invoice &&
             (old.supplier.empty() || row.supplier.empty() || squashed(old.supplier) == squashed(row.supplier));
    };
    const auto is_like_it = [&](const Actuals::Row& old) {
      return row.amount.value_or(0) != 0 && old.amount == row.amount && old.first == row.first &&
             old.supplier == row.supplier && old.invoice == row.invoice;
    };
    const bool is_counted = std::ranges::any_of(all.rows, is_its_invoice);
    if (is_counted) all.warnings.push_back({row.where, msg::invoice_is_repeated(ticked(row.invoice))});
    if (!is_counted && std::ranges::any_of(all.rows, is_like_it))
      all.warnings.push_back({row.where, msg::payment_may_be_repeated()});
    return is_counted;
  });
  append(all.rows, more.rows);
  append(all.warnings, more.warnings);
  if (more.logged) (all.logged ? *all.logged : all.logged.emplace()) += *more.logged;
}

}  // namespace

Actuals Actuals::read(const Files& files, const std::vector<std::string>& paths, Date first, Date last,
                      const LogSettings& settings) {
  Actuals all;
  std::vector<std::filesystem::path> read;
  for (const std::string& path : paths) {
    if (contains(read, files.canonical(path))) throw InputError({}, msg::actuals_given_twice(ticked(path)));
    read.push_back(files.canonical(path));
    add_file(all, actuals_of_file(files, path, first, last, settings));
  }
  return all;
}

}  // namespace tco
