#include <fmt/format.h>

#include <cstdlib>

#include "core/text.hpp"
#include "document/html/svg.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"
#include "system/browser.hpp"
#include "views/report/chapters.hpp"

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
  CHECK(markdown == containing("Solicitud de aprobación"));
  CHECK(markdown == containing("12.345,5 EUR"));
  const Language spanish = Language::named("es", disk());
  for (const BaseOption& option : result_of(read_file(project_file("examples/70b-at-home.yaml"))).base.options) {
    if (option.why_infeasible)
      CHECK(spanish.for_buyer(*option.why_infeasible) != Language::english().for_buyer(*option.why_infeasible));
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
  skip_without("chromium");
  TemporaryFolder folder;
  std::string page = "<meta charset=utf-8><script>" + read_file(project_file("tests/views/layout.js")) + "</script>";
  for (const char* path :
       {"examples/runpod-vs-4x3090.yaml", "examples/team-2x4090.yaml", "examples/8xh100-vs-cloud.yaml",
        "examples/70b-at-home.yaml", "examples/occasional-fine-tuning.yaml", "examples/request-for-approval.yaml",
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

TEST_CASE("the first page says that its sum holds a reserve for a further machine") {
  const std::string report = report_of(project_file("examples/request-for-approval.yaml"), "r.md");
  CHECK(report.substr(0, report.find("Date and signature")) == containing("needs a further machine in"));
}

TEST_CASE("the budget is what suppliers invoice, by fiscal year, with VAT and tax apart") {
  const std::string file = project_file("tests/faults/budget-after-tax.yaml");
  CHECK(report_of(file, "r.md") == containing("| 2027 | 0 | 120,000 | 120,000 |"));
  const std::string with_vat =
      report_of(file, "r.md", {"--set=tax.vat=10 %", "--set=fiscal_year_start=April", "--set=contingency=5 %"});
  // 90 days at 10,000 EUR for 730 hours.
  CHECK(with_vat == containing("| 2026/27 (3 months) | 0 | 29,589 | 2,959 | 32,548 |"));
  CHECK(with_vat == containing("Approve 415,800 EUR over 36 months for cloud."));
  CHECK(with_vat == containing("| 2027/28 | \\-33,000 |"));
}

TEST_CASE("a buyer reads titles, and is never told to edit a key") {
  skip_if_sanitized();
  for (const char* language : {"--lang=en", "--lang=es"}) {
    const std::string report =
        report_of(project_file("examples/request-for-approval.yaml"), "r.md", {language, "--set=cloud.max_machines=0"});
    const std::string prose = report.substr(0, report.find("```\ntco report"));
    CHECK(prose == containing("Own server"));
    for (const char* word : {"max\\_machines", "min\\_machines", "overflow", "tco prices"})
      CHECK_FALSE(prose == containing(word));
  }
}

TEST_CASE("a workbook is a ZIP file") {
  CHECK(report_of(project_file("tests/views/eight-options.yaml"), "r.xlsx").starts_with("PK"));
}

}  // namespace
}  // namespace tco::testing
