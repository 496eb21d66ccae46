#include <fmt/format.h>

#include <cstdlib>

#include "core/text.hpp"
#include "document/html/svg.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"
#include "system/browser.hpp"

namespace tco::testing {
namespace {

const char* const kHostile = R"(
name: <script>x</script>
as_of: 2026-11-01
horizon: 14 months
discount_rate: 5 %
options:
  "=1+1": {kind: on-prem, purchase: {value: 12345.5 EUR, source: "javascript:alert(1);"}, costs: {"*": 10 to 20 EUR/month}}
  "<b>|x": {kind: api, costs: {fee: {value: 1000 EUR/month, source: "https://example.com/?a=1&b=2"}}}
)";

std::string report_of(const std::string& scenario, const std::string& name,
                      const std::vector<std::string>& flags = {}) {
  const TemporaryFolder folder;
  std::vector<std::string> words = {"report", scenario, "-o", folder / name, "--trials", kSanitized ? "16" : "200"};
  words.insert(words.end(), flags.begin(), flags.end());
  const Transcript run = tco_command(words);
  INFO(run.err);
  REQUIRE(run.status == 0);
  return folder.bytes_of(name);
}

/// Outside programs are slow, and sanitizers have nothing to say of them.
bool can_run(const std::string& program) {
  const bool is_there = error_from([&] { find_browser(program, program_path()); }) == "no error";
  if (!is_there) WARN("skipped: there is no " << program);
  return is_there && !kSanitized;
}

TEST_CASE("names stay text, only web addresses are links, and the bytes depend on the inputs alone") {
  TemporaryFolder folder;
  const std::string file = folder.write("s.yaml", kHostile);
  const std::string html = report_of(file, "r.html");
  CHECK(html == containing("&lt;script&gt;x"));
  CHECK(html == containing(R"(<a href="https://example.com/?a=1&amp;b=2")"));
  for (const char* danger : {"<script", "<b>", "href=\"java", "src=", "url("}) CHECK_FALSE(html == containing(danger));
  CHECK(html == report_of(folder.write("elsewhere/s.yaml", kHostile), "other.html", {"--threads=1"}));
  const std::string markdown = report_of(file, "r.md");
  CHECK(markdown == containing(R"(&lt;b\>\|x)"));
  CHECK(markdown == containing("<https://example.com/?a=1&b=2>"));
}

TEST_CASE("the hash follows the inputs, not their spelling") {
  TemporaryFolder folder;
  const auto hash_with = [&](const std::string& from, const std::string& to) {
    const std::string markdown = report_of(folder.write("s.yaml", replace_all(kHostile, from, to)), "r.md");
    return markdown.substr(markdown.find("SHA-256"), 90);
  };
  CHECK(hash_with("12345.5 EUR", "'12345,5 €'") == hash_with("\nhorizon", "\n# A remark.\nhorizon"));
  CHECK(hash_with("12345.5", "12345.6") != hash_with("12345.5", "12345.5"));
}

TEST_CASE("Spanish has its own words and number formats") {
  TemporaryFolder folder;
  const std::string markdown = report_of(folder.write("s.yaml", kHostile), "r.md", {"--lang=es"});
  CHECK(markdown == containing("Recomendación"));
  CHECK(markdown == containing("12.345,5 EUR"));
  const Language spanish = Language::named("es", disk());
  for (const BaseOption& option : result_of(read_file(project_file("examples/70b-at-home.yaml"))).base.options) {
    if (option.why_infeasible)
      CHECK(spanish.translate(*option.why_infeasible) != Language::english().translate(*option.why_infeasible));
  }
  CHECK(error_from([] { Language::named("xx", disk()); }) == containing("use `en` or `es`"));
}

TEST_CASE("a report that cannot be made leaves the old file alone") {
  TemporaryFolder folder;
  const std::string file = folder.write("s.yaml", kHostile);
  const std::string old = folder.write("r.pdf", "old");
  CHECK(tco_command({"report", file, "-o", old, "--browser=no-such-browser"}).err == containing("correct `--browser`"));
  CHECK(tco_command({"report", file, "-o", old, "--browser=false", "--trials=16"}).err == containing("printed no PDF"));
  CHECK(tco_command({"report", file, "-o", folder / "r.docx"}).status == 2);
  CHECK(read_file(old) == "old");
}

TEST_CASE("in Chromium, nothing overlaps or is cut off, and the page prints") {
  if (!can_run("chromium")) return;
  TemporaryFolder folder;
  std::string page = "<meta charset=utf-8><script>" + read_file(project_file("tests/views/layout.js")) + "</script>";
  for (const char* path :
       {"examples/runpod-vs-4x3090.yaml", "examples/team-2x4090.yaml", "examples/8xh100-vs-cloud.yaml",
        "examples/70b-at-home.yaml", "examples/occasional-fine-tuning.yaml", "examples/forum-prices.yaml",
        "tests/cases/never-breaks-even.yaml", "tests/cases/nist-heat-pump.yaml", "tests/views/eight-options.yaml"}) {
    const std::string html = as_html_text(report_of(
        project_file(path), "r.html", {std::string_view(path).starts_with("tests") ? "--lang=es" : "--lang=en"}));
    for (const int width : {375, 720}) page += fmt::format("<iframe width={} srcdoc=\"{}\"></iframe>", width, html);
  }
  const std::string command = fmt::format(
      "chromium --headless --no-sandbox --disable-background-networking --hide-scrollbars --user-data-dir={} "
      "--dump-dom {} >{} 2>{}",
      folder / "profile", folder.write("page.html", page), folder / "out", folder / "log");
  REQUIRE(std::system(command.c_str()) == 0);
  const std::string out = folder.bytes_of("out");
  CHECK(out.substr(out.rfind("<body>")) == containing("18 pages with 0 faults"));
  CHECK(report_of(folder.write("s.yaml", kHostile), "r.pdf").starts_with("%PDF"));
}

TEST_CASE("recalculated in LibreOffice, the workbook equals the base case to the cent") {
  TemporaryFolder folder;
  const std::string scenario = project_file("tests/views/eight-options.yaml");
  const std::string book = folder.write("book.xlsx", report_of(scenario, "r.xlsx"));
  CHECK(read_file(book).starts_with("PK"));
  if (!can_run("soffice")) return;
  folder.write(
      "profile/user/registrymodifications.xcu",
      R"(<oor:items xmlns:oor="http://openoffice.org/2001/registry"><item oor:path="/org.openoffice.Office.Calc/Formula/Load">)"
      R"(<prop oor:name="OOXMLRecalcMode" oor:op="fuse"><value>0</value></prop></item></oor:items>)");
  const std::string command = fmt::format(
      "soffice -env:UserInstallation=file://{} --headless --convert-to 'csv:Text - txt - csv (StarCalc):124,,76' "
      "--outdir {} {} >{} 2>&1",
      folder / "profile", folder / "", book, folder / "log");
  REQUIRE(std::system(command.c_str()) == 0);
  const std::string summary = replace_all(folder.bytes_of("book.csv"), ",", "");
  const Result result = result_of(read_file(scenario));
  for (const std::size_t i : result.summary.ranking) {
    CHECK(summary ==
          containing(fmt::format("{}|{:.2f}|", result.plan.scenario.options[i].name, result.base.options[i].total())));
    CHECK(summary ==
          containing(fmt::format("tax|{:.2f}|", line_of(result, result.plan.scenario.options[i].name, "tax"))));
  }
}

}  // namespace
}  // namespace tco::testing
