#include <fmt/format.h>
#include "core/text.hpp"
#include "prices/calibration.hpp"
#include "prices/price_class.hpp"
#include "prices/snapshot_file.hpp"
#include "support/helpers.hpp"
#include "system/disk.hpp"

namespace tco::testing {
namespace {

constexpr const char* kHeader = "id,value,unit,date,source\n";

std::vector<Price> sheet(const std::string& text) {
  Diagnostics diagnostics;
  auto prices = read_snapshot(decode_source("q.csv", text), diagnostics);
  diagnostics.throw_if_errors();
  return prices;
}

}  // namespace

TEST_CASE("a sheet's word for VAT is understood or refused") {
  const std::string start = "id,value,unit,date,source,VAT\na/b,1,EUR,2026-01-01,x,";
  CHECK(sheet(start + "Ex.").at(0).vat == "excluded");
  CHECK(error_from([&] { sheet(start + "yes"); }) == containing("write `included` or `excluded`"));
}

TEST_CASE("an id that is read alone has the history that it has among all") {
  std::size_t seen = 0;
  for (const auto& [id, history] : builtin_prices().all()) {
    if (++seen % (kSanitized ? 200 : 10) != 0) continue;
    INFO(id);
    const PriceBook fresh;
    CHECK(std::ranges::equal(fresh.history(id), history,
                             [](const Price& a, const Price& b) { return a.date == b.date && same_amount(a, b); }));
  }
}

TEST_CASE("every built-in price has a source and a class") {
  for (const auto& [id, history] : builtin_prices().all()) {
    INFO(id);
    CHECK(std::all_of(history.begin(), history.end(), [&, &history = history](const Price& price) {
      return !price.source.empty() &&
             (find_price_class(price.price_class) != nullptr || price.billing == "subscription" ||
              builtin_prices().has(price.id.with_part("monthly")) || builtin_prices().has(price.id.with_part("seat")) ||
              price.id.starts_with("azure/ptu") || price.id.ends_with("/fee") || price.id.starts_with("score/")) &&
             price.unit.divisors == history.back().unit.divisors;
    }));
  }
  CHECK(builtin_prices().warnings().empty());
}

TEST_CASE("a look-up never sees a later price") {
  const PriceBook& book = builtin_prices();
  CHECK(book.at("runpod/a100-80-pcie/secure", {2026, 7, 4}).value == 1.89);
  CHECK(book.at("runpod/a100-80-pcie/secure", {2026, 7, 5}).value == 1.39);
  CHECK(error_from([&] {
          static_cast<void>(book.at("runpod/a100-80-pcie/secure", {2020, 1, 1}));
        }) == containing("its first is from 2023-05-22"));
  CHECK(error_from([&] { static_cast<void>(book.history("runpod/rtx-3090/secure")); }) ==
        containing("did you mean `runpod/rtx3090/secure`"));
}

TEST_CASE("exchange rates cross through the euro") {
  const Date day(2026, 10, 8);
  CHECK(builtin_prices().exchange_rate("USD", "EUR", day)->value == near(1 / 1.1186));
  CHECK(builtin_prices().exchange_rate("USD", "GBP", day)->value == near(0.84698 / 1.1186));
  CHECK(builtin_prices().exchange_rate("CHF", "USD", day)->date == Date(2026, 4, 13));
  CHECK_FALSE(builtin_prices().exchange_rate("XOF", "EUR", day).has_value());
}

TEST_CASE("a user's quote wins on the same date, and a later folder over an earlier one") {
  TemporaryFolder folder;
  folder.write("a/q.csv",
               std::string(kHeader) + "runpod/a100-80-pcie/secure,1,USD/GPU/h,2026-08-22,me\nx,1,EUR,2026-01-01,me");
  folder.write("b/q.csv", std::string(kHeader) + "x,2,EUR,2026-01-01,me");
  const PriceBook book(disk(), {folder / "a", folder / "b"});
  CHECK(book.at("runpod/a100-80-pcie/secure", {2026, 9, 1}).value == 1);
  CHECK(book.at("runpod/a100-80-pcie/secure", {2026, 9, 1}).price_class == "gpu-rental");
  CHECK(book.at("x", {2026, 9, 1}).value == 2);
  folder.write("b/r.csv", std::string(kHeader) + "x,3,EUR,2026-01-01,me");
  CHECK(error_from([&] { static_cast<void>(PriceBook(disk(), {folder / "b"}).all()); }) ==
        containing("is 3 EUR here, but 2 EUR at"));
}

TEST_CASE("a quote sheet's clear rows settle its ambiguous ones") {
  const auto german = sheet("Source;Date;Unit;Price;ID\nme;01/02/2026;EUR/h;1,599;a\nme;25/02/2026;€/kWh;0,15 €;b\n");
  CHECK(german[0].value == 1.599);
  CHECK(german[0].date == Date(2026, 2, 1));
  CHECK(german[1].value == 0.15);
  const std::string clear_row = std::string(kHeader) + "a,\"$1,599.00\",USD/GPU,2026-01-01,me\n";
  CHECK(sheet(clear_row + "b,\"2,450\",USD,2026-01-01,me")[1].value == 2450);
  CHECK(error_from([&] { sheet(clear_row + "b,2.450,EUR,2026-01-01,me"); }) == containing("looks like 2450 EUR"));
  CHECK(sheet(snapshot_text({{.id = "a", .value = 1.599, .unit = Unit::parse("EUR"), .source = "=x"}}))[0].value ==
        1.599);
}

TEST_CASE("a bad row names its cell and its cure") {
  for (const auto& [row, cure] : std::vector<std::pair<std::string, std::string>>{
           {"a,1,EUR,01/02/2026,me", "q.csv:2:9: error: `date`: `01/02/2026` could be"},
           {"a,0,15,EUR,2026-01-01,me", "decimal comma"},
           {"a,1,EUR,10/28/26,me", "four digits"},
           {"a b,1,EUR,2026-01-01,me", "not an id"},
           {"a,-1,EUR,2026-01-01,me", "0 or more"},
           {"a,$1,EUR,2026-01-01,me", "make them agree"},
           {"a,1,W,2026-01-01,me", "`unit` is money"},
           {"a,1,EUR,,me", "no `date`"},
           {"a,1,EUR,2026-01-01,", "no `source`"},
           {"a,,EUR,2026-01-01,me", "no `value`"}}) {
    CHECK(error_from([row = row] { sheet(kHeader + row); }) == containing(cure));
  }
}

TEST_CASE("adding to a folder never overwrites unasked") {
  TemporaryFolder folder;
  const auto old_prices = sheet(std::string(kHeader) + "a,1,EUR,2026-01-01,me");
  const auto new_prices = sheet(std::string(kHeader) + "a,2,EUR,2026-01-01,me\nb,3,EUR,2026-01-01,me");
  const auto value_of = [&](const char* id) { return PriceBook(disk(), {folder / "p"}).at(id, {2026, 1, 1}).value; };
  CHECK(add_to_folder(folder / "p", "1.csv", old_prices, OnConflict::refuse).added == 1);
  CHECK(add_to_folder(folder / "p", "2.csv", old_prices, OnConflict::refuse).already_there == 1);
  CHECK(error_from([&] { add_to_folder(folder / "p", "2.csv", new_prices, OnConflict::refuse); }) ==
        containing("`--replace`"));
  CHECK(snapshot_files(disk(), folder / "p").size() == 1);
  add_to_folder(folder / "p", "2.csv", new_prices, OnConflict::keep_old);
  CHECK(value_of("a") + value_of("b") == 4);
  add_to_folder(folder / "p", "2.csv", new_prices, OnConflict::replace);
  CHECK(value_of("a") == 2);
}

TEST_CASE("an unchanged price is not stored again, and its last sighting counts") {
  TemporaryFolder folder;
  for (int day = 1; day <= 9; ++day) {
    const auto prices =
        sheet(fmt::format("{0}same,1,EUR,2026-01-0{1},me\nrises,{1},EUR,2026-01-0{1},me", kHeader, day));
    CHECK(add_to_folder(folder / "p", fmt::format("{}.csv", day), prices, OnConflict::refuse).added ==
          (day == 1 ? 2U : 1U));
  }
  const PriceBook book(disk(), {folder / "p"});
  CHECK(book.at("same", {2026, 6, 1}).date == Date{2026, 1, 9});
  CHECK(book.at("same", {2026, 1, 1}).date == Date{2026, 1, 1});
  CHECK(book.at("rises", {2026, 1, 5}).value == 5);
}

TEST_CASE("a large folder of repeated prices gives each day's price, and names a bad row when it is used") {
  constexpr int kIds = 400;
  const auto price_of = [](int id, int day) { return 1 + (day + id) / 7; };
  TemporaryFolder folder;
  for (int day = 1; day <= 28; ++day) {
    std::string text = "id,value,unit,date,source,second_hand,class,gpu,gpus,model,billing,country,vat,note\n";
    for (int id = 0; id < kIds; ++id)
      text += fmt::format("feed/{},{},EUR,2026-02-{:02},made up,,,,,,,,,\n", id, price_of(id, day), day);
    if (day == 28) text += "feed/bad,many,EUR,2026-02-28,made up,,,,,,,,,\n";
    folder.write(fmt::format("p/{:02}.csv", day), text);
  }
  const PriceBook book(disk(), {folder / "p"});
  for (const int id : {0, 3, kIds - 1}) {
    for (int day = 1; day <= 28; ++day)
      CHECK(book.at(fmt::format("feed/{}", id), {2026, 2, day}).value == price_of(id, day));
    CHECK(book.at(fmt::format("feed/{}", id), {2026, 6, 1}).date == Date{2026, 2, 28});
  }
  CHECK(error_from([&] { static_cast<void>(book.history("feed/bad")); }) == containing("28.csv:402:"));
}

TEST_CASE("calibration recovers a known walk, and agrees with a separate calculation") {
  // Steps of +0.15 and -0.05 in the logarithm, every 73 days: a drift of 0.05 and deviations of 0.1 a step.
  std::vector<Price> walk;
  for (int i = 0; i <= 10; ++i)
    walk.push_back({.id = "a", .value = std::exp(0.05 * i + 0.1 * (i % 2)), .date = Date().plus_days(73 * i)});
  const Calibration fit = calibrate(walk);
  CHECK(fit.log_drift == near(0.05 * 365.25 / 73));
  CHECK(fit.volatility == near(std::sqrt(10 * 0.01 * 365.25 / 73 / 9)));
  CHECK(calibrate(builtin_prices().history("ecb/usd")).volatility == within(0.092, 0.0006));
  CHECK(calibrate(builtin_prices().history("electricity/es/household")).log_drift == within(0.036, 0.0006));
  CHECK(calibrate(builtin_prices().history("ebay/rtx3090/used")).volatility == within(0.289, 0.001));
  CHECK(error_from([] { calibrate(builtin_prices().history("vast/h100-sxm/daily-median")); }) ==
        containing("an estimate needs 9 over a year"));
}

TEST_CASE("an import into a large folder reads only the files that bear on it") {
  TemporaryFolder folder;
  for (int day = 1; day <= 28; ++day) {
    std::string text = "id,value,unit,date,source,second_hand,class,gpu,gpus,model,billing,country,vat,note\n";
    for (int id = 0; id < 400; ++id)
      text += fmt::format("feed/{},{},EUR,2026-02-{:02},made up,,,,,,,,,\n", id, 1 + day / 7, day);
    if (day == 24) text += "feed/bad,many,EUR,2026-02-24,made up,,,,,,,,,\n";
    folder.write(fmt::format("p/{:02}.csv", day), text);
  }
  const auto import_row = [&](const std::string& row, OnConflict on_conflict = OnConflict::refuse) {
    return add_to_folder(folder / "p", "27.csv", sheet(kHeader + row + ",made up"), on_conflict);
  };
  const auto value_on = [&](Date day) { return PriceBook(disk(), {folder / "p"}).at("feed/7", day).value; };
  CHECK(import_row("feed/7,3,EUR,2026-02-20").already_there == 1);
  CHECK(import_row("feed/7,5,EUR,2026-03-01").already_there == 1);
  CHECK(folder.bytes_of("p/28.csv") == containing("2026-03-01"));
  CHECK(error_from([&] { import_row("feed/7,9,EUR,2026-02-20"); }) == containing("`--replace`"));
  CHECK(import_row("feed/7,9,EUR,2026-02-20", OnConflict::replace).conflicts.size() == 1);
  CHECK(import_row("feed/7,8,EUR,2026-03-02").added == 1);
  CHECK(value_on({2026, 2, 20}) == 9);
  CHECK(value_on({2026, 3, 2}) == 8);
  CHECK(split(folder.bytes_of("p/27.csv"), '\n').size() == 403);
  CHECK(error_from([&] { import_row("feed/bad,1,EUR,2026-03-01"); }) == containing("24.csv:402:"));
}

}  // namespace tco::testing
