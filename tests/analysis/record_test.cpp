#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "findings/findings.hpp"
#include "support/gguf_writer.hpp"
#include "support/helpers.hpp"
#include "support/recorded.hpp"
#include "system/sha256.hpp"

namespace tco::testing {
namespace {

TEST_CASE("a record's figures never move, whatever happens to its prices and files") {
  TemporaryFolder prices;
  const std::string header = "id,value,unit,date,source\n";
  prices.write("p.csv", header + "shop/gpu/rent,1,EUR/h,2026-12-01,a quote\n");
  Recorded decision(
      "workload: {jobs: {training: 100 h/month}}\noptions: {cloud: {kind: cloud, rate: {snapshot: shop/gpu/rent, "
      "moves: none}}}\n",
      {"--snapshots", prices / "", "--set=cloud.rate=x2"});
  std::filesystem::remove(decision.folder / "s.yaml");
  const auto totals = [&](const std::vector<std::string>& flags) {
    std::vector<std::string> words = {"audit", decision.file, "--on=2027-02-01", "--format=json"};
    append(words, flags);
    const Transcript run = tco_command(words);
    CHECK(run.err.empty());
    return nlohmann::json::parse(run.out)["totals"]["cloud"];
  };
  CHECK(totals({})["as_written"] == 24 * 200);
  prices.write("p.csv", header + "shop/gpu/rent,3,EUR/h,2026-12-15,a later import\n");
  CHECK(totals({"--snapshots", prices / ""})["as_written"] == 24 * 200);
  CHECK(totals({"--snapshots", prices / ""})["refreshed"] > 24 * 200);
  CHECK(tco_command({"diff", decision.file, decision.file}).out == containing("No input changed"));
  CHECK(tco_command({"audit", decision.file, "--set=horizon=1 year"}).err == containing("never move"));
  CHECK(tco_command({"run", decision.file}).err == containing("not a scenario"));
}

TEST_CASE("a record that is replaced by another is kept beside it") {
  const Recorded decision(kRentOrBuy);
  const std::string signed_one = read_file(decision.file);
  const std::string kept = decision.folder / ("decision-" + sha256(signed_one).substr(0, 8) + ".json");
  std::vector<std::string> words = {"record",      decision.folder / "s.yaml", "-o", decision.file, "--trials=256",
                                    "--snapshots", decision.folder / ""};
  REQUIRE(tco_command(words).status == 0);
  CHECK_FALSE(std::filesystem::exists(kept));

  words.emplace_back("--set=cloud.rate=x2");
  CHECK(tco_command(words).out == containing(kept));
  CHECK(read_file(kept) == signed_one);
  CHECK(read_file(decision.file) != signed_one);
}

TEST_CASE("a record of 0.2.0 that names a GGUF file is audited with `--model-file`") {
  TemporaryFolder models;
  const std::string gguf = models.write("tiny.gguf", small_gguf().bytes());
  Recorded decision(
      fmt::format("workload: {{model: {}, traffic: {{chat: {{requests: 50 /day, input: 100, output: 100}}}}}}\n"
                  "options: {{cloud: {{kind: cloud, gpu: rtx4090, rate: 1 EUR/h}}}}\n",
                  gguf));
  // That release kept the file's path, and nothing of the file.
  auto record = nlohmann::ordered_json::parse(read_file(decision.file));
  for (auto& line : record["scenario"]) line = replace_all(line.get<std::string>(), "1/tiny.gguf", "/gone/tiny.gguf");
  record["files"] = nlohmann::ordered_json::object();
  const std::string old = models.write("old.json", record.dump());

  CHECK(tco_command({"audit", old, "--on=2027-02-01"}).err == containing("`--model-file`"));
  const Transcript given = tco_command({"audit", old, "--on=2027-02-01", "--model-file", gguf});
  const std::string whole = tco_command({"audit", decision.file, "--on=2027-02-01"}).out;
  CHECK(given.out == containing(whole.substr(0, whole.find("SHA-256"))));
  CHECK(given.out == containing("cloud"));
}

TEST_CASE("a record keeps the shape of a log, and not the log") {
  Recorded decision(
      fmt::format(
          "workload: {{traffic: {{chat: {{requests: 50 /day, input: 100, output: 100, curve: {{file: {}}}}}}}}}\n",
          project_file("examples/requests.csv").string()) +
      "options: {cloud: {kind: cloud, rate: 1 EUR/h, throughput: 100 tokens/s}}\n");
  CHECK(nlohmann::json::parse(read_file(decision.file))["files"].empty());
  CHECK_FALSE(tco_command({"audit", decision.file}).err == containing("other totals"));
}

TEST_CASE("the difference from the forecast is split into volume, price and exchange rate") {
  Recorded decision(kRentOrBuy);
  decision.folder.write("rates.csv", "id,value,unit,date,source\necb/usd,1,USD/EUR,2027-01-20,a test\n");
  // 150 h at 2.20 USD and a rate of 1, against 100 h at 2 USD and 0.9.
  const auto actuals = decision.review("month,amount,hours\n2027-01,330,150\n2027-02,330,150\n")["actuals"];
  CHECK(actuals["spent"] == 660);
  const double hours = 100 * (31 + 28) * 24 / 730.0;
  CHECK(actuals["forecast"].get<double>() == near(hours * 2 * 0.9));
  CHECK(actuals["outside_band"] == true);
  CHECK(actuals["difference"]["volume"].get<double>() == near((300 - hours) * 2 * 0.9));
  CHECK(actuals["difference"]["exchange_rate"].get<double>() == near(2 * 150 * 2 * 0.1));
  CHECK(actuals["difference"]["price"].get<double>() == near(2 * 150 * 0.2));
}

TEST_CASE("a sheet of actuals is read as people save it") {
  Recorded decision(kRentOrBuy);
  for (const char* sheet : {"month,amount\n1,180\n2,180\n",
                            "Month;Amount (EUR);Line\n01/2027;180,00;rental\nFeb 2027;180,00 €;rental\nTotal;360;\n",
                            "date,amount\n2027-01-31,200\n2027-01-31,(20)\nFeb-27,180\n"}) {
    INFO(sheet);
    CHECK(decision.review(sheet)["actuals"]["spent"] == 360);
    CHECK(decision.audit(sheet).status == 0);
  }
  CHECK(decision.audit("month,amount\n2027-13,1\n").err == containing("actuals.txt:2:1: error: `2027-13` is no month"));
  CHECK(decision.audit("month,amount\n1,1\ntotal,5\n").err == containing("add up to 1"));
  CHECK(decision.audit("month,amount\n2020-01,1\n").err == containing("none of these actuals"));
}

TEST_CASE("stay or switch leaves out what is sunk, and counts the machines' worth and the demand as it went") {
  // After three months the rig is worth 9,000 EUR, and loses 200 a month. Renting 100 h costs 180 a month.
  Recorded bought(kRentOrBuy, {"--chosen=rig"});
  const std::string paid = "month,amount\n1,9600\n2,0\n3,0\n";
  const auto today = bought.review(paid)["from_today"];
  CHECK(today["worth"].get<double>() == near(9000));
  CHECK(today["costs"]["rig"].get<double>() == near(-4800));
  CHECK(today["costs"]["cloud"].get<double>() == near(21 * 180 - 9000));
  CHECK(today["advice"] == "switch");
  CHECK(bought.review(paid, {"--worth=6000"})["from_today"]["advice"] == "stay");

  Recorded rented(kRentOrBuy);
  CHECK(rented.review("month,amount,hours\n3,180,100\n")["from_today"]["advice"] == "stay");
  CHECK(rented.review("month,amount,hours\n3,540,300\n")["from_today"]["costs"]["cloud"].get<double>() ==
        near(21 * 540 * 730.0 / (31 * 24)));

  Recorded reserved(kRentOrBuy, {"--chosen=cloud", "--set=cloud.billing=reserved", "--set=cloud.term=1 year"});
  CHECK(reserved.review("month,amount\n3,1314\n")["from_today"]["owed"].get<double>() == near(9 * 1314));
}

TEST_CASE("a purchase's wide band does not hide running costs that stay too high") {
  Recorded decision("options: {rig: {kind: on-prem, purchase: 5000 to 20000 EUR, costs: {power: 100 EUR/month}}}");
  const std::string paid = "month,amount\n1,10100\n2,900\n3,900\n";
  const auto actuals = decision.review(paid)["actuals"];
  CHECK(actuals["outside_band"] == false);
  CHECK(actuals["months_of_overrun"] == 2);
  CHECK(decision.audit(paid).status == 1);
  CHECK(decision.audit("month,amount\n1,10100\n2,100\n3,900\n").status == 0);
  CHECK(decision.audit(paid + "6,100\n").err == containing("2027-06 is after the day of the audit"));
}

TEST_CASE("a machine that the volume calls for, and nobody bought, is no fall in prices") {
  // One machine serves 3,600 requests an hour, and this is twice that.
  Recorded decision(R"(
workload: {traffic: {chat: {requests: 1000 /h, input: 0, output: 100}}}
options: {rig: {kind: on-prem, purchase: 9000 EUR, throughput: 100 tokens/s}})");
  const std::string paid = "month,amount,requests\n1,9000,5256000\n";
  CHECK(decision.review(paid)["actuals"]["difference"]["price"].get<double>() == near(0));
  CHECK(decision.audit(paid).err == containing("needs a further machine"));
}

TEST_CASE("a usage log is priced at the record's prices") {
  Recorded decision(
      "workload: {traffic: {chat: {requests: 1000 /month, input: 1000, output: 0}}}\noptions: {api: {kind: api, "
      "prices: {input: 1 EUR/Mtok, output: 10 EUR/Mtok}}}\n");
  const auto actuals = decision.review(
      "date,requests,input_tokens,output_tokens\n2027-01-01,1500,3000000,150000\n2027-01-31,1500,3000000,150000\n")
                           ["actuals"];
  CHECK(actuals["spent"].get<double>() == near(6 + 3));
  CHECK(actuals["is_estimate"] == true);
}

TEST_CASE("energy counts cooling, carbon counts a machine by its share of life, and an API's are not known") {
  const Findings findings = Findings::of(result_of(R"(
horizon: 1 year
workload: {jobs: {training: 100 h/month}}
options:
  rig: {kind: on-prem, purchase: 1 EUR, lifetime: 4 years, power: {load: 1100 W, idle: 100 W}, electricity: 1 EUR/kWh, cooling: {pue: 1.5},
        carbon: {grid: 200 gCO2e/kWh, embodied: 2 t}}
  cloud: {kind: cloud, gpu: h100-sxm, rate: 1 EUR/h, carbon: {grid: ES}}
  api: {kind: api, jobs_on: cloud}
)"));
  const double kwh = (0.1 * 8760 + 1200) * 1.5;
  CHECK(findings.options[0].footprint.energy_kwh.value() == near(kwh));
  CHECK(findings.options[0].footprint.carbon_kg.value() == near(0.2 * kwh + 500));
  CHECK(findings.options[1].footprint.carbon_kg.value() ==
        near(0.146 * findings.options[1].footprint.energy_kwh.value()));
  CHECK_FALSE(findings.options[2].footprint.energy_kwh);
}

}  // namespace

}  // namespace tco::testing
