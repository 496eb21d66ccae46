#include <fmt/format.h>

#include <random>

#include "core/text.hpp"
#include "support/recorded.hpp"

// What staying costs, by the bills of a real ledger: from several suppliers, and at several intervals.
namespace tco::testing {
namespace {

/// A month of the rig costs 100 EUR of housing and 80 of upkeep, and the seats 100. The rig is worth 4,800 in the end.
const char* const kRigAndSeats = R"(
workload:
  traffic: {chat: {requests: 100 /day, input: 1000, output: 100}}
  jobs: {training: 100 h/month}
options:
  rig: {kind: on-prem, supplier: Dealer, purchase: 9600 EUR, lifetime: 4 years, maintenance: 10 %/year,
        costs: {Housing: 100 EUR/month}, part: true}
  seats: {kind: api, supplier: Maker, prices: {input: 10 EUR/Mtok, output: 10 EUR/Mtok}, part: true,
          subscription: {price: 100 EUR/month, allowance: 50 EUR/month}}
  plan: {kind: mix, route: {chat: seats, training: rig}}
)";

/// The rig's purchase, and then the same rows of `supplier,line,amount` for three months.
std::string ledger_of(const std::vector<std::string>& rows) {
  std::string sheet = "month,supplier,line,amount\n2027-01,Dealer,,9600\n";
  for (int month = 1; month <= 3; ++month) {
    for (const std::string& row : rows) sheet += fmt::format("2027-0{},{}\n", month, row);
  }
  return sheet;
}

double monthly_cost_of_staying(Recorded& decision, const std::string& ledger) {
  return (decision.review(ledger)["from_today"]["costs"]["plan"].get<double>() + 4800) / 21;
}

/// The rent is 730 EUR a month. From July the rig costs 15,000 less its worth of 3,750 in the end: 625 a month.
const char* const kRent = R"(
workload: {jobs: {a: 100 h/month}}
options:
  gpu: {kind: cloud, rate: 1 EUR/h, billing: always-on}
  rig: {kind: on-prem, purchase: 15000 EUR, lifetime: 2 years, costs: {housing: 200 EUR/month}}
)";

nlohmann::json audit_in_july(Recorded& decision, const std::string& ledger) {
  decision.audited_on = "2027-07-01";
  return decision.review(ledger);
}

/// From January on. A month without a payment has no row.
std::string sheet_of(const std::vector<int>& amounts) {
  std::string sheet = "month,amount\n";
  for (std::size_t i = 0; i < amounts.size(); ++i)
    sheet += amounts[i] != 0 ? fmt::format("2027-0{},{}\n", i + 1, amounts[i]) : "";
  return sheet;
}

double monthly_rent(const nlohmann::json& audit) { return audit["from_today"]["costs"]["gpu"].get<double>() / 18; }

TEST_CASE("a machine's running costs count towards staying, whoever bills them and whatever their line is called") {
  Recorded decision(kRigAndSeats);
  for (const std::string line : {"", "housing", "Rent"}) {
    const std::string ledger = ledger_of({"Maker,,100", "Host Ltd," + line + ",400"});
    CHECK(monthly_cost_of_staying(decision, ledger) == near(500, 0.01));
    CHECK((decision.audit(ledger).err.find("`Host Ltd`") == std::string::npos) == (line == "housing"));
    CHECK(decision.audit(ledger).out == containing("Dealer, Host Ltd"));
  }
}

TEST_CASE("an audit asks about an unknown supplier that may be a reseller") {
  Recorded decision(kRigAndSeats);
  CHECK(decision.review(ledger_of({"Dealer,,180", "Reseller,tokens,100", "Maker,,100"}))["from_today"]["advice"] ==
        "ask");
  CHECK(decision.review(ledger_of({"Dealer,,180", "Maker,,100"}))["from_today"]["advice"] == "stay");
}

TEST_CASE("a higher bill for a plan goes on as it is, and does not also use up the allowance") {
  Recorded within(kRigAndSeats);
  CHECK(monthly_cost_of_staying(within, ledger_of({"Dealer,,180", "Maker,,1000"})) == near(1180, 0.01));
  // The chat costs 33.46 EUR a month at list prices, so 13.46 of that lies past this allowance.
  Recorded past(kRigAndSeats, {"--set=seats.subscription.allowance=20 EUR/month"});
  CHECK(monthly_cost_of_staying(past, ledger_of({"Dealer,,180", "Maker,,1000"})) == near(1180, 0.01));
}

TEST_CASE("a quarterly bill goes on at a third a month, whether it is paid ahead or behind") {
  Recorded decision(kRigAndSeats);
  for (const int first : {1, 2, 3}) {
    for (const int bill : {300, 2400}) {
      std::string ledger = "month,supplier,line,amount\n2027-01,Dealer,purchase,9600\n";
      for (int month = 1; month <= 6; ++month) {
        ledger += fmt::format("2027-0{0},Maker,,100\n2027-0{0},Dealer,maintenance,80\n", month);
        if (month % 3 == first % 3) ledger += fmt::format("2027-0{},Host Ltd,housing,{}\n", month, bill);
      }
      const double staying = audit_in_july(decision, ledger)["from_today"]["costs"]["plan"].get<double>();
      CHECK((staying + 4800) / 18 == near(180 + bill / 3.0, 0.01));
    }
  }
}

TEST_CASE("a sheet that leaves months out is told from a quarterly bill by the forecast") {
  Recorded decision(
      "workload: {jobs: {a: 100 h/month}}\noptions: {gpu: {kind: cloud, rate: 1 EUR/h, billing: always-on}}\n");
  decision.audited_on = "2027-05-01";
  for (const int bill : {730, 2190}) {
    const auto audit = decision.review(fmt::format("month,amount\n1,{0}\n4,{0}\n", bill));
    CHECK(audit["from_today"]["costs"]["gpu"].get<double>() == near(20 * 730));
  }
}

TEST_CASE("the month in which a bill is paid changes neither the forecast nor the cost of staying") {
  Recorded decision(kRent);
  std::mt19937 random(3);
  for (int round = 0; round < 12; ++round) {
    const int rent = 500 + static_cast<int>(random() % 600);
    std::vector<int> amounts(6, rent);
    const std::size_t moved = 1 + random() % 4;
    amounts[round % 2 == 0 ? moved + 1 : moved - 1] += std::exchange(amounts[moved], 0);
    INFO(sheet_of(amounts));
    const auto audit = audit_in_july(decision, sheet_of(amounts));
    CHECK(monthly_rent(audit) == near(rent, 0.03));
    CHECK(audit["actuals"]["forecast"].get<double>() == near(181 * 24));
  }
  CHECK(audit_in_july(decision, sheet_of({0, 0, 2190, 0, 0, 2190}))["actuals"]["outside_band"] == false);
}

TEST_CASE("the requests on a bill for several months are those of all of them") {
  Recorded decision(R"(
workload: {traffic: {chat: {requests: 2400 /day, input: 1000, output: 0}}}
options: {api: {kind: api, prices: {input: 10 EUR/Mtok}}}
)");
  // Half as many again as foreseen, in quarters of 90 and 91 days.
  const auto audit = audit_in_july(decision, "month,amount,requests\n2027-03,3240,324000\n2027-06,3276,327600\n");
  REQUIRE(audit["actuals"]["months"].size() == 6);
  for (const auto& month : audit["actuals"]["months"]) CHECK(month["volume"].get<double>() == near(1.5));
  CHECK(audit["from_today"]["costs"]["api"].get<double>() == near(18 * 730 * 1.5, 0.01));
}

TEST_CASE("one month's charge or credit does not go on, and a new price does in full") {
  Recorded decision(kRent);
  for (const auto& [amounts, rent] :
       std::vector<std::pair<std::vector<int>, int>>{{{730, 730, 730, 730, 2730, 730}, 730},
                                                     {{730, 730, 730, 1030, 730, 730}, 730},
                                                     {{900, 900, 900, 900, 100, 900}, 900},
                                                     {{730, 730, 730, 730, 1100, 1100}, 1100},
                                                     {{730, 730, 730, 730, 500, 500}, 500},
                                                     {{0, 0, 2190, 0, 0, 3600}, 1200}}) {
    INFO(sheet_of(amounts));
    CHECK(monthly_rent(audit_in_july(decision, sheet_of(amounts))) == near(rent, 0.01));
  }
}

TEST_CASE("an audit asks if its advice turns on whether the latest bill recurs") {
  Recorded decision(kRent);
  // The rig would cost 825 a month.
  for (const auto& [latest, advice] : {std::pair(2730, "ask"), {900, "ask"}, {780, "stay"}, {300, "stay"}})
    CHECK(audit_in_july(decision, sheet_of({730, 730, 730, 730, 730, latest}))["from_today"]["advice"] == advice);
  CHECK(audit_in_july(decision, sheet_of({900, 900, 900, 900, 900, 2730}))["from_today"]["advice"] == "switch");
  // Two charges in a row, and a first bill that may be the year's.
  CHECK(audit_in_july(decision, sheet_of({730, 730, 730, 730, 1630, 1130}))["from_today"]["advice"] == "ask");
  CHECK(audit_in_july(decision, sheet_of({8760}))["from_today"]["advice"] == "ask");
}

TEST_CASE("credit notes do not go on, unless the same one is given again") {
  Recorded decision(kRent);
  const auto rent_with = [&](const std::string& rows) {
    return monthly_rent(audit_in_july(decision, sheet_of(std::vector(6, 900)) + rows));
  };
  CHECK(rent_with("2027-05,-400\n2027-06,-350\n") == near(900, 0.01));
  CHECK(rent_with("2027-06,900\n2027-06,-900\n") == near(900, 0.01));
  CHECK(rent_with("2027-05,-400\n2027-06,-400\n") == near(500, 0.01));
}

TEST_CASE("bills at two intervals are each spread, though some months have no row") {
  Recorded decision(kRigAndSeats);
  for (const bool has_lines : {true, false}) {
    std::string ledger = "month,supplier,line,amount\n2027-01,Dealer,,9600\n";
    for (const int month : {1, 4})
      ledger += fmt::format("2027-0{0},Maker,,300\n2027-0{0},Host Ltd,{1},300\n", month, has_lines ? "housing" : "");
    for (const int month : {2, 4, 6})
      ledger += fmt::format("2027-0{},Service Ltd,{},160\n", month, has_lines ? "maintenance" : "");
    CHECK(audit_in_july(decision, ledger)["from_today"]["costs"]["plan"].get<double>() + 4800 == near(18 * 280, 0.01));
  }
}

TEST_CASE("a year's upkeep that is paid ahead goes on at a twelfth a month") {
  Recorded decision(kRigAndSeats);
  for (const char* line : {"maintenance", ""}) {
    std::string ledger = fmt::format("month,supplier,line,amount\n2027-01,Dealer,,9600\n2027-01,Dealer,{},960\n", line);
    for (int month = 1; month <= 6; ++month)
      ledger += fmt::format("2027-0{0},Maker,,100\n2027-0{0},Host Ltd,housing,100\n", month);
    CHECK(audit_in_july(decision, ledger)["from_today"]["costs"]["plan"].get<double>() + 4800 == near(18 * 280, 0.01));
  }
}

TEST_CASE("a year's housing is told from what the quarterly bills leave of the forecast") {
  Recorded decision(kRigAndSeats);
  std::string ledger = "month,supplier,amount\n2027-01,Dealer,9600\n2027-01,Host Ltd,1200\n";
  for (const int month : {3, 6}) ledger += fmt::format("2027-0{0},Maker,300\n2027-0{0},Service Ltd,240\n", month);
  CHECK(audit_in_july(decision, ledger)["from_today"]["costs"]["plan"].get<double>() + 4800 == near(18 * 280, 0.01));
}

TEST_CASE("a reserved machine's higher bill goes on in full, though its rate is fixed") {
  Recorded decision(R"(
workload: {jobs: {training: 100 h/month}}
options:
  gpu: {kind: cloud, rate: 1 EUR/h, billing: reserved, term: 1 year, storage: {size: 1000 GB, price: 0.1 EUR/GB/month}}
)");
  for (const int bill : {1430, 500}) {
    const auto today = decision.review(fmt::format("month,amount\n1,{0}\n2,{0}\n3,{0}\n", bill))["from_today"];
    CHECK(today["costs"]["gpu"].get<double>() == near(21 * bill, 0.001));
  }
}

TEST_CASE("an audit asks before it switches on a guess about a supplier, or about use past an allowance") {
  Recorded bought(replace_all(kRentOrBuy, "lifetime: 4 years",
                              "lifetime: 4 years, supplier: Dealer, costs: {housing: 50 EUR/month}"),
                  {"--chosen=rig", "--set=cloud.rate=20 USD/h"});
  CHECK(bought.review(ledger_of({"Host Ltd,,5000"}))["from_today"]["advice"] == "ask");
  CHECK(bought.review(ledger_of({"Host Ltd,housing,5000"}))["from_today"]["advice"] == "switch");

  // Use of 1,000 EUR a month costs 700 under the plan. A bill of 1,300 may be 1.6 times the use, which costs 1,600
  // without it.
  Recorded planned(R"(
workload: {traffic: {chat: {requests: 100000 /month, input: 1000, output: 0}}}
options:
  plan: {kind: api, prices: {input: 10 EUR/Mtok}, subscription: {price: 500 EUR/month, allowance: 800 EUR/month}}
  metered: {kind: api, prices: {input: 10 EUR/Mtok}}
)");
  CHECK(planned.review("month,amount\n1,1300\n2,1300\n3,1300\n")["from_today"]["advice"] == "ask");
}

TEST_CASE("one utility's bills count for two machines") {
  Recorded decision(R"(
workload: {jobs: {a: 100 h/month, b: 100 h/month}}
options:
  one: {kind: on-prem, supplier: First, purchase: 4800 EUR, lifetime: 4 years, costs: {housing: 50 EUR/month}, part: true}
  two: {like: one, supplier: Second, part: true}
  plan: {kind: mix, route: {a: one, b: two}}
)");
  const std::string ledger =
      replace_all(ledger_of({"Host Ltd,,300"}), "Dealer,,9600", "First,,4800\n2027-01,Second,,4800");
  CHECK(monthly_cost_of_staying(decision, ledger) == near(300, 0.01));
}

TEST_CASE("a bill that comes once a quarter does not make the budget run out") {
  Recorded decision(kRigAndSeats);
  std::string ledger = "month,supplier,amount\n2027-01,Dealer,9600\n2027-03,Dealer,540\n";
  for (int month = 1; month <= 3; ++month) ledger += fmt::format("2027-0{},Maker,100\n", month);
  const Transcript audit =
      tco_command({"audit", decision.file, "--on=2027-04-01", "--actuals", decision.folder.write("paid.csv", ledger)});
  CHECK_FALSE(audit.out == containing("runs out"));
  CHECK(audit.out == containing("lasts"));
}

}  // namespace
}  // namespace tco::testing
