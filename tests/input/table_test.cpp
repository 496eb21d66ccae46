#include "core/text.hpp"
#include "input/csv.hpp"
#include "input/json.hpp"
#include "support/helpers.hpp"

namespace tco::testing {
namespace {

/// The cells under `a` and `b`, as "a1 b1/a2 b2/".
std::string cells_of(const std::string& bytes) {
  TemporaryFolder folder;
  LineReader lines(disk(), folder.write("t.csv", bytes));
  CsvReader table(
      lines, [](const CsvReader& row) { return row.column({"a"}) && row.column({"b"}); }, verbatim("`a,b`"));
  std::string cells;
  while (table.next())
    cells.append(table.cell(table.column({"a"}))).append(" ").append(table.cell(table.column({"b"}))) += "/";
  return cells;
}

std::string as_utf16(const std::string& ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char c : ascii) bytes += {c, '\0'};
  return bytes;
}

}  // namespace

TEST_CASE("a table reads the same however a spreadsheet saved it") {
  for (const std::string& bytes :
       std::vector<std::string>{"a,b\n1,\"x,y\"\n", "sep=;\r\nB;A\r\nx,y;1\r\n;\r\n", "Our quotes\n\n A \tb\n1\tx,y",
                                "a,b,\n# note\n1, \"x,y\",\na,b,\n", as_utf16("a;b\r\n1;x,y\r\n")}) {
    CHECK(cells_of(bytes) == "1 x,y/");
  }
  CHECK(cells_of("a,b\n'=1,\"say \"\"hi\"\"\nthere\"") == "=1 say \"hi\"\nthere/");
}

TEST_CASE("a long file is read in pieces, without losing a row or a line number") {
  std::string text = "a,b\r\n";
  for (int i = 0; i < 12'000; ++i) text += "1234,56789\r\n";
  for (const std::string& bytes : {text, as_utf16(text)}) CHECK(cells_of(bytes).size() == std::size_t{12'000} * 11);
  CHECK(error_from([&] { cells_of(text + "1,2,3"); }) == containing("t.csv:12002:5: error: this row has 3 cells"));
}

TEST_CASE("a broken table says where") {
  CHECK(error_from([] { cells_of("x,y\n1,2"); }) == containing("add a header with `a,b`"));
  CHECK(error_from([] { cells_of("a,b,a\n"); }) == containing("stands twice"));
  CHECK(error_from([] { cells_of("a,b\n1,\"2\n3,4"); }) == containing("t.csv:2:3: error: this quote is never closed"));
  CHECK(error_from([] { cells_of(std::string(std::size_t{2} << 20U, 'a')); }) == containing("limit of 1 MiB"));
}

TEST_CASE("JSON becomes the same tree, with positions") {
  const NodePtr root = parse_json(decode_source("a.json", "{\"a\": [1.5e-6, null],\n \"b\": 1, \"b\": \"x\"}"));
  CHECK((*root)["a"].items[0]->number() == 1.5e-6);
  CHECK((*root)["b"].text == "x");
  CHECK((*root)["b"].where.line() == 2);
  CHECK(error_from([] { parse_json(decode_source("a.json", "{\"a\": [1,")); }) == containing("ends too early"));
  CHECK(error_from([] { parse_json(decode_source("a.json", std::string(99, '['))); }) == containing("64 levels"));
}

}  // namespace tco::testing
