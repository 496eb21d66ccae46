#include "system/xlsx.hpp"

#include <xlsxwriter.h>

#include <array>

#include "core/diagnostic.hpp"
#include "core/unicode.hpp"
#include "messages/system.hpp"
#include "system/scratch_folder.hpp"

namespace tco {
namespace {

struct CellWriter {
  lxw_worksheet* sheet;
  lxw_row_t row;
  lxw_col_t column;
  lxw_format* header;
  const std::array<lxw_format*, 5>& numbers;

  [[nodiscard]] lxw_error text(const std::string& words, lxw_format* format) const {
    constexpr std::size_t kLongest = 8000;
    return worksheet_write_string(sheet, row, column, shortened(printable(words), kLongest).c_str(), format);
  }
  lxw_error operator()(const std::string& words) const { return text(words, nullptr); }
  lxw_error operator()(const Sheet::Header& title) const { return text(title.text, header); }
  lxw_error operator()(const Sheet::Worded& cell) const {
    return worksheet_write_formula_str(sheet, row, column, cell.formula.c_str(),
                                       numbers[static_cast<std::size_t>(Sheet::Format::months)], cell.text.c_str());
  }

  lxw_error operator()(const Sheet::Number& number) const {
    lxw_format* format = numbers.at(static_cast<std::size_t>(number.format));
    return number.formula.empty()
               ? worksheet_write_number(sheet, row, column, number.value, format)
               : worksheet_write_formula_num(sheet, row, column, number.formula.c_str(), format, number.value);
  }
};

lxw_error write_sheets(lxw_workbook* book, const std::vector<Sheet>& sheets) {
  lxw_format* header = workbook_add_format(book);
  format_set_bold(header);
  format_set_bg_color(header, 0xE3ECF4);
  const std::array<lxw_format*, 5> numbers = {nullptr, workbook_add_format(book), workbook_add_format(book),
                                              workbook_add_format(book), workbook_add_format(book)};
  format_set_num_format(numbers[1], "#,##0.00");
  format_set_num_format(numbers[2], "0.00%");
  format_set_num_format(numbers[3], "0.0");
  format_set_bg_color(numbers[4], 0xFFF6D6);
  for (const Sheet& sheet : sheets) {
    lxw_worksheet* page = workbook_add_worksheet(book, sheet.name.c_str());
    if (page == nullptr) return LXW_ERROR_PARAMETER_VALIDATION;
    worksheet_freeze_panes(page, 1, 0);
    worksheet_set_landscape(page);
    worksheet_fit_to_pages(page, 1, 0);
    for (std::size_t i = 0; i < sheet.widths.size(); ++i)
      worksheet_set_column(page, static_cast<lxw_col_t>(i), static_cast<lxw_col_t>(i), sheet.widths[i], nullptr);
    for (std::size_t row = 0; row < sheet.rows.size(); ++row) {
      for (std::size_t column = 0; column < sheet.rows[row].size(); ++column) {
        const CellWriter writer{page, static_cast<lxw_row_t>(row), static_cast<lxw_col_t>(column), header, numbers};
        if (const lxw_error error = std::visit(writer, sheet.rows[row][column]); error != LXW_NO_ERROR) return error;
      }
    }
  }
  return LXW_NO_ERROR;
}

}  // namespace

std::string to_xlsx(const std::vector<Sheet>& sheets, Date made_on) {
  const ScratchFolder folder;
  lxw_workbook* book = workbook_new((folder / "book.xlsx").c_str());
  if (book == nullptr) throw std::bad_alloc();
  lxw_doc_properties properties{};
  properties.created = std::time_t{86400} * made_on.days_since({});
  workbook_set_properties(book, &properties);
  const lxw_error written = write_sheets(book, sheets);
  const lxw_error closed = workbook_close(book);
  if (written != LXW_NO_ERROR) throw SystemError(msg::workbook_failed(lxw_strerror(written)));
  if (closed != LXW_NO_ERROR) throw SystemError(msg::workbook_unwritable());
  return folder.bytes_of("book.xlsx");
}

}  // namespace tco
