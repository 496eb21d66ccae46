#include "core/text.hpp"

#include <random>
#include "core/date.hpp"
#include "core/number.hpp"
#include "core/sorting.hpp"
#include "core/unicode.hpp"
#include "support/helpers.hpp"

namespace tco::testing {

TEST_CASE("dates are read in their usual spellings, and an ambiguous one is refused") {
  for (const char* text : {"2026-12-25", "2026/12/25", "25 Dec 2026", "December 25, 2026", "25.12.2026", "25/12/2026",
                           "12/25/2026", "2026-12-25T08:30:00Z", "2026-12-25 08:30"}) {
    CHECK(Date::parse(text).iso() == "2026-12-25");
  }
  CHECK(error_from([] { Date::parse("01/02/2026"); }) == containing("2026-02-01 or 2026-01-02"));
  CHECK(error_from([] { Date::parse("2026-02-29"); }) == containing("no day 2026-02-29"));
  CHECK(error_from([] { Date::parse("soon"); }) == containing("not a date"));
  CHECK(Date(2024, 3, 1).days_since(Date(2024, 2, 1)) == 29);
}

TEST_CASE("a slip gets the nearest word, and a stranger gets the list") {
  CHECK(suggestion("electricty", {"power", "electricity"}).english() == "did you mean `electricity`?");
  CHECK(suggestion("rtae", {"rate", "kind"}).english() == "did you mean `rate`?");
  CHECK(suggestion("banana", {"rate", "kind"}).english() == "use `rate` or `kind`");
}

TEST_CASE("text cannot steer a terminal, and is measured in columns") {
  CHECK(printable("a\x1b[2Jb\nc\xFF") == "a\uFFFD[2Jb c\uFFFD");
  CHECK(display_width("4×3090") == 6);
  CHECK(display_width("日本") == 4);
  CHECK(shortened("abcdef", 4) == "abc…");
}

TEST_CASE("plain numbers have no exponent and no trailing zeros") {
  CHECK(plain_number(1599) == "1599");
  CHECK(plain_number(0.00031) == "0.00031");
  CHECK(plain_number(250141.8, 4) == "250142");
  CHECK(without_noise(0.1 + 0.2) == 0.3);
}

TEST_CASE("a plain number is the whole text, in decimal, and within range") {
  CHECK(to_number("-1.25e3") == -1250);
  CHECK(to_number("0.1") == 0.1);
  CHECK(to_number(std::string_view("12", 1)) == 1);
  for (const char* text : {"", "-", ".", "+1", " 1", "1 ", "1,5", "0x10", "1e", "1-2", "inf", "nan", "1e999", "1e-999"})
    CHECK_FALSE(to_number(text));
}

TEST_CASE("sorting by indices gives what the standard's stable algorithms give") {
  std::mt19937 random(5);
  std::vector<std::pair<unsigned, int>> items(200);
  int place = 0;
  for (auto& item : items) item = {static_cast<unsigned>(random() % 9), place++};
  auto ours = items;
  sort_stably(ours, std::greater(), &std::pair<unsigned, int>::first);
  std::stable_sort(items.begin(), items.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
  CHECK(ours == items);
  const auto is_odd = [](const auto& item) { return item.second % 2 == 1; };
  move_to_front(ours, is_odd);
  std::stable_partition(items.begin(), items.end(), is_odd);
  CHECK(ours == items);
}

}  // namespace tco::testing
