
#include <algorithm>
#include <pugixml.hpp>

#include "core/currency.hpp"
#include "core/number.hpp"
#include "core/text.hpp"
#include "importers/prices/feed.hpp"
#include "input/csv.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

/// Throws TextError.
void add_rate(Import& import, std::string_view currency, std::string_view rate, Date date) {
  if (rate.empty() || rate == "N/A") return;
  const auto code = currency_code(currency);
  if (!code) return import.skip(msg::currency_is_gone(), upper(currency));
  // The bank never groups thousands, so a comma is a spreadsheet's decimal mark.
  const auto value = to_number(replace_all(rate, ",", "."));
  if (!value || *value <= 0) throw TextError(msg::not_an_exchange_rate(ticked(rate)));
  import.add({.id = "ecb/" + lower(*code),
              .value = *value,
              .unit = Unit::parse(*code + "/EUR"),
              .date = date,
              .source = "European Central Bank",
              .price_class = "exchange"});
}

Import read_ecb_xml(const Source& source) {
  pugi::xml_document document;
  const auto parsed =
      document.load_buffer(source->text.data(), source->text.size(), pugi::parse_default, pugi::encoding_utf8);
  const auto at = [&](std::ptrdiff_t offset) {
    return Position{source,
                    std::min(static_cast<std::size_t>(std::max<std::ptrdiff_t>(offset, 0)), source->text.size())};
  };
  if (!parsed) throw InputError(at(parsed.offset), msg::xml_is_broken(lower(parsed.description())));
  Import import;
  for (const pugi::xml_node& day : document.document_element().child("Cube").children("Cube")) {
    try {
      const Date date = Date::parse(day.attribute("time").value());
      for (const pugi::xml_node& rate : day.children("Cube"))
        add_rate(import, rate.attribute("currency").value(), rate.attribute("rate").value(), date);
    } catch (const TextError& problem) {
      throw InputError(at(day.offset_debug()), problem.message);
    }
  }
  return import;
}

Import read_ecb_csv(const Source& source) {
  LineReader lines(source);
  CsvReader table(
      lines, [](const CsvReader& row) { return row.column({"date"}) && row.column({"usd"}); }, msg::ecb_columns());
  const auto date_column = table.column({"date"});
  Import import;
  while (table.next()) {
    std::size_t column = *date_column;
    try {
      const Date date = Date::parse(table.cell(column));
      for (column = 0; column < table.titles().size(); ++column) {
        if (column != date_column) add_rate(import, table.titles()[column], table.cell(column), date);
      }
    } catch (const TextError& problem) {
      throw InputError(table.where(column), problem.message);
    }
  }
  return import;
}

}  // namespace

Import read_ecb(const Source& source, std::optional<Date>) {
  return trim(source->text).starts_with('<') ? read_ecb_xml(source) : read_ecb_csv(source);
}

}  // namespace tco
