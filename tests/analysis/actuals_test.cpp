#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <random>

#include "core/date.hpp"
#include "support/helpers.hpp"
#include "support/json_from.hpp"

namespace tco::testing {
namespace {

std::string of_actuals(const std::string& name) { return project_file("tests/faults/actuals/" + name).string(); }

Transcript audit_of(const std::string& record, const std::string& sheet, const std::string& on) {
  return tco_command({"audit", record, "--actuals", sheet, "--on", on, "--format=json"});
}

nlohmann::json flat_against(const std::string& sheet) {
  return nlohmann::json::parse(audit_of(of_actuals("flat.json"), of_actuals(sheet), "2027-02-01").out);
}

TEST_CASE("a sheet of actuals is read as it was meant") {
  const auto* sheet = GENERATE("thousands-point.csv", "thousands-comma.csv", "hash-actuals.csv", "first-of-month.csv");
  CHECK(flat_against(sheet)["actuals"]["spent"] == 3 * 1022);
  CHECK(flat_against("subtotal.csv")["actuals"]["spent"] == 1022);
  CHECK(audit_of(of_actuals("flat.json"), of_actuals("extra-cell.csv"), "2027-02-01").err == containing("holds `,`"));
}

TEST_CASE("several sheets add up, and a credit note lowers what was paid") {
  TemporaryFolder folder;
  const Transcript run = tco_command(
      {"audit", of_actuals("flat.json"), "--on=2027-01-01", "--format=json", "--actuals",
       folder.write("a.csv",
                    "date,invoice,type,amount\n2026-11-30,A-1,invoice,\"1,200.00\"\n2026-11-30,A-2,credit note,200\n"),
       "--actuals", folder.write("b.csv", "month;amount\n2026-12;1.042,00\n")});
  CHECK(nlohmann::json::parse(run.out)["actuals"]["spent"] == 1200 - 200 + 1042);
}

TEST_CASE("actuals that equal the forecast pass, whatever the first day and the months' lengths") {
  // 1,022 EUR in 730 hours.
  constexpr double kEachDay = 1022.0 / 730 * 24;
  std::mt19937 random(GENERATE(1U, 2U, 3U, 4U, 5U, 6U, 7U, 8U));
  const Date start = Date(2026, 11, 1).plus_days(static_cast<int>(random() % 500));
  TemporaryFolder folder;
  REQUIRE(tco_command({"record", of_actuals("flat.yaml"), "--as-of", start.iso(), "-o", folder / "r.json"}).status ==
          0);
  std::string sheet = "month,amount\n";
  Date day = start;
  for (auto months = 1 + random() % 14; months > 0; --months) {
    const Date next = Date(day.year(), day.month(), 1).plus_months(1);
    sheet += fmt::format("{},{:.2f}\n", day.iso().substr(0, 7), kEachDay * next.days_since(day));
    day = next;
  }
  const Transcript run = audit_of(folder / "r.json", folder.write("paid.csv", sheet), day.iso());
  INFO(sheet);
  CHECK(run.status == 0);
  const auto actuals = nlohmann::json::parse(run.out)["actuals"];
  CHECK(std::abs(actuals["spent"].get<double>() - actuals["forecast"].get<double>()) < 0.1);
}

TEST_CASE("staying is priced at what is being paid") {
  const auto found =
      flat_against(GENERATE("doubled.csv", "doubled-more-work.csv", "doubled-same-work.csv"))["from_today"];
  CHECK(found["advice"] == "switch");
  // 33 months at 2,044 EUR, against 730 hours a month at 1.60 EUR.
  const double saving = found["costs"]["api"].get<double>() - found["costs"]["rent"].get<double>();
  CHECK(std::abs(saving / (33 * (2044 - 730 * 1.6)) - 1) < 0.02);
}

TEST_CASE("a record reads nothing from the disk, and keeps no prompt or path") {
  const Transcript received = tco_command({"audit", of_actuals("received.json")});
  CHECK(received.status == 2);
  CHECK(received.err == containing("reads only what it holds"));
  TemporaryFolder folder;
  REQUIRE(tco_command({"record", of_actuals("with-benchmark.yaml"), "-o", folder / "r.json"}).status == 0);
  CHECK_FALSE(read_file(folder / "r.json") == containing("PRIVATE"));
  CHECK_FALSE(read_file(folder / "r.json") == containing(of_actuals("")));
  CHECK(tco_command({"audit", folder / "r.json"}).status < 2);
}

TEST_CASE("a saving is split into causes that add up to it") {
  TemporaryFolder folder;
  // 100 Mtok a month for a year: 12,000 today, 6,000 at the other supplier's list, and 4,800 with its discount.
  const auto causes = json_from({"run", folder.write("s.yaml", R"(
horizon: 1 year
currency: EUR
status_quo: today
workload: {traffic: {chat: {requests: 100000 /month, input: 1000, output: 0}}}
options:
  today: {kind: api, prices: {input: 10 EUR/Mtok, output: 10 EUR/Mtok}}
  other: {kind: api, prices: {input: 5 EUR/Mtok, output: 5 EUR/Mtok}, discount: 20 %}
)")})["saving_by_cause"];
  for (const auto& [cause, amount] : {std::pair("model", 0), {"supplier", 6000}, {"terms", 1200}, {"timing", 0}})
    CHECK(std::abs(causes[cause].get<double>() - amount) < 1e-6);
}

TEST_CASE("the company's report gives the true reason, and its audit the step that is due") {
  TemporaryFolder folder;
  REQUIRE(tco_command({"report", of_actuals("company.yaml"), "--trials=256", "-o", folder / "r.md", "--record",
                       folder / "r.json"})
              .status == 0);
  const std::string report = read_file(folder / "r.md");
  for (const char* text :
       {"comes from moving work to another model", "above 37,000", "1.87 USD/Mtok", "cached input", "2027-01-15"})
    CHECK(report == containing(text));
  CHECK_FALSE(report.substr(0, report.find("Appendix")) == containing("wait-and-see"));
  const auto audit =
      nlohmann::json::parse(audit_of(folder / "r.json", of_actuals("company-bills.csv"), "2027-07-01").out);
  CHECK(audit["from_today"]["advice"] == "step");
  CHECK(audit["from_today"]["due_step"]["month"] == "2027-03");
  const auto& difference = audit["actuals"]["difference"];
  CHECK(difference["volume"].get<double>() > 10 * std::abs(difference["price"].get<double>()));
}

TEST_CASE("an audit sees a step that was taken, prices its delay with the machine's wear, and misses a member") {
  TemporaryFolder folder;
  const auto recorded = [&](const std::string& plan) {
    const std::string file = folder.write("s.yaml", R"(
as_of: 2026-11-01
horizon: 2 years
currency: EUR
workload: {jobs: {tuning: 300 h/month, tests: 300 h/month}}
options:
  rent: {kind: cloud, rate: 2 EUR/h, supplier: Acme, part: true}
  other: {kind: cloud, rate: 1 EUR/h, supplier: Bolt, part: true}
  rig: {kind: on-prem, purchase: 12000 EUR, lifetime: 2 years, supplier: Dell, part: true}
  plan: )" + plan + "\n");
    REQUIRE(tco_command({"record", file, "-o", folder / "r.json"}).status == 0);
  };
  const auto today = [&](const std::string& rows) {
    const std::string sheet =
        folder.write("paid.csv", "month,supplier,amount\n1,Acme,1200\n2,Acme,1200\n3,Acme,1200\n" + rows);
    return nlohmann::json::parse(audit_of(folder / "r.json", sheet, "2027-03-01").out)["from_today"];
  };
  recorded("{kind: mix, route: rent, then: [{when: {spend: 700 EUR/month, for: 3 months}, route: rig}]}");
  CHECK(today("4,Dell,12000\n")["due_step"].is_null());
  CHECK(std::abs(today("4,Acme,1200\n")["due_step"]["delay_per_month"].get<double>() - (1200 - 12000.0 / 24)) < 10);
  recorded("{kind: mix, route: {tuning: rent, tests: other}}");
  CHECK(today("")["advice"] == "ask");
}

TEST_CASE("a reserved quote moves by the change of the hourly rate that it tracks") {
  TemporaryFolder folder;
  folder.write("p.csv",
               "id,value,unit,date,source,billing\nshop/h200/hourly,5,EUR/GPU/h,2026-12-01,a list,hourly\n"
               "shop/h200/hourly,4,EUR/GPU/h,2027-02-01,a list,hourly\n");
  const std::string file = folder.write("s.yaml", R"(
as_of: 2027-01-01
horizon: 1 year
currency: EUR
workload: {jobs: {training: 100 h/month}}
options:
  deal: {kind: cloud, billing: reserved, term: 1 year, rate: {value: 2 EUR/GPU/h, date: 2026-12-15, tracks: shop/h200/hourly, moves: none}}
)");
  const auto totals =
      nlohmann::json::parse(tco_command({"audit", file, "--snapshots", folder / "", "--on=2027-02-02", "--format=json"})
                                .out)["totals"]["deal"];
  CHECK(std::abs(totals["refreshed"].get<double>() / totals["as_written"].get<double>() - 0.8) < 1e-9);
}

TEST_CASE("a machine's bill is no running cost, whenever and however often it is paid") {
  TemporaryFolder folder;
  const std::string record = folder / "r.json";
  REQUIRE(tco_command({"record", folder.write("s.yaml", R"(as_of: 2026-11-01
horizon: 3 years
status_quo: api
options:
  rig: {kind: on-prem, purchase: 12000 EUR, maintenance: 100 EUR/month}
  api: {kind: api, supplier: Acme, costs: {bill: 700 EUR/month}}
)"),
                       "-o", record, "--trials=16"})
              .status == 0);
  const auto from_today = [&](const std::string& rows) {
    const std::string sheet = folder.write("a.csv", "month,amount,supplier\n" + rows);
    return nlohmann::json::parse(audit_of(record, sheet, "2027-02-01").out)["from_today"];
  };
  const auto paid = [](int first, int second, int third) {
    return fmt::format("2026-11,{},\n2026-12,{},\n2027-01,{},\n", first, second, third);
  };
  // On time, late, in parts, and with one repair: 33 months of upkeep are left each time.
  for (const std::string& rows : {paid(12100, 100, 100), paid(100, 12100, 100), paid(100, 100, 12100),
                                  paid(3700, 7300, 1300), paid(12100, 100, 2100)}) {
    INFO(rows);
    CHECK(from_today(rows)["advice"] == "stay");
    CHECK(from_today(rows)["costs"]["rig"].get<double>() == within(3300, 100));
  }
  for (const std::string& rows : {paid(24100, 100, 100), paid(12100, 12100, 100)}) {
    INFO(rows);
    CHECK(from_today(rows)["advice"] == "ask");
    CHECK(from_today(rows)["costs"]["rig"].get<double>() == within(3300, 100));
  }
  CHECK(from_today(paid(12100, 2100, 2100))["advice"] == "switch");
  CHECK(from_today(paid(12100, 100, 100) + "2026-11,700,Acme Inc\n")["advice"] == "stay");
  CHECK(from_today(paid(12100, 100, 100) + "2027-01,700,Acme Inc\n")["advice"] == "ask");
}

}  // namespace
}  // namespace tco::testing
